## Choosing a game's terms

setup-bot = A game against me
setup-friend = A game with a friend
setup-stranger = A game with somebody near your rating
setup-level = Level
setup-rated = Rated: the result changes ratings.
setup-casual = Casual: no rating changes.
setup-which-variant = Which rules?
setup-clocks = 5+3 is 5 minutes each for the game, and 3 seconds more for every move made.
setup-games = { $games } games
button-match-length = Length
button-invite = ✉️ Get an invitation
button-post-challenge = 📣 Post the challenge
button-start-looking = 🔎 Start looking
button-change = ✏️ Change
