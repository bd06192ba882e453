lesson-title = { $lesson ->
        [move] La mossa
        [capture] La presa
        [must_capture] L’obbligo di presa
        [chains] Le prese multiple
        [crowning] Andare a dama
        [king] La dama
        [two_for_one] { $aim ->
            [give] Due in un colpo
           *[take] Due per una
        }
        [breakthrough] { $aim ->
            [give] Far passare una pedina
           *[take] Lo sfondamento
        }
        [opposition] L’opposizione
       *[endings] I primi finali
    }
lesson-idea = { $idea ->
        [step] I tuoi pezzi si chiamano pedine. { rules-step }
        [jump] Per prendere, salta il pezzo avversario e arriva sulla casella vuota dietro di lui.
        [backward] La pedina non torna mai indietro, ma può prendere all’indietro.
        [forward] { rules-forward-only }
        [straight] { rules-rows-and-files }
        [safe] L’avversario prende allo stesso modo. Guarda bene prima di muovere!
        [must] Se puoi prendere, devi farlo. Non sono permesse altre mosse.
        [offer] In questo gioco vuoi perdere i pezzi, e anche l’avversario deve prendere.
        [chain] Se dopo una presa puoi saltare ancora, devi farlo. È tutta una sola mossa.
        [most] Se hai più prese, devi fare quella con più pezzi.
        [crown] { rules-crown }
        [crowned-at-once] { rules-crowned-at-once }
        [crowned-at-the-end] { rules-crowned-at-the-end }
        [crowned-and-stops] { rules-crowned-and-stops }
        [flying-king] La dama va lontano quanto vuole in diagonale, avanti o indietro.
        [far-capture] La dama prende da lontano. Se può fermarsi dove prende ancora, deve farlo.
        [short-king] La dama muove di una casella in diagonale, avanti o indietro.
        [near-capture] La dama prende anche all’indietro.
        [safe-king] { rules-kings-are-safe }
        [king-first] { rules-king-first }
        [win] { rules-win }
        [win-by-giving] { rules-win-by-giving }
        [two-for-one] Cedi una pedina, così l’avversario finisce dove puoi prenderne due.
        [two-for-three] A volte si cede due volte prima di prendere. Cedine due e prendine tre.
        [breakthrough] Una dama vale più di una pedina. Cedi pedine per aprirti la strada fino all’ultima riga.
        [opposition] Ferma l’ultima pedina, in modo che ogni sua mossa perda. Questa è l’opposizione.
        [opposition-two] Con più pedine è lo stesso: lascia all’avversario solo mosse che perdono.
        [king-and-men] Metti la dama a guardia delle caselle da cui la pedina deve passare.
        [trap] Una dama sola si può intrappolare. Toglile le caselle sicure, o costringila a prendere.
        [give-two] Metti in fila le pedine, così una sola presa ne porta via due.
        [give-all] Cedi una pedina per portare l’avversario verso le altre.
        [let-through] Una dama prende più di una pedina. Lascia andare a dama l’avversario, poi dalle da mangiare.
        [give-opposition] Vince chi riesce a offrire un pezzo per primo. Conta i passi e fa’ che tocchi a te.
        [feed-king] La dama deve prendere da lontano, quindi è facile darle da mangiare.
        [give-king] Cedere una dama è difficile. Aspetta su una casella da cui possa mettersi davanti a una pedina.
       *[other] { $idea }
    }
lesson-task-move = { $side ->
        [white] Hai il Bianco. Fai una mossa.
       *[black] Hai il Nero. Fai una mossa.
    }
lesson-task-safe = Muovi dove non possono prenderti.
lesson-task-take = { $count ->
        [one] Prendi un pezzo.
       *[other] Prendi { $count } pezzi in una mossa.
    }
lesson-task-give = Costringi l’avversario a prendere.
lesson-task-crown = { $moves ->
        [one] Vai a dama.
       *[other] Vai a dama in { $moves } mosse.
    }
lesson-task-win = { $moves ->
        [one] Vinci con una mossa.
       *[other] Vinci in { $moves } mosse.
    }
lesson-letters = La lettera sul pulsante è la casella dove finisce la mossa.
lesson-go-on = 👍 Giusto! Continua.
lesson-wrong = ❌ Non questa. Riprova.
lesson-jump-on = Salta i pezzi uno alla volta, fino in fondo.
lesson-take-the-most = Un’altra presa cattura di più, quindi devi fare quella.
lesson-solved = ✅ Ben fatto!
lesson-done = ⭐ Lezione finita!
lesson-rules-done = 🎉 Conosci le regole! È ora di una partita vera.
lesson-course-done = 🏆 Era l’ultima lezione! Ora ti aspettano problemi ed esercizi.
bad-lesson = Le lezioni vanno da 1 a { $most }. /learn riprende da dov’eri.
button-lessons = 🎓 Lezioni
button-lesson-next = Avanti ▶
button-other-game = Altro gioco…
button-first-game = ▶ La tua prima partita
button-course-begin = ▶ { live-lessons-begin }
button-course-continue = ▶ { live-lessons-continue }
button-same-position = ↩ { live-same-position }

live-lessons-begin = Inizia il corso
live-lessons-continue = Continua
live-lessons-rules = Le regole in cinque minuti
live-lessons-ideas = Come vincere
live-lessons-finished = Finita
live-lesson-next = Avanti
live-lesson-how = Tocca il tuo pezzo, poi la casella di arrivo.
live-learn-rules = Tutte le regole
live-same-position = Riprova
