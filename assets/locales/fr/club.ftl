no-games-yet = Pas encore de partie. Lancez-en une avec /play.
games-title = Parties · { $name }
games-state = { $state ->
        [waiting] ⏳ En attente
        [paused] ⏸ En pause
        [won] 🏆 Gagnée
        [lost] ❌ Perdue
        [drawn] 🤝 Nulle
       *[turn] ▶️ À vous
    }
games-move = coup { $number }
stats-unrated = amicales { $record }
only-your-own = Cela ne montre que vos parties. Les autres joueurs sont dans /top.
stats-title = Statistiques · { $name }
stats-practice = { $variant }, entraînement
stats-puzzles = 🧩 { $game }, problèmes : { $rating }
stats-provisional = ? marque une cote encore provisoire.
stats-opponents = Gains, nulles et défaites par adversaire
stats-suggestion = { $game } : le niveau { $level } devrait vous convenir.
top-title = Les meilleurs de ce chat · { $game }
top-unsettled = Hors classement
top-empty = Personne n’est encore classé ici.

puzzle-title = Problème, coté { $rating }
puzzle-task = Les { side } jouent et gagnent
puzzle-right = ✅ Exact. Continuez.
puzzle-wrong = Ce n’est pas ça. Réessayez, ou voyez la solution.
puzzle-wrong-in-group = Ce n’est pas ça. Aux autres d’essayer.
puzzle-one-try = Vous avez déjà tenté ce problème.
puzzle-claimed = Quelqu’un a trouvé le premier coup et a une minute pour le suivant.
puzzle-answer-later = Les autres cherchent peut-être encore. Solution dans { $time }.
puzzle-over = Ce problème est terminé. Pour un autre : /puzzle
puzzle-race = Un essai chacun. Le premier qui trouve gagne.
puzzle-solved = ✅ Résolu
puzzle-won = 🏆 Résolu par { $name }
puzzle-answer = La solution
puzzle-rating = Cote en problèmes : { $rating }
button-answer = 👁 Solution
button-next-puzzle = 🧩 Autre problème
