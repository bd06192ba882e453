## Challenges

challenge-open = { $host } is looking for an opponent
challenge-to = { $host } challenges { $guest }
challenge-colour = { $host } plays { side }
challenge-lifetime = Open for { $time }.
challenge-send-this = Send this to a friend. Each of you then plays in your own chat with me:
challenge-other-platform = Or, from any messenger, they send me:
challenge-to-copy = Play me! { $terms }. Send the Damka bot /join { $code }
challenge-to-copy-link = Or play in a browser: { $url }
challenge-accepted = Accepted by { $guest }.
challenge-declined = Challenge declined.
challenge-cancelled = Challenge cancelled.
challenge-expired = Nobody accepted in time.
challenge-own = This is your own challenge. Wait for an opponent.
challenge-yourself = You can't challenge yourself. To play against me: /play
challenge-other-bot = Other bots can't take a challenge. To play against me: /play
challenge-crowd = That message came from the group or a channel, so I can't tell whom you mean. Name them: /challenge @username
challenge-not-for-you = This challenge is for someone else. Post your own: /challenge
challenge-not-yours = Only the challenger can cancel it.
challenge-one-name = A challenge can name one opponent. Without a name it is open to all.
challenge-level = A level is for a game against me: /play
challenge-name-in-private = I can't find a person by name from here. Send /challenge without the name, and pass my invitation on to them.
challenge-taken = This challenge has already been accepted.
challenge-closed = This challenge is no longer open.
join-what = After /join, write the code from your friend's invitation. To invite someone yourself: /challenge
bad-code = I know no challenge with that code. Check it, or ask your friend for a new one.
play-is-for-the-bot = /play starts a game against me. To play a person, use /challenge @username.
inline-description = Post a challenge here. You play { side }.
button-accept = ✅ Accept
button-decline = ❌ Decline

## The board

to-move = { $name } to move
bot-thinks = Thinking…
capture-compulsory = Capturing is compulsory.
how-to-move = { $keyboard ->
        [arrows] Tap a piece's number and its direction.
        [grid] Tap a piece, then the square it goes to.
       *[moves] Tap a move: from, then to.
    }
button-arrows = ⌨ ↖↗
button-list = ⌨ abc
board-closed = This game is closed.
pick-a-piece = Pick a piece, then its move.
hint = 💡 Try { $text }
offer = { $of ->
        [undo] ↩️ { $name } asks to take a move back.
        [rematch] 🔄 { $name } wants a rematch.
       *[draw] 🤝 { $name } offers a draw.
    }
declined = { $of ->
        [undo] { $name } declines the take-back.
        [rematch] { $name } declines the rematch.
       *[draw] { $name } declines the draw.
    }
offer-closed = { $of ->
        [undo] ↩️ The request to take a move back
        [rematch] 🔄 The offer of a rematch
       *[draw] 🤝 The offer of a draw
    } { $fate ->
        [accepted] was accepted
        [declined] was declined
       *[lapsed] is no longer open
    }.
offer-to-send = Send that to your opponent?
button-send-to = 💬 Send to { $name }
unrated-mark = unrated
really-resign = 🏳 { $name }, resign this game?
unrated = Unrated: { $why ->
        [casual] a casual game
        [guest] a guest played
        [hint] a hint was used
        [undo] a move was taken back
        [shut-out] I could not write to the group
        [unplayed] the game was not played
       *[position] played from a set position
    }.
won = 🏆 { $name } wins: { $loser } { $by ->
        [moves] has no moves left
        [resignation] resigned
        [time] ran out of time
        [absence] made no move for { $days } days
       *[pieces] has no pieces left
    }.
drawn = 🤝 Draw{ $rule ->
        [repetition] : the same position came up three times
        [progress] : { $moves } moves with no capture and no man moved
        [lone] : the lone king held out for { $moves } moves
        [three] : three or more kings did not catch the lone king in { $moves } moves
        [balance] : { $moves } moves with no capture and no new king
        [diagonal] : the lone king held the long diagonal for { $moves } moves
       *[agreed] {" "}by agreement
    }.
