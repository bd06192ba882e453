## Stepping through a game

side-to-move = { side } to move
position = Position
no-moves-yet = This game has no moves.
button-play-from-here = ▶ Play from here
button-go-to = 🔢 Go to move
button-main-line = ↩ Main line
button-whole-comment = 💬 Read on

## Review

reviewing = Reviewing the game…
review-after-the-game = A review comes when the game is over. Until then there is /hint, and past games are in /games.
already-reviewing = I am already reviewing that game.
review-too-long = I review games of up to { $most } moves.
review-title = Game review
review-accuracy = { $name }: { $accuracy }% accuracy
review-points = Turning points
review-no-points = Neither side made a serious mistake.
review-point = Turning point { $number } of { $count }
review-chances = Chances fell from { $before }% to { $after }%.
review-better = ✅ Better: { $line }
button-try-again = 🔁 Try again from here
button-point = { $mark } Move { $number }
button-chart = 📈 Chart
button-step-through = 👣 Step through

## Files

open-what = /open takes a .pdn file, the moves of a game, or a FEN position.
reading-file = Reading the file…
library-title = { $count } { $count ->
        [one] game
       *[other] games
    } in this file
library-round = round { $round }
library-found = “{ $search }”: { $found } of { $count } games
library-how-to-find = To search by player or event, send /find and a name.
find-what = Send me a .pdn file with several games, and then /find with a player or an event, in up to { $most } characters.
file-too-large = That file is too large. The limit is { $megabytes } MB.
file-too-many-games = That file has too many games. The limit is { $most }.
file-encoding = That file mixes text encodings, or is in one that I cannot recognise. Save it as UTF-8 and send it again.
file-no-games = I found no draughts game there. I read PDN files and FEN positions.
pdn-broken = I can't read that game. { $cause }
pdn-bad-move = Move { $number } ({ $text }). { $reason }
pdn-not-a-move = That is not a move.
pdn-fits-no-variant = { $cause } (no variant fits)
pdn-other-game = It is a kind of draughts that I don't play: { $name }.
pdn-bad-tag = A tag is cut short: { $tag }
pdn-unclosed = A “{ $bracket }” is never closed.
pdn-too-deep = Its variations nest deeper than { $most } levels.
pdn-set-up-mid-game = A new position is set up in the middle of it.
pdn-too-long = It is longer than { $most } moves.

## Homework and drills

puzzle-task-draw = { side } to play and draw
drill-drawn-by-rule = ❌ That lets the win go. { $result }
drill-too-slow = ❌ That lets the win go: a draw rule now comes before it. { $result }
