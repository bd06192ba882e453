side-to-move = Trait aux { side }
position = Position
no-moves-yet = Cette partie n’a aucun coup.
button-play-from-here = ▶ Jouer d’ici
button-go-to = 🔢 Aller au coup
button-main-line = ↩ Principale
button-whole-comment = 💬 Lire la suite

reviewing = J’étudie la partie…
review-after-the-game = Le bilan vient à la fin de la partie. D’ici là, il y a /hint, et les anciennes parties sont dans /games.
already-reviewing = J’étudie déjà cette partie.
review-too-long = J’étudie les parties de { $most } coups au plus.
review-title = Bilan de la partie
review-accuracy = { $name } : { $accuracy } % de précision
review-points = Moments clés
review-no-points = Aucun camp n’a fait d’erreur grave.
review-point = Moment clé { $number } sur { $count }
review-chances = Les chances tombent de { $before } % à { $after } %.
review-better = ✅ Mieux : { $line }
button-try-again = 🔁 Réessayer d’ici
button-point = { $mark } Coup { $number }
button-chart = 📈 Courbe
button-step-through = 👣 Pas à pas

open-what = /open ouvre un fichier .pdn, les coups d’une partie ou une position FEN.
reading-file = Lecture du fichier…
library-title = { $count } { $count ->
        [one] partie
       *[other] parties
    } dans ce fichier
library-round = ronde { $round }
library-found = « { $search } » : { $found } sur { $count } { $count ->
        [one] partie
       *[other] parties
    }
library-how-to-find = Pour chercher un joueur ou un événement, envoyez /find et un nom.
find-what = Envoyez-moi un fichier .pdn de plusieurs parties, puis /find avec un joueur ou un événement, en { $most } caractères au plus.
file-too-large = Ce fichier est trop gros. La limite est de { $megabytes } Mo.
file-too-many-games = Ce fichier a trop de parties. La limite est de { $most }.
file-encoding = Ce fichier mêle plusieurs encodages, ou en utilise un que je ne reconnais pas. Enregistrez-le en UTF-8 et renvoyez-le.
file-no-games = Je n’y trouve aucune partie de dames. Je lis les fichiers PDN et les positions FEN.
pdn-broken = Je ne peux pas lire cette partie. { $cause }
pdn-bad-move = Coup { $number } ({ $text }). { $reason }
pdn-not-a-move = Ce n’est pas un coup.
pdn-fits-no-variant = { $cause } (aucun jeu ne correspond)
pdn-other-game = C’est un jeu de dames que je ne pratique pas : { $name }.
pdn-bad-tag = Une balise est tronquée : { $tag }
pdn-unclosed = Un « { $bracket } » n’est jamais fermé.
pdn-too-deep = Ses variantes s’imbriquent sur plus de { $most } niveaux.
pdn-set-up-mid-game = Une nouvelle position est placée en cours de partie.
pdn-too-long = Elle dépasse { $most } coups.

puzzle-task-draw = Les { side } jouent et annulent
drill-drawn-by-rule = ❌ Le gain s’échappe. { $result }
drill-too-slow = ❌ Le gain s’échappe : une règle de nulle s’applique avant. { $result }