aborted = Aborted before both sides had moved; not counted.
reminder = , it's your move against { $opponent }. Time left: { $time }.
button-hint = 💡 Hint
button-undo = ↩️ Undo
button-draw = 🤝 Draw
button-resign = 🏳 Resign
button-resign-yes = 🏳 Yes, resign
button-play-on = Play on
button-allow = ✅ Allow
button-accept-draw = 🤝 Accept
button-rematch = 🔄 Rematch
button-try-level = { $face } Try level { $level }
button-review = 🔍 Review
button-replay = 🎞 Replay
button-pdn = 📄 PDN
button-show-board = Show the board

## Refusals

not-your-game = You are not playing in this game. Start your own with /challenge or /play.
not-your-turn = It's not your turn.
not-your-question = That question is for your opponent.
old-board = That board is out of date. Use the latest one, or send /board.
game-over = This game is over.
out-of-time = Time has run out.
no-game-here = You have no game running here. Start one with /play or /challenge.
which-game = { $why ->
        [game-over] That game is over. Did you mean another?
        [puzzle-over] That puzzle is finished. Did you mean one of these?
        [puzzle] You were on a puzzle. Did you mean a game?
        [analysis] You were on an analysis board. Did you mean a game?
        [file] You were looking at another game. Did you mean one of these?
        [fits-another] You can't play that in your current game. Did you mean another?
        [whom] Whom is that line for?
       *[unclear] Which game do you mean?
    }
answer-first = Answer your opponent's offer first.
rematch-running = The rematch has already begun. It is in /games.
nothing-to-undo = You have no move to take back.
already-offered = You have already made an offer. Wait for the answer.
already-declined = That was declined. You can ask again after the next move.
no-offer = There is no offer for you to answer.
draw-too-early = Let's play on. In a rated game I consider a draw after { $moves } moves.
opponent-in-live-game = They are playing another live game now. Try again when it has ended.
opponent-gone = Your opponent has left. Find another with /challenge.
no-help-between-people = No hints or analysis while a game between people is running.
no-help-in-live-game = Finish your live game first. Until it ends, I give you no hints, reviews or analysis, and play no game with you.
bot-waits = ⏸ { $why ->
        [near-game] This position is too like your running game against a person. I will move once that game has moved on.
       *[live-game] This game and its clock wait until your live game against a person has ended.
    }
say-to-nobody = You have no opponent to write to. Find one with /challenge or /seek.
say-out-of-reach = Not sent: your opponent has no private chat with me, and I pass no line to a group.
position-over = There is nothing to play in that position: a side has no pieces or no move.
move-unreadable = That doesn't look like a move. Write where from and where to, such as { $example }
no-such-square = There is no dark square “{ $square }” on this board.
move-no-piece = There is no piece on { $square }.
move-not-yours = The piece on { $square } is the opponent's.
move-occupied = { $square } is occupied.
move-must-capture = You must capture: { $moves }
move-take-the-most = Take the most pieces: { $count } ({ $moves })
move-unfinished = The capture must go on to its end: { $moves }
move-steps-back = A man does not step back.
move-captures-back = In this game a man does not capture backward.
move-not-diagonal = Pieces move diagonally, on the dark squares.
move-too-far = That piece steps only one square.
move-blocked = Another piece is in the way.
move-ambiguous = More than one move fits. Which do you mean: { $moves }?
move-illegal = That move is not legal.
bad-position = I can't read that position. { $cause }
fen-shape = A FEN gives the side to move, then each side's pieces: W:Wa1,c3,Kd4:Bb8 or B:W21-32:B1-12
fen-shared-square = Two pieces stand on { $square }.
fen-uncrowned = The man on { $square } would have been crowned: write K{ $square }.
fen-too-many = { side } has more than { $most } pieces.
fen-empty = The board is empty.
