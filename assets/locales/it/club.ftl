no-games-yet = Ancora nessuna partita. Inizia con /play.
games-title = Partite · { $name }
games-state = { $state ->
        [waiting] ⏳ In attesa
        [paused] ⏸ In pausa
        [won] 🏆 Vinta
        [lost] ❌ Persa
        [drawn] 🤝 Patta
       *[turn] ▶️ Tocca a te
    }
games-move = mossa { $number }
stats-unrated = amichevoli { $record }
only-your-own = Qui vedi solo le tue partite. Gli altri giocatori sono in /top.
stats-title = Statistiche · { $name }
stats-practice = { $variant }, allenamento
stats-puzzles = 🧩 { $game }, problemi: { $rating }
stats-provisional = ? indica un rating ancora provvisorio.
stats-opponents = Vinte, patte e perse per avversario
stats-suggestion = { $game }: il livello { $level } dovrebbe fare per te.
top-title = I migliori della chat · { $game }
top-unsettled = Fuori classifica
top-empty = Qui nessuno è ancora in classifica.

puzzle-title = Problema, rating { $rating }
puzzle-task = Il { side } muove e vince
puzzle-right = ✅ Giusto. Continua.
puzzle-wrong = Non è questa. Riprova, o guarda la soluzione.
puzzle-wrong-in-group = Non è questa. Ora possono provare gli altri.
puzzle-one-try = Hai già fatto il tuo tentativo.
puzzle-claimed = Qualcun altro ha trovato la prima mossa e ha un minuto per la prossima.
puzzle-answer-later = Forse gli altri ci stanno ancora pensando. La soluzione si apre tra { $time }.
puzzle-over = Questo problema è finito. Per un altro: /puzzle
puzzle-race = Un tentativo a testa. Vince chi lo risolve prima.
puzzle-solved = ✅ Risolto
puzzle-won = 🏆 Risolto da { $name }
puzzle-answer = La soluzione
puzzle-rating = Rating nei problemi: { $rating }
button-answer = 👁 Soluzione
button-next-puzzle = 🧩 Altro problema
