## The app's frame

live-name = Damka
live-home = Home
live-back = Back
live-open = Open
live-loading = Loading…
live-again = Try again
live-offline = No connection.
live-unavailable = The server could not answer. Try again in a moment.
live-too-fast = That was too many taps at once. Wait a moment.
live-too-long = That text is too long. The most is 64 kB.
live-old-browser = This browser is too old for Damka's app. It needs Chrome 111, Safari 16.2 or Firefox 121, or a later one. You can still play in the chat.
live-variant = Game
live-link = Link
live-share = Share
live-copy-link = Copy the link
live-new-game = New game

## Home

live-play-now = Play now
live-with-friend = With a friend
live-with-anybody = With anybody
live-other-terms = Other terms
live-waits-for-you = Waiting for you
live-to-answer = Answer
live-has-offer = An offer
live-train = Get better
live-to-learn = Learn
live-to-puzzles = Puzzles
live-to-drills = Drills
live-to-levels = Levels
live-to-tournaments = Tournaments
live-to-history = History
live-to-analyses = Analyses
live-to-profile = Profile
live-to-leaderboards = Leaderboards
live-to-guest = Keep or erase my games
live-to-settings = Settings
app-own-challenge = Your challenge
app-homework = Homework to finish
live-to-homework = Homework
app-own-seek = Looking for an opponent
app-rematch-offer = { $name } offers a rematch

## The terms of a new game

live-the-bot = The bot
live-a-friend = A friend
live-anybody = Anybody
live-level = Level
live-clock = Clock
live-no-clock = None
live-other-clock = Other…
live-minutes = Minutes
live-increment = Seconds added a move
live-colour = Your colour
live-move-first = Move first
live-random = Random
live-stakes = Rating
live-rated = Rated
live-casual = Casual
live-match-games = Games in the match
live-start-game = Start the game
live-make-link = Make the invitation
live-find-opponent = Find an opponent
app-bad-clock = A clock has 1 to { $minutes } minutes and adds up to { $seconds } seconds a move, or gives 1 to { $days } days a move.
app-level = level { $level }, { $rank }
live-beaten = Beaten
live-next-step = Next
live-ladder-how = Tap an opponent to play. A rated win, with no hint or take-back, climbs a step.

## Challenges and seeks

live-challenge = Challenge
live-send-link = Send this link to a friend
live-or-command = A friend who has the bot can also send it this:
live-cancel-challenge = Cancel the challenge
app-invitation = Let's play: { $terms }
live-lobby = Play anybody
live-searching = Looking for an opponent…
live-change-terms = Change the terms
live-others-waiting = Waiting for a game
live-nobody-waiting = Nobody else is waiting just now.
app-somebody = Somebody
app-seek-lifetime = You can leave this screen. The search goes on for { $time }.
seek-gone = That player is no longer waiting.
