## The games. Each list names every one: a test checks that.

# The three that a newcomer chooses among, this language's own first. The rest are under More.
first-variants = english russian international

variant = { $variant ->
        [russian] Russian
        [english] English
        [international] International
        [brazilian] Brazilian
        [pool] Pool
        [italian] Italian
        [spanish] Spanish
        [czech] Czech
        [giveaway] Giveaway
        [antidraughts] Antidraughts
        [frisian] Frisian
       *[other] { $variant }
    }
game-name = { $variant ->
        [russian] Russian draughts
        [english] English draughts
        [international] International draughts
        [brazilian] Brazilian draughts
        [pool] Pool checkers
        [italian] Italian draughts
        [spanish] Spanish draughts
        [czech] Czech draughts
        [giveaway] Giveaway draughts
        [antidraughts] Antidraughts
        [frisian] Frisian draughts
       *[other] { $variant }
    }
variant-in-brief = { $variant ->
        [russian] 8×8. Men capture backward too, and kings fly.
        [english] 8×8, also called checkers. Kings move one square.
        [international] 10×10. You must capture as many pieces as you can.
        [brazilian] International rules on the 8×8 board.
        [pool] 8×8. Like Russian, but a man is crowned only where its capture ends.
        [italian] 8×8. Kings move one square, and a man cannot take a king.
        [spanish] 8×8, also called Portuguese. Kings fly, and you must take the most.
        [czech] 8×8. Men capture only forward, and kings fly and capture first.
        [giveaway] 8×8. Give away all your pieces to win.
        [antidraughts] 10×10. Give away all your pieces to win.
        [frisian] 10×10. Captures also run along rows and files.
       *[other] { $variant }
    }
# How the words that name a game in a command begin. One that ends in a dot is a whole word.
stems-variant = { $variant ->
        [russian] rus shashki
        [english] eng checkers chequers american
        [international] int 10x10 10×10 polish
        [brazilian] braz bras
        [pool] pool.
        [italian] ital
        [spanish] span portug
        [czech] czech
        [giveaway] giveaway give-away poddavki
        [antidraughts] anti
        [frisian] fris
       *[other] { $variant }
    }

button-read-as = 🔁 Other rules
read-as-which = Read this game by which rules?
read-as-refused = It does not read as { $game }. { $cause }
button-more-variants = More games
