why-white = wit
why-black = zwart
why-number =
    { $count ->
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
        [10] tien
       *[other] { $count }
    }
why-men =
    { $count ->
        [one] { $number } schijf
       *[other] { $number } schijven
    }
why-pieces =
    { $count ->
        [one] { $number } stuk
       *[other] { $number } stukken
    }

why-lets-win =
    { $how ->
       *[take] Nu kan { $side } alle stukken slaan.
        [block] Nu kan { $side } de ander vastzetten.
        [give] Nu kan { $side } alle stukken weggeven en zo winnen.
        [stuck] Nu kan { $side } zich laten vastzetten en zo winnen.
    }
why-lets-take =
    { $crowns ->
        [yes] Nu kan { $side } { $won } winnen en dam halen.
       *[no] Nu kan { $side } { $won } winnen.
    }
why-lets-trade =
    { $crowns ->
        [yes] Nu kan { $side } { $given } geven, er { $taken } slaan en dam halen.
       *[no] Nu kan { $side } { $given } geven en er { $taken } slaan.
    }
why-lets-catch =
    { $count ->
        [0] Nu kan { $side } een dam vangen.
       *[other] Nu kan { $side } een dam vangen voor { $given }.
    }
why-lets-crown = Nu kan { $side } dam halen.
why-lets-break = Nu kan { $side } { $given } offeren en doorbreken naar dam.

why-idea-win =
    { $how ->
       *[take] Het idee: alle stukken slaan.
        [block] Het idee: de ander vastzetten.
        [give] Het idee: alle stukken weggeven.
        [stuck] Het idee: vast komen te staan en zo winnen.
    }
why-idea-take =
    { $crowns ->
        [yes] Het idee: { $won } winnen en dam halen.
       *[no] Het idee: { $won } winnen.
    }
why-idea-trade =
    { $crowns ->
        [yes] Het idee: { $given } geven, er { $taken } slaan en dam halen.
       *[no] Het idee: { $given } geven en er { $taken } slaan.
    }
why-idea-catch =
    { $count ->
        [0] Het idee: een dam vangen.
       *[other] Het idee: een dam vangen voor { $given }.
    }
why-idea-crown = Het idee: dam halen.
why-idea-break = Het idee: { $given } offeren en doorbreken naar dam.

why-motif =
    { $motif ->
        [turkish] Het is een Turkse slag: de dam stuit op een stuk waar hij al overheen is gesprongen.
        [round] Een rondslag: de slag eindigt waar hij begon.
        [opposition] De oppositie beslist: wie moet zetten, verliest.
        [majority] Het werkt doordat meerslag voorgaat.
        [trap] Een dam loopt in een vangstelling.
       *[fork] Eén stuk valt er twee tegelijk aan.
    }
why-king-too = Er wordt ook een dam geslagen.
why-trapped = De schijf op { $square } kan niet meer weg.

why-hint =
    { $idea ->
        [give] Kijk hoe je alle stukken kunt weggeven.
        [stuck] Kijk hoe je vast kunt komen te staan.
        [opposition] Neem de oppositie: sta tegenover de andere schijf als die moet zetten.
        [block] Kijk hoe je de ander kunt vastzetten.
        [king] Kijk hoe je een dam kunt vangen.
        [breakthrough] Zoek een doorbraak: offer iets om dam te halen.
        [crown] Zoek een weg naar dam.
        [combination] Zoek een combinatie: eerst geven, dan slaan.
        [finish] Kijk hoe je alle stukken kunt slaan.
        [fork] Kijk hoe je twee stukken tegelijk kunt aanvallen.
       *[piece] Kijk hoe je een stuk kunt winnen.
    }
why-first-hint = 💡 { $idea } De volgende hint toont de zet.

review-missed = Een gemiste kans. { $idea }
review-ask = Vind een betere zet.
review-same-move = Dat is de zet uit de partij. Vind een betere.
review-not-better = Dat is hem niet. Probeer een andere zet.
review-found = Ja, dat is de beste zet.
review-found-another = Ja, die is ongeveer even goed als de beste zet.
button-find-better = 🔍 Vind een betere zet
button-show-better = 💡 Laat zien
live-replay-refutation = Toon opnieuw wat de zet toelaat
