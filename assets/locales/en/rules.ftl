rules-heading = { $page ->
        [captures] Captures
        [kings] Kings
        [endings] Result
       *[moves] Moves
    }
rules = { $page ->
       *[moves]
            { $variant ->
               *[russian] Each side has 12 men on the dark squares of an 8×8 board. White moves first. Squares are named as in chess, so the move shown is c3-d4.
                [english] Each side has 12 men on the dark squares of an 8×8 board. Black moves first. The squares are numbered from 1 to 32, so the move shown is 11-15.
                [international] Each side has 20 men on the dark squares of a 10×10 board. White moves first. The squares are numbered from 1 to 50, so the move shown is 32-28.
            }
            A man steps one square diagonally forward.
        [captures]
            A man captures by jumping over an opponent's piece next to it, onto the empty square behind. Capturing is compulsory, and if the piece can jump again, it must.
            { $variant ->
               *[russian] A man captures forward and backward. With several captures on offer, choose any.
                [english] A man captures only forward. With several captures on offer, choose any.
                [international] A man captures forward and backward. You must choose the capture that takes the most pieces; a king counts as one.
            }
            Captured pieces leave the board when the move ends, and none can be jumped twice.
        [kings]
            A man that reaches the far row becomes a king.
            { $variant ->
               *[russian]
                    A king moves any distance along a diagonal, in any direction. It captures from a distance and lands on any empty square behind, but if it can go on capturing from one of them, it must.
                    A man that reaches the far row during a capture is crowned at once, and goes on capturing as a king.
                [english]
                    A king steps one square and makes short jumps, like a man, but also backward.
                    A man that reaches the far row during a capture is crowned, and its move ends there.
                [international]
                    A king moves any distance along a diagonal, in any direction. It captures from a distance and lands on any empty square behind, as long as it takes the most pieces.
                    A man is crowned only if its move ends on the far row. Passing through during a capture is not enough.
            }
        [endings]
            You win when your opponent has no piece or no move.
            The game is drawn by agreement, when a position comes up for the third time, or { $variant ->
               *[russian]
                    after:
                    • 15 moves with no capture and no man moved;
                    • 15 moves with three or more kings against a lone king;
                    • 5 moves with three pieces, one a king, against a lone king on the long diagonal;
                    • when both sides have kings, with no capture or crowning: 5 moves with 2–3 pieces on the board, 30 with 4–5, 60 with 6–7.
                [english] after 40 moves with no capture and no man moved.
                [international]
                    after:
                    • 25 moves with no capture and no man moved;
                    • 16 moves with three pieces, one a king, against a lone king;
                    • 5 moves with one or two pieces, one a king, against a lone king.
            }
    }

won-giveaway = 🏆 { $name } wins: { $side ->
        [white] White
       *[black] Black
    } { $by ->
        [moves] has no moves left
       *[pieces] has given away every piece
    }.
fen-no-such-streak = No king on { $square } can have made that many moves running.
