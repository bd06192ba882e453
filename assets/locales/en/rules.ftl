rules-heading = { $page ->
        [captures] Captures
        [kings] Kings
        [endings] Result
       *[moves] Moves
    }
rules-giveaway = The aim is to lose your pieces: give them all away, and you win.
rules-board = Each side has { $men } men on the dark squares of { $size ->
        [8] an 8×8
       *[other] a { $size }×{ $size }
    } board. { $first ->
        [white] White
       *[black] Black
    } moves first.
rules-letters = Squares are named as in chess, so the move shown is { $example }.
rules-numbers = The squares are numbered from 1 to { $last }, so the move shown is { $example }.
rules-mirrored = The board stands with a dark corner at each player's right.
rules-step = A man steps one square diagonally forward.

rules-jump = A man captures by jumping over an opponent's piece next to it, onto the empty square behind. Capturing is compulsory, and if the piece can jump again, it must.
rules-rows-and-files = Captures run along rows and files too, over the next dark square.
rules-kings-are-safe = A man cannot take a king.
rules-both-ways = A man captures forward and backward.
rules-forward-only = A man captures only forward.
rules-free-choice = With several captures on offer, choose any.
rules-king-first = If a king can capture, a king must. Otherwise, choose any capture.
rules-most-pieces = You must choose the capture that takes the most pieces; a king counts as one.
rules-most-kings = You must choose the capture that takes the most pieces, and of equal ones, the most kings.
rules-highest-rank = You must choose the capture that takes the most pieces. Of equal ones, capture with a king; then take the most kings; then take a king soonest.
rules-greatest-value = You must choose the capture of the greatest value: a king is worth a little under two men. At equal value, a king must be the one to capture.
rules-removal = Captured pieces leave the board when the move ends, and none can be jumped twice.

rules-crown = A man that reaches the far row becomes a king.
rules-short-king = A king steps one square and makes short jumps, like a man, but also backward.
rules-flying-king = A king moves any distance along a diagonal, in any direction. It captures from a distance and lands on any empty square behind, but if it can go on capturing from one of them, it must.
rules-flying-king-takes-most = A king moves any distance along a diagonal, in any direction. It captures from a distance and lands on any empty square behind, as long as it takes the most.
rules-king-rows-and-files = Along a row or a file, a king may only capture.
rules-king-limit = While you have men, one king may make only three plain moves running. Then it must capture, or another piece must move.
rules-crowned-at-once = A man that reaches the far row during a capture is crowned at once, and goes on capturing as a king.
rules-crowned-at-the-end = A man is crowned only if its move ends on the far row. Passing through during a capture is not enough.
rules-crowned-and-stops = A man that reaches the far row during a capture is crowned, and its move ends there.

rules-win = You win when your opponent has no piece or no move.
rules-win-by-giving = You win when you have no piece or no move.
rules-draws = The game is drawn by agreement, or when a position comes up for the third time.
rules-draws-and-counts = The game is drawn by agreement, when a position comes up for the third time, or after:
rules-no-progress = • { $moves } moves with no capture and no man moved
rules-endings-fmjd =
    • 16 moves with three pieces, one a king, against a lone king
    • 5 moves with one or two pieces, one a king, against a lone king
rules-endings-fmjd64 =
    • 15 moves with three or more kings against a lone king
    • 5 moves with three pieces, one a king, against a lone king on the long diagonal
    • when both sides have kings, with no capture or crowning: 5 moves with 2–3 pieces on the board, 30 with 4–5, 60 with 6–7
rules-endings-fpd = • 12 moves with three kings against one, from when one of the three stands on the long diagonal
rules-endings-kings-only =
    • 7 moves with two kings against one
    • 2 moves with one king each

move-king-must-capture = A king must be the one to capture: { $moves }
move-take-the-most-kings = Of equal captures, take the most kings: { $moves }
move-take-kings-soonest = Of equal captures, take a king soonest: { $moves }
move-take-the-most-value = Take the greatest value, where a king is worth a little under two men: { $moves }
move-man-takes-king = A man cannot take a king.
move-king-must-rest = The king on { $square } has made three plain moves running. Move another piece.
won-giveaway = 🏆 { $name } wins: { $side ->
        [white] White
       *[black] Black
    } { $by ->
        [moves] has no moves left
       *[pieces] has given away every piece
    }.
fen-no-such-streak = No king on { $square } can have made that many moves running.
