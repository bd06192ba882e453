## What a line of play achieves

# The side as it stands in "This lets White…".
why-white = White
why-black = Black
# A number of pieces that are given or taken, as the object of a verb. $noun is "men" or "pieces",
# for a language in which the number agrees with it.
why-number =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
# $number is why-number.
why-men =
    { $count ->
        [one] { $number } man
       *[other] { $number } men
    }
# The same, when a king is involved.
why-pieces =
    { $count ->
        [one] { $number } piece
       *[other] { $number } pieces
    }

## What a mistake allows. $given and $won are why-men or why-pieces, and $taken is why-number.

# The last two are wins in giveaway.
why-lets-win =
    { $how ->
       *[take] This lets { $side } take every piece.
        [block] This lets { $side } leave the opponent with no move.
        [give] This lets { $side } give away every piece, and so win.
        [stuck] This lets { $side } run out of moves, and so win.
    }
why-lets-take =
    { $crowns ->
        [yes] This lets { $side } win { $won }, and crown.
       *[no] This lets { $side } win { $won }.
    }
why-lets-trade =
    { $crowns ->
        [yes] This lets { $side } give { $given } and take { $taken }, and crown.
       *[no] This lets { $side } give { $given } and take { $taken }.
    }
why-lets-catch =
    { $count ->
        [0] This lets { $side } win a king.
       *[other] This lets { $side } win a king for { $given }.
    }
why-lets-crown = This lets { $side } get a king.
why-lets-break = This lets { $side } give { $given } to break through and crown.

## The same, said of a good move.

why-idea-win =
    { $how ->
       *[take] The idea is to take every piece.
        [block] The idea is to leave the opponent with no move.
        [give] The idea is to give away every piece.
        [stuck] The idea is to run out of moves, which wins.
    }
why-idea-take =
    { $crowns ->
        [yes] The idea is to win { $won }, and crown.
       *[no] The idea is to win { $won }.
    }
why-idea-trade =
    { $crowns ->
        [yes] The idea is to give { $given } and take { $taken }, and crown.
       *[no] The idea is to give { $given } and take { $taken }.
    }
why-idea-catch =
    { $count ->
        [0] The idea is to win a king.
       *[other] The idea is to win a king for { $given }.
    }
why-idea-crown = The idea is to get a king.
why-idea-break = The idea is to give { $given } to break through and crown.

## A second sentence, after either of those.

why-motif =
    { $motif ->
        [turkish] It is a Turkish strike: the king is stopped by a piece that it has already jumped.
        [round] The capture goes round and ends where it began.
        [opposition] The opposition decides: whoever has to move loses.
        [majority] It works because the larger capture is compulsory.
        [trap] A king is caught in a trap.
       *[fork] One piece attacks two at once.
    }
why-king-too = A king is among those taken.
why-trapped = The man on { $square } cannot get away.

## A hint that does not give the move away.

why-hint =
    { $idea ->
        [give] Look for a way to give away every piece.
        [stuck] Look for a way to run out of moves.
        [opposition] Take the opposition: face the other man when it has to move.
        [block] Look for a way to leave your opponent with no move.
        [king] Look for a way to catch a king.
        [breakthrough] Look for a breakthrough: give something to get a king.
        [crown] Look for a way through to a king.
        [combination] Look for a combination: give first, then take.
        [finish] Look for a way to take every piece.
        [fork] Look for a way to attack two pieces at once.
       *[piece] Look for a way to win a piece.
    }
# $idea is why-hint.
why-first-hint = 💡 { $idea } Another hint shows the move.

## A turning point of a review

# $idea is one of the why-idea sentences.
review-missed = This misses a chance. { $idea }
review-ask = Find a better move.
review-same-move = That is the move from the game. Find a better one.
review-not-better = That is not it. Try another move.
review-found = Yes, that is the best move.
review-found-another = Yes, that is about as good as the best move.
button-find-better = 🔍 Find a better move
button-show-better = 💡 Show it
live-replay-refutation = Show again what the move allows
