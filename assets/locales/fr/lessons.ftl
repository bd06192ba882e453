lesson-title = { $lesson ->
        [move] Le déplacement
        [capture] La prise
        [must_capture] La prise obligatoire
        [chains] Les rafles
        [crowning] Passer à dame
        [king] La dame
        [two_for_one] { $aim ->
            [give] Deux d’un coup
           *[take] Le deux pour un
        }
        [breakthrough] { $aim ->
            [give] Laisser passer un pion
           *[take] La percée
        }
        [opposition] L’opposition
       *[endings] Premières finales
    }
lesson-idea = { $idea ->
        [step] Vos pièces s’appellent des pions. { rules-step }
        [jump] Pour prendre, sautez par-dessus la pièce adverse, jusqu’à la case vide derrière elle.
        [backward] Un pion ne recule jamais, mais il peut prendre en arrière.
        [forward] { rules-forward-only }
        [straight] { rules-rows-and-files }
        [safe] Votre adversaire prend de la même façon. Regardez avant d’avancer !
        [must] Si vous pouvez prendre, vous devez le faire. Aucun autre coup n’est permis.
        [offer] Dans ce jeu, vous voulez perdre vos pièces, et votre adversaire aussi doit prendre.
        [chain] Si vous pouvez sauter encore après une prise, il le faut. Cette rafle est un seul coup.
        [most] Entre plusieurs prises, il faut choisir la plus grande.
        [crown] { rules-crown }
        [crowned-at-once] { rules-crowned-at-once }
        [crowned-at-the-end] { rules-crowned-at-the-end }
        [crowned-and-stops] { rules-crowned-and-stops }
        [flying-king] La dame va aussi loin qu’elle veut en diagonale, en avant ou en arrière.
        [far-capture] La dame prend de loin. Si elle peut se poser là où elle prend encore, elle le doit.
        [short-king] La dame se déplace d’une case en diagonale, en avant ou en arrière.
        [near-capture] La dame prend aussi en arrière.
        [safe-king] { rules-kings-are-safe }
        [king-first] { rules-king-first }
        [win] { rules-win }
        [win-by-giving] { rules-win-by-giving }
        [two-for-one] Donnez un pion, pour amener l’adversaire là où vous en prenez deux.
        [two-for-three] Parfois, on donne deux fois avant de prendre. Donnez-en deux, prenez-en trois.
        [breakthrough] Une dame vaut plus qu’un pion. Donnez des pions pour ouvrir la voie vers la dernière rangée.
        [opposition] Retenez le dernier pion, pour que tous ses coups perdent. C’est l’opposition.
        [opposition-two] Avec plus de pions, c’est pareil : ne laissez à l’adversaire que des coups perdants.
        [king-and-men] Placez votre dame là où elle garde les cases que le pion doit traverser.
        [trap] On peut piéger une dame seule. Ôtez-lui ses cases sûres, ou forcez-la à prendre.
        [give-two] Alignez vos pions, pour qu’une seule rafle en prenne deux.
        [give-all] Donnez un pion pour mener l’adversaire aux autres.
        [let-through] Une dame prend plus qu’un pion. Laissez l’adversaire passer à dame, puis nourrissez-la.
        [give-opposition] Le premier qui peut offrir une pièce gagne. Comptez les pas, pour que ce soit vous.
        [feed-king] La dame doit prendre de loin : elle est facile à nourrir.
        [give-king] Une dame est dure à donner. Attendez sur une case d’où elle peut se mettre devant un pion.
       *[other] { $idea }
    }
lesson-task-move = { $side ->
        [white] Vous avez les Blancs. Jouez un coup.
       *[black] Vous avez les Noirs. Jouez un coup.
    }
lesson-task-safe = Allez là où on ne peut pas vous prendre.
lesson-task-take = { $count ->
        [one] Prenez une pièce.
       *[other] Prenez { $count } pièces d’un seul coup.
    }
lesson-task-give = Forcez l’adversaire à prendre.
lesson-task-crown = { $moves ->
        [one] Passez à dame.
       *[other] Passez à dame en { $moves } coups.
    }
lesson-task-win = { $moves ->
        [one] Gagnez en un coup.
       *[other] Gagnez en { $moves } coups.
    }
lesson-letters = La lettre d’un bouton est la case où finit le coup.
lesson-go-on = 👍 Oui ! Continuez.
lesson-wrong = ❌ Pas celui-là. Réessayez.
lesson-jump-on = Sautez les pièces une à une, jusqu’au bout.
lesson-take-the-most = Une autre prise est plus grande : c’est elle qu’il faut jouer.
lesson-solved = ✅ Bravo !
lesson-done = ⭐ Leçon terminée !
lesson-rules-done = 🎉 Vous savez les règles ! Place à une vraie partie.
lesson-course-done = 🏆 C’était la dernière leçon ! Place aux problèmes et aux exercices.
bad-lesson = Les leçons vont de 1 à { $most }. /learn reprend là où vous en étiez.
button-lessons = 🎓 Leçons
button-lesson-next = Suite ▶
button-other-game = Autre jeu…
button-first-game = ▶ Ma première partie
button-course-begin = ▶ { live-lessons-begin }
button-course-continue = ▶ { live-lessons-continue }
button-same-position = ↩ { live-same-position }

live-lessons-begin = Commencer
live-lessons-continue = Continuer
live-lessons-rules = Les règles en cinq minutes
live-lessons-ideas = Comment gagner
live-lessons-finished = Terminée
live-lesson-next = Suite
live-lesson-how = Touchez votre pièce, puis sa case d’arrivée.
live-learn-rules = Toutes les règles
live-same-position = Réessayer
