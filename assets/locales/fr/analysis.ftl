analysis-title = 🔬 Analyse
analysis-thinking = Je réfléchis…
analysis-closed = 🔒 Pas de moteur ici : la position est trop proche d’une partie en cours.
analysis-closed-live = 🔒 Pas de moteur avant la fin de votre partie en direct.
analysis-at-the-start = Le damier est au début, avant le premier coup.
analysis-too-large = Une analyse contient jusqu’à { $kilobytes } ko de coups et de commentaires.
analysis-deleted = Analyse supprimée.
analysis-share = Envoyez ceci à un groupe ou à un ami. Qui l’ouvre ou touche son damier reçoit sa propre copie.
analyses-title = Analyses · { $name }
no-analyses = Aucune pour l’instant.
too-many-analyses = Vous avez { $most } analyses, c’est la limite. Supprimez-en une : /analyse liste
variation = variante
score-won = gagne
exact-draw = D’après les tables : nulle.
exact-win = Les { side } gagnent en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
draw-rule-first = ⚠️ Une règle de nulle s’applique avant ce gain. { $result }
comment-how = Pour commenter le coup sur votre damier d’analyse, envoyez /comment et votre texte. « /comment - » l’efface.
comment-too-long = Un commentaire a au plus { $most } caractères.
really-delete = { $what ->
        [all] Supprimer toute cette analyse ?
       *[line] Supprimer ce coup et toute la suite ?
    }
button-analyse = 🔬 Analyser
button-analyses = 📚 Mes analyses
button-menu = ☰ Menu
button-promote = ⬆ Principale
button-delete = 🗑 Supprimer
button-delete-yes = 🗑 Oui, supprimer
button-comment = 💬 Commenter
button-flip = 🔄 Tourner
button-share = 📤 Partager

drills-title = 🎯 Exercices de finales · { $game }
drills-how = Je défends sans faute et vous arrête à la première erreur. Réussissez un exercice { $passes } fois pour l’acquérir.
bad-drill = Les exercices vont de 1 à { $most }. La liste est dans /drill.
no-tables = Je n’ai pas les tables de finales pour cet exercice. Si le bot vient d’être installé, ou si ce jeu est nouveau ici, réessayez dans quelques minutes.
no-offers-in-drill = En exercice, ni nulle proposée ni coup repris. Terminez-le ou lancez-en un autre.
drill-task = { $goal ->
        [draw] Tenez la nulle pendant { $moves } { $moves ->
            [one] coup
           *[other] coups
        }.
       *[win] Jouez et gagnez.
    }
drill-passed = ✅ Exercice réussi.
drill-held = 🤝 Vous avez tenu la nulle.
drill-win-gone = ❌ Le gain s’échappe : c’est maintenant nulle.
drill-now-lost = ❌ Ce coup perd.
drill-right-move = Il fallait jouer { $text }.
drill-kind = { $kind ->
        [ru-opposition] Pion contre pion
        [ru-king-two-men] Dame contre deux pions
        [ru-two-two] Deux pions contre deux
        [ru-king-three-men] Dame contre trois pions
        [ru-trap] Deux dames en piègent une
        [ru-save-men] Deux pions tiennent contre trois
        [ru-long-diagonal] Tenir la grande diagonale
        [ru-four-kings] Quatre dames contre une
        [ru-petrov] Trois dames contre une : le triangle de Petrov
        [ru-king-two-men-king] Dame et deux pions contre dame
        [en-opposition] Dame contre dame : l’opposition
        [en-double-corner] Atteindre le double coin
        [en-two-kings] Deux dames contre une
        [en-two-two] Deux pions contre deux
        [en-three-two-men] Trois pions contre deux
        [en-three-kings] Trois dames contre deux
        [en-first-position] Première position
        [en-third-position] Troisième position
        [en-payne] La nulle de Payne
        [int-opposition] Pion contre pion
        [int-king-two-men] Dame contre deux pions
        [int-two-one] Deux pions contre un
        [int-two-two] Deux pions contre deux
        [int-king-three-men] Dame contre trois pions
        [int-trap] Deux dames en piègent une
        [int-lone-king] Une dame seule tient contre trois
        [int-save-men] Deux pions tiennent contre dame et pion
       *[int-three-kings] Trois dames en prennent une
    }
button-drills = 🎯 Exercices
button-another = 🔁 Un autre

stems-ballot = tirage
ballot = 🎲 Début tiré au sort
ballot-in-tournament = 🎲 Débuts tirés au sort : deux parties par ronde, comptées comme une
ballot-odd-match = Un début tiré au sort se joue une fois avec chaque couleur : il faut un nombre pair de parties.
drawn-opening = 🎲 Début tiré au sort : { $moves }
button-ballot = 🎲 Tirage
