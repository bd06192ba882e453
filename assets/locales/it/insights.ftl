live-insights-title = Consigli
live-insights-next = Da allenare
button-insights = 💡 Consigli
button-insights-again = 🔄 Ricontrolla
insights-title = Consigli: { $name }
insights-too-few = È presto per dirlo. Per i consigli servono { $fewest } partite finite dello stesso gioco, e tu ne hai { $games }.
insights-basis = { $game }: { $games ->
        [one] la tua ultima partita.
       *[other] le tue ultime { $games } partite.
    }
insights-waiting = { $games ->
        [one] Resta { $games } partita da rivedere.
       *[other] Restano { $games } partite da rivedere.
    }
insights-advice = { $kind ->
        [speed] L’orologio ti costa partite. Allenati a trovare la mossa in fretta.
        [endings] Sbagli più spesso nel finale.
        [theme] Ti sfuggono spesso i tiri su questo tema: { $theme }.
       *[combinations] I tuoi errori sono di vario tipo. Allena l’occhio con i problemi.
    }
button-insights-advice = { $kind ->
        [speed] Sprint di tre minuti
        [endings] Allena i finali
        [theme] Problemi: { $theme }
       *[combinations] Risolvi un problema
    }
insights-by-phase = Errori per fase
insights-by-theme = Tiri mancati o concessi
insights-by-clock = Gli errori e l’orologio
insights-by-colour = Risultati per colore
insights-by-opening = Risultati per prima mossa
insights-by-variant = Risultati per gioco
insights-percent = { $percent }%
insights-of-moves = { $mistakes } su { $moves } { $moves ->
        [one] mossa
       *[other] mosse
    }
insights-phase = { $phase ->
       *[opening] Apertura
        [middlegame] Centro partita
        [endgame] Finale
    }
insights-own-opening = Con { $first }
insights-met-opening = Contro { $first }
insights-calm = Con tempo per pensare
insights-hurried = A corto di tempo
insights-lost-on-time = Partite perse per il tempo
