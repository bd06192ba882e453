live-puzzles-title = Problèmes
live-puzzles-rating = Votre cote en problèmes
live-puzzles-none = Trouvez la combinaison gagnante. Le premier problème vous donne une cote.
live-puzzles-solve = Résoudre un problème
live-puzzles-difficulty = Difficulté
live-puzzles-fitting = Pour moi
live-puzzles-easy = Facile
live-puzzles-medium = Moyen
live-puzzles-hard = Difficile

live-drills-title = Exercices de finales
live-drills-next = Suivant
live-drills-learnt = Acquis
live-drills-none = Ce jeu n’a pas d’exercices.
app-drill-record = Réussites : { $passed } sur { $tried }

live-learn-title = Comment jouer
live-learn-example = Exemple
live-learn-practise = À vous d’essayer
live-learn-play = Votre première partie
live-learn-play-detail = Au niveau le plus facile, sans pendule
live-learn-puzzles-detail = Trouvez la combinaison gagnante
live-learn-drills-detail = Gagnez ou tenez face au jeu parfait
