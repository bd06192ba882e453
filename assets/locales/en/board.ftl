## The live board's page

live-board = Draughts board
live-white-man = white man
live-white-king = white king
live-black-man = black man
live-black-king = black king
live-empty = empty
live-can-move = can move
live-can-land = move here
live-takes = takes
live-crowned = becomes a king
live-white = White
live-black = Black
live-your-turn = Your turn
live-their-turn = Waiting
live-watching = You are watching
live-low-time = Little time left
live-choose-route = Several captures end there. Choose the next jump.
live-moves = Moves
live-previous = Previous move
live-next = Next move
live-menu = Menu
live-close = Close
live-flip = Flip the board
live-take-back = Undo
live-draw = Draw
live-resign = Resign
live-really-resign = Resign this game?
live-really-draw = Offer a draw?
live-offer = Offer
live-cancel = Cancel
live-accept = Accept
live-decline = Decline
live-rematch = Rematch
live-next-game = Next game
live-answer = Answer
live-next-puzzle = Next puzzle
live-sound = Sound
live-haptics = Vibration
live-premoves = Premoves
live-marks = Mark possible moves
live-coordinates = Coordinates
live-animation = Animation
live-games = Your games
live-connecting = Connecting…
live-reconnecting = No connection. Trying again…
live-too-many = The board is open in too many windows. Close one.
live-expired = This link has expired, or was first opened in another browser. Tap “Live board” in the chat again.
live-not-found = This board is private, or has been deleted.
live-stale = The position has changed.

## The analysis board

live-analysis = Analysis
live-another = Another
live-start = Start
live-variation = Variation
live-move-either-side = Move either side. Step back and play another move to branch.
live-evaluation = Evaluation
live-no-evaluation = No evaluation
live-thinking = Thinking…
live-best-moves = Best moves
live-chart = White's chances through the game
live-more = More
live-annotate = Note
live-mark = Mark
live-no-mark = No mark
live-brilliant = Brilliant move
live-good = Good move
live-interesting = Interesting move
live-dubious = Dubious move
live-mistake = Mistake
live-blunder = Blunder
live-comment = Comment
live-save = Save
live-promote = Make main
live-delete = Delete
live-really-delete = Delete from here on?
live-really-delete-all = Delete every move?
live-try-again = That did not go through. Try again.
live-opponent = Opponent
live-play-on = Play from here
live-set-up = Set up a position
live-export = Download PDN
live-exported = If no file was saved, copy the text.
live-copy = Copy
live-copied = Copied
live-brush = Piece to place
live-erase = Remove a piece
live-white-to-move = White to move
live-black-to-move = Black to move
live-fen = The position as FEN. You may paste another.
live-clear = Clear
live-reset = Opening
live-done = Done
live-game-over = Game over
live-exact = { $outcome ->
        [win] wins in { $moves }
        [loss] loses in { $moves }
       *[draw] draws
    }
live-depth = Depth { $depth }

## The way to it from a chat

button-live-board = ✋ Live board
live-invitation = The live board is ready.
live-personal-link = This link signs you in, so do not share it. Open it within { $minutes } minutes. It then works only in that browser.
live-watching-link = Anybody can watch the game at this link. You may forward it.
