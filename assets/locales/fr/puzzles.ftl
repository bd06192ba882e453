puzzle-title-again = Un problème à revoir
puzzle-title-own = Tiré de votre partie
puzzle-task-own = Trouvez la combinaison.
puzzle-own-missed = Vous aviez cette chance, et l’avez manquée.
puzzle-own-allowed = Vous avez laissé cette chance à l’adversaire. Jouez-la à sa place.
puzzle-hint-piece = Regardez la pièce en { $square }.
puzzle-hint-move = 💡 Jouez { $advice }.
puzzle-missed = ❌ Raté.
puzzle-solved-otherwise = ✅ Résolu : cela gagne aussi
puzzle-intended = La solution prévue : { $moves }
puzzle-returns = { $days ->
        [1] 🔁 Il revient demain.
       *[other] 🔁 Il revient dans { $days } jours.
    }
puzzle-has-no-hints = Pas d’indice en course, en sprint ni en devoir. Pour un indice dans une partie, ouvrez-la d’abord : /games
puzzle-not-over = Terminez d’abord le problème, ou voyez sa solution.
puzzle-is-private = C’est rien que pour vous. Demandez-le dans notre chat privé.
puzzle-none-of-theme = Ce jeu n’a pas de problème sur ce thème.
puzzle-met-again = Il ne reste aucun problème inédit de ce genre, alors celui-ci revient.
puzzle-nothing-to-repeat = Rien à revoir. Les problèmes ratés reviennent ici, ainsi que les combinaisons tirées de vos bilans.
button-puzzle-hint = 💡 Indice
button-puzzle-move = 💡 Le coup
button-puzzle-skip = ⏭ Passer
button-puzzle-game = 📂 La partie
button-puzzle-menu = ☰ Thèmes et plus

keyword-puzzle = { $keyword ->
        [daily] quotidien jour aujourd’hui
        [run] sprint
        [mine] mes revoir erreurs
        [menu] menu
        [themes] thèmes thème
        [remind] rappel rappeler
        [easy] facile faciles
        [medium] moyen moyens
       *[hard] difficile difficiles
    }
puzzle-themes-how = Choisissez la difficulté, puis un thème.
puzzle-due = 🔁 Problèmes à revoir : { $count }
button-puzzle-themes = 🏷 Par thème
button-puzzle-daily = 🔥 Du jour
button-puzzle-run = ⏱ Sprint de 3 min
button-puzzle-due = 🔁 Revoir ({ $count })
live-puzzles-theme = Thème
live-puzzles-any-theme = Tous thèmes
live-puzzles-repeat = Vos erreurs
live-puzzles-repeat-detail = Problèmes ratés et combinaisons de vos parties

live-puzzles-daily = Problème du jour
live-puzzles-remind = Me le rappeler chaque jour dans le chat
live-puzzles-remind-at = Heure du rappel
streak = 🔥 { $days } { $days ->
        [one] jour
       *[other] jours
    } de suite. Votre record : { $best }.
streak-none = 🔥 Résolvez chaque problème du jour pour bâtir une série.
streak-done = Celui du jour est résolu. Le prochain arrive dans { $wait }.
streak-earlier-day = 📅 Ce problème date d’un jour passé. Seul celui du jour prolonge votre série.
streak-already-set = Le problème du jour est déjà choisi, dans un autre jeu.
streak-reminder-on = 🔔 Je vous le rappelle à { $time } ({ $zone }) les jours où il n’est pas encore résolu.
streak-reminder-off = 🔕 Je n’envoie pas de rappel.
streak-reminder-how = Pour choisir l’heure et le fuseau : /daily 9:00 Europe/Paris
button-streak-remind = 🔔 Chaque jour à cette heure
button-streak-no-reminders = 🔕 Pas de rappel

live-puzzles-run = Sprint de 3 minutes
live-puzzles-skip = Passer
live-puzzles-run-again = Rejouer
live-puzzles-show-again = Revoir
live-puzzles-try-again = Réessayer
run-rules = Résolvez-en le plus possible. Le sprint s’arrête à l’erreur numéro { $misses }.
run-standing = Résolus : { $score } · Ratés : { $misses } sur { $most }
run-time-left = ⏱ Temps restant : { $time }
run-over = 🏁 Sprint terminé. Résolus : { $score }
run-record = 🏆 C’est votre nouveau record.
run-best = Votre record : { $best }
