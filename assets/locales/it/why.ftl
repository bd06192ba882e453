why-white = al Bianco
why-black = al Nero
why-number = { $count ->
        [1] { $noun ->
            [pieces] uno
           *[men] una
        }
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
       *[other] { $count }
    }
why-men = { $count ->
        [one] { $number } pedina
       *[other] { $number } pedine
    }
why-pieces = { $count ->
        [one] un pezzo
       *[other] { $number } pezzi
    }

why-lets-win = { $how ->
       *[take] Questo permette { $side } di prendere tutti i pezzi.
        [block] Questo permette { $side } di lasciare l’avversario senza mosse.
        [give] Questo permette { $side } di cedere tutti i pezzi, e così vincere.
        [stuck] Questo permette { $side } di restare senza mosse, e così vincere.
    }
why-lets-take = { $crowns ->
        [yes] Questo permette { $side } di guadagnare { $won } e andare a dama.
       *[no] Questo permette { $side } di guadagnare { $won }.
    }
why-lets-trade = { $crowns ->
        [yes] Questo permette { $side } di cedere { $given }, prenderne { $taken } e andare a dama.
       *[no] Questo permette { $side } di cedere { $given } e prenderne { $taken }.
    }
why-lets-catch = { $count ->
        [0] Questo permette { $side } di catturare una dama.
       *[other] Questo permette { $side } di catturare una dama cedendo { $given }.
    }
why-lets-crown = Questo permette { $side } di andare a dama.
why-lets-break = Questo permette { $side } di cedere { $given } per sfondare e andare a dama.

why-idea-win = { $how ->
       *[take] L’idea è prendere tutti i pezzi.
        [block] L’idea è lasciare l’avversario senza mosse.
        [give] L’idea è cedere tutti i pezzi.
        [stuck] L’idea è restare senza mosse, e così vincere.
    }
why-idea-take = { $crowns ->
        [yes] L’idea è guadagnare { $won } e andare a dama.
       *[no] L’idea è guadagnare { $won }.
    }
why-idea-trade = { $crowns ->
        [yes] L’idea è cedere { $given }, prenderne { $taken } e andare a dama.
       *[no] L’idea è cedere { $given } e prenderne { $taken }.
    }
why-idea-catch = { $count ->
        [0] L’idea è catturare una dama.
       *[other] L’idea è catturare una dama cedendo { $given }.
    }
why-idea-crown = L’idea è andare a dama.
why-idea-break = L’idea è cedere { $given } per sfondare e andare a dama.

why-motif = { $motif ->
        [turkish] È un tiro turco: la dama viene fermata da un pezzo che ha già saltato.
        [round] La presa fa un giro completo e finisce dov’era iniziata.
        [opposition] Decide l’opposizione: chi deve muovere perde.
        [majority] Funziona perché la presa maggiore è obbligatoria.
        [trap] Una dama cade in trappola.
       *[fork] Un pezzo ne attacca due insieme.
    }
why-king-too = Tra i pezzi presi c’è una dama.
why-trapped = La pedina in { $square } non ha scampo.

why-hint = { $idea ->
        [give] Cerca un modo per cedere tutti i pezzi.
        [stuck] Cerca un modo per restare senza mosse.
        [opposition] Prendi l’opposizione: mettiti di fronte all’altra pedina quando tocca a lei.
        [block] Cerca un modo per lasciare l’avversario senza mosse.
        [king] Cerca un modo per catturare una dama.
        [breakthrough] Cerca uno sfondamento: cedi qualcosa per andare a dama.
        [crown] Cerca la strada per andare a dama.
        [combination] Cerca un tiro: prima cedi, poi prendi.
        [finish] Cerca un modo per prendere tutti i pezzi.
        [fork] Cerca un modo per attaccare due pezzi insieme.
       *[piece] Cerca un modo per guadagnare un pezzo.
    }
why-first-hint = 💡 { $idea } Un altro aiuto mostra la mossa.

review-missed = Un’occasione mancata. { $idea }
review-ask = Trova una mossa migliore.
review-same-move = È la mossa della partita. Trovane una migliore.
review-not-better = Non è questa. Prova un’altra mossa.
review-found = Sì, è la mossa migliore.
review-found-another = Sì, vale quasi quanto la mossa migliore.
button-find-better = 🔍 Trova di meglio
button-show-better = 💡 Mostrala
live-replay-refutation = Rivedi che cosa permette la mossa
