no-games-yet = Nog geen partijen. Begin er een met /play.
games-title = Partijen · { $name }
games-state = { $state ->
        [waiting] ⏳ Ander aan zet
        [paused] ⏸ Pauze
        [won] 🏆 Gewonnen
        [lost] ❌ Verloren
        [drawn] 🤝 Remise
       *[turn] ▶️ Jouw zet
    }
games-move = zet { $number }
stats-unrated = zonder rating { $record }
only-your-own = Daar zie je alleen je eigen partijen. Andere spelers staan in /top.
stats-title = Statistieken · { $name }
stats-practice = { $variant }, training
stats-puzzles = 🧩 { $variant }, opgaven: { $rating }
stats-provisional = ? staat bij een voorlopige rating.
stats-opponents = Winst, remise en verlies per tegenstander
stats-suggestion = { $game }: niveau { $level } past vast bij je.
top-title = De besten in deze chat · { $game }
top-unsettled = Nog geen plaats
top-empty = Hier heeft nog niemand een plaats.

puzzle-title = Opgave, rating { $rating }
puzzle-task = { side } speelt en wint
puzzle-right = ✅ Goed. Ga door.
puzzle-wrong = Dat is hem niet. Probeer opnieuw of bekijk de oplossing.
puzzle-wrong-in-group = Dat is hem niet. Nu mogen de anderen.
puzzle-one-try = Je hebt je poging bij deze opgave gehad.
puzzle-claimed = Iemand anders vond de eerste zet en heeft een minuut voor de volgende.
puzzle-answer-later = De anderen denken misschien nog na. De oplossing kan over { $time } open.
puzzle-over = Deze opgave is afgelopen. Nog een: /puzzle
puzzle-race = Ieder één poging. Wie hem het eerst oplost, wint.
puzzle-solved = ✅ Opgelost
puzzle-won = 🏆 Opgelost door { $name }
puzzle-answer = De oplossing
puzzle-rating = Opgavenrating: { $rating }
button-answer = 👁 Oplossing
button-next-puzzle = 🧩 Volgende
