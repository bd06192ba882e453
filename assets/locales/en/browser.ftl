## The browser chat's page

page-bot = Damka
page-anna = Anna
page-boris = Boris
page-vera = Vera
page-gleb = Gleb
page-private = Private
page-group = Group
page-chats = Chats
page-you = User
page-language = Language
page-unread = New messages
page-private-intro = The app has the live board, puzzles and tournaments. The chat shows the bot as it is on Telegram and Discord.
page-group-intro = A group of four and the bot, with Anna as its admin. Send /challenge, then switch users at the top to accept it.
page-start = Start the chat
page-message = Move or command
page-commands = Commands
page-attach = Send a PDN file
page-send = Send
page-reply = Reply
page-picture = Picture
page-invitation = Open the invitation
page-copied = Copied:
page-offline = No connection to the bot. Trying again…
page-not-sent = That didn't go through. Try again.
page-text-too-long = That is longer than { $most } characters. Send it as a file.
