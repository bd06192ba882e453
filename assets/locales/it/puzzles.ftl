puzzle-title-again = Un problema da ripassare
puzzle-title-own = Da una tua partita
puzzle-task-own = Trova la combinazione.
puzzle-own-missed = Avevi questa occasione, e ti è sfuggita.
puzzle-own-allowed = Hai dato questa occasione all’avversario. Giocala al suo posto.
puzzle-hint-piece = Guarda il pezzo in { $square }.
puzzle-hint-move = 💡 Gioca { $advice }.
puzzle-missed = ❌ Sbagliato.
puzzle-solved-otherwise = ✅ Risolto: si vince anche così
puzzle-intended = La soluzione prevista: { $moves }
puzzle-returns = { $days ->
        [1] 🔁 Torna domani.
       *[other] 🔁 Torna tra { $days } giorni.
    }
puzzle-has-no-hints = In gare, sprint e compiti non ci sono aiuti. Per un aiuto in partita, prima aprila: /games
puzzle-not-over = Prima finisci il problema, o guarda la soluzione.
puzzle-is-private = Questo è solo per te. Chiedilo nella nostra chat privata.
puzzle-none-of-theme = Questo gioco non ha problemi su quel tema.
puzzle-met-again = Non restano problemi nuovi di questo tipo, quindi questo si ripete.
puzzle-nothing-to-repeat = Niente da ripassare. Qui tornano i problemi che sbagli e i tiri delle tue partite riviste.
button-puzzle-hint = 💡 Aiuto
button-puzzle-move = 💡 La mossa
button-puzzle-skip = ⏭ Salta
button-puzzle-game = 📂 La partita
button-puzzle-menu = ☰ Temi e altro

keyword-puzzle = { $keyword ->
        [daily] giornaliero giorno oggi
        [run] sprint
        [mine] miei ripasso ripassa errori
        [menu] menu
        [themes] temi tema
        [remind] ricorda ricordami promemoria
        [easy] facile facili
        [medium] medio medi media
       *[hard] difficile difficili
    }
puzzle-themes-how = Scegli la difficoltà, poi un tema.
puzzle-due = 🔁 Problemi da ripassare: { $count }
button-puzzle-themes = 🏷 Per tema
button-puzzle-daily = 🔥 Del giorno
button-puzzle-run = ⏱ Sprint di 3 minuti
button-puzzle-due = 🔁 Ripassa ({ $count })
live-puzzles-theme = Tema
live-puzzles-any-theme = Ogni tema
live-puzzles-repeat = I tuoi errori
live-puzzles-repeat-detail = Problemi sbagliati e tiri dalle tue partite

live-puzzles-daily = Problema del giorno
live-puzzles-remind = Ricordamelo ogni giorno in chat
live-puzzles-remind-at = Ora del promemoria
streak = 🔥 { $days } { $days ->
        [one] giorno
       *[other] giorni
    } di fila. Il tuo record è { $best }.
streak-none = 🔥 Risolvi sempre il problema del giorno per fare una serie.
streak-done = Quello di oggi è risolto. Il prossimo arriva tra { $wait }.
streak-earlier-day = 📅 Questo problema è di un giorno passato. Solo quello di oggi allunga la tua serie.
streak-already-set = Il problema di oggi è già stato scelto, in un altro gioco.
streak-reminder-on = 🔔 Te lo ricordo alle { $time } ({ $zone }) nei giorni in cui è ancora da risolvere.
streak-reminder-off = 🔕 Non invio promemoria.
streak-reminder-how = Per scegliere l’ora e il fuso: /daily 9:00 Europe/Rome
button-streak-remind = 🔔 Ogni giorno a quest’ora
button-streak-no-reminders = 🔕 Niente promemoria

live-puzzles-run = Sprint di 3 minuti
live-puzzles-skip = Salta
live-puzzles-run-again = Altro sprint
live-puzzles-show-again = Mostra ancora
live-puzzles-try-again = Riprova
run-rules = Risolvine più che puoi. Lo sprint si ferma all’errore numero { $misses }.
run-standing = Risolti: { $score } · Errori: { $misses } su { $most }
run-time-left = ⏱ Tempo rimasto: { $time }
run-over = 🏁 Sprint finito. Risolti: { $score }
run-record = 🏆 È il tuo nuovo record.
run-best = Il tuo record: { $best }
