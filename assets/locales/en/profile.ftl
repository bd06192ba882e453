# The bot's profile on Telegram and Discord. At most 120 characters.
profile-short = Draughts with friends or the bot, right in your chat. Puzzles, lessons and tournaments too.
# What a person sees before they press Start. At most 400 characters.
profile-long = Play draughts against friends or the bot, and see the board after every move. Learn from the first move, solve puzzles and review your games. Add Damka to a group to hold tournaments there.
