rules-heading = { $page ->
        [captures] Prises
        [kings] Dames
        [endings] Résultat
       *[moves] Coups
    }
rules-giveaway = Le but est de perdre ses pièces : donnez-les toutes, et vous gagnez.
rules-board = Chaque camp a { $men } pions sur les cases foncées d’un damier de { $size }×{ $size }. Les { $first ->
        [white] Blancs
       *[black] Noirs
    } commencent.
rules-letters = Chaque case a une lettre et un chiffre : le coup montré est { $example }.
rules-numbers = Les cases sont numérotées de 1 à { $last } : le coup montré est { $example }.
rules-mirrored = Le damier se place avec un coin foncé à la droite de chaque joueur.
rules-step = Un pion avance d’une case en diagonale.

rules-jump = Un pion prend en sautant une pièce adverse voisine, jusqu’à la case vide derrière elle. La prise est obligatoire, et s’il peut sauter encore, il le doit.
rules-rows-and-files = On prend aussi le long des rangées et des colonnes, par-dessus la case foncée suivante.
rules-kings-are-safe = Un pion ne peut pas prendre une dame.
rules-both-ways = Un pion prend en avant et en arrière.
rules-forward-only = Un pion ne prend qu’en avant.
rules-free-choice = Entre plusieurs prises, le choix est libre.
rules-king-first = Si une dame peut prendre, c’est à elle de le faire. Sinon, le choix est libre.
rules-most-pieces = La prise majoritaire est obligatoire : prenez le plus de pièces. Une dame compte pour une.
rules-most-kings = Il faut choisir la prise qui enlève le plus de pièces et, à égalité, le plus de dames.
rules-highest-rank = Il faut choisir la prise qui enlève le plus de pièces. À égalité, prenez avec une dame ; puis prenez le plus de dames ; puis prenez une dame au plus tôt.
rules-greatest-value = Il faut choisir la prise de plus grande valeur : une dame vaut un peu moins de deux pions. À valeur égale, c’est la dame qui doit prendre.
rules-removal = Les pièces prises quittent le damier à la fin du coup, et aucune ne se saute deux fois.

rules-crown = Un pion qui atteint la dernière rangée devient dame.
rules-short-king = La dame va d’une case et fait des sauts courts, comme un pion, mais aussi en arrière.
rules-flying-king = La dame parcourt une diagonale aussi loin qu’elle veut, dans tous les sens. Elle prend à distance et se pose sur une case vide au-delà, mais si l’une d’elles lui permet de prendre encore, elle le doit.
rules-flying-king-takes-most = La dame parcourt une diagonale aussi loin qu’elle veut, dans tous les sens. Elle prend à distance et se pose sur toute case vide au-delà, pourvu qu’elle prenne le plus possible.
rules-king-rows-and-files = Sur une rangée ou une colonne, la dame ne peut que prendre.
rules-king-limit = Tant que vous avez des pions, une dame ne joue que trois coups simples de suite. Ensuite, elle doit prendre, ou une autre pièce doit jouer.
rules-crowned-at-once = Un pion qui atteint la dernière rangée pendant une rafle devient dame aussitôt, et poursuit sa rafle en dame.
rules-crowned-at-the-end = Un pion ne devient dame que si son coup finit sur la dernière rangée. Y passer pendant une rafle ne suffit pas.
rules-crowned-and-stops = Un pion qui atteint la dernière rangée pendant une rafle devient dame, et son coup s’arrête là.

rules-win = Vous gagnez quand l’adversaire n’a plus de pièce ou plus de coup.
rules-win-by-giving = Vous gagnez quand vous n’avez plus de pièce ou de coup.
rules-draws = La partie est nulle d’un commun accord, ou quand une position revient pour la troisième fois.
rules-draws-and-counts = La partie est nulle d’un commun accord, quand une position revient pour la troisième fois, ou après :
rules-no-progress = • { $moves } coups sans prise ni coup de pion
rules-endings-fmjd =
    • 16 coups à trois pièces, dont une dame, contre une dame seule
    • 5 coups à une ou deux pièces, dont une dame, contre une dame seule
rules-endings-fmjd64 =
    • 15 coups à trois dames ou plus contre une dame seule
    • 5 coups à trois pièces, dont une dame, contre une dame seule sur la grande diagonale
    • si les deux camps ont des dames, sans prise ni nouvelle dame : 5 coups avec 2–3 pièces sur le damier, 30 avec 4–5, 60 avec 6–7
rules-endings-fpd = • 12 coups à trois dames contre une, dès que l’une des trois occupe la grande diagonale
rules-endings-kings-only =
    • 7 coups à deux dames contre une
    • 2 coups à une dame contre une

move-king-must-capture = C’est la dame qui doit prendre : { $moves }
move-take-the-most-kings = À prises égales, prenez le plus de dames : { $moves }
move-take-kings-soonest = À prises égales, prenez une dame au plus tôt : { $moves }
move-take-the-most-value = Prenez la plus grande valeur ; une dame vaut un peu moins de deux pions : { $moves }
move-man-takes-king = Un pion ne peut pas prendre une dame.
move-king-must-rest = La dame en { $square } a joué trois coups simples de suite. Jouez une autre pièce.
won-giveaway = 🏆 { $name } gagne : les { $side ->
        [white] Blancs
       *[black] Noirs
    } { $by ->
        [moves] ne peuvent plus jouer
       *[pieces] ont donné toutes leurs pièces
    }.
fen-no-such-streak = Aucune dame en { $square } n’a pu jouer autant de coups de suite.
