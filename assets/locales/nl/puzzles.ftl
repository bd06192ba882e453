puzzle-title-again = Een opgave om te herhalen
puzzle-title-own = Uit je partij
puzzle-task-own = Vind de combinatie.
puzzle-own-missed = Je had deze kans, maar zag hem niet.
puzzle-own-allowed = Je gaf je tegenstander deze kans. Voer hem nu zelf uit.
puzzle-hint-piece = Kijk naar het stuk op { $square }.
puzzle-hint-move = 💡 Speel { $advice }.
puzzle-missed = ❌ Gemist.
puzzle-solved-otherwise = ✅ Opgelost: dat wint ook
puzzle-intended = De bedoelde oplossing: { $moves }
puzzle-returns = { $days ->
        [1] 🔁 Hij komt morgen terug.
       *[other] 🔁 Hij komt over { $days } dagen terug.
    }
puzzle-has-no-hints = Bij een race, een sprint en huiswerk zijn er geen hints. Wil je een hint in een partij, open die dan eerst: /games
puzzle-not-over = Maak eerst de opgave af, of bekijk de oplossing.
puzzle-is-private = Dat is alleen voor jou. Vraag het in onze privéchat.
puzzle-none-of-theme = Deze spelsoort heeft geen opgaven met dat thema.
puzzle-met-again = Er zijn geen nieuwe opgaven van deze soort meer, dus deze komt terug.
puzzle-nothing-to-repeat = Niets te herhalen. Opgaven die je mist komen hier terug, net als combinaties uit je nagekeken partijen.
button-puzzle-hint = 💡 Hint
button-puzzle-move = 💡 De zet
button-puzzle-skip = ⏭ Sla over
button-puzzle-game = 📂 De partij
button-puzzle-menu = ☰ Thema's en meer

keyword-puzzle = { $keyword ->
        [daily] dagopgave dagelijks vandaag
        [run] sprint
        [mine] mijn herhalen fouten
        [menu] menu
        [themes] themas thema
        [remind] herinner herinnering
        [easy] licht makkelijk gemakkelijk
        [medium] middel gemiddeld
       *[hard] lastig moeilijk
    }
puzzle-themes-how = Kies hoe moeilijk, en dan een thema.
puzzle-due = 🔁 Opgaven om te herhalen: { $count }
button-puzzle-themes = 🏷 Op thema
button-puzzle-daily = 🔥 Dagopgave
button-puzzle-run = ⏱ Sprint van 3 min
button-puzzle-due = 🔁 Herhalen ({ $count })
live-puzzles-theme = Thema
live-puzzles-any-theme = Elk thema
live-puzzles-repeat = Je fouten
live-puzzles-repeat-detail = Gemiste opgaven en combinaties uit je partijen

live-puzzles-daily = Je dagopgave
live-puzzles-remind = Herinner me elke dag in de chat
live-puzzles-remind-at = Tijd van de herinnering
streak = 🔥 { $days } { $days ->
        [one] dag
       *[other] dagen
    } op rij. Je record is { $best }.
streak-none = 🔥 Los elke dag de dagopgave op en bouw een reeks op.
streak-done = Die van vandaag is opgelost. De volgende komt over { $wait }.
streak-earlier-day = 📅 Dit is de opgave van een eerdere dag. Alleen die van vandaag telt voor je reeks.
streak-already-set = Je hebt de opgave van vandaag al gekregen, in een andere spelsoort.
streak-reminder-on = 🔔 Ik herinner je om { $time } ({ $zone }) als hij dan nog niet is opgelost.
streak-reminder-off = 🔕 Ik stuur geen herinneringen.
streak-reminder-how = Zo kies je de tijd en je tijdzone: /daily 9:00 Europe/Amsterdam
button-streak-remind = 🔔 Herinner me op deze tijd
button-streak-no-reminders = 🔕 Niet herinneren

live-puzzles-run = Sprint van 3 minuten
live-puzzles-skip = Sla over
live-puzzles-run-again = Nog een keer
live-puzzles-show-again = Toon opnieuw
live-puzzles-try-again = Opnieuw
run-rules = Los er zo veel mogelijk op. Bij fout nummer { $misses } stopt de sprint.
run-standing = Opgelost: { $score } · Fout: { $misses } van { $most }
run-time-left = ⏱ Nog { $time }
run-over = 🏁 De sprint is voorbij. Opgelost: { $score }
run-record = 🏆 Dat is je nieuwe record.
run-best = Je beste sprint: { $best }
