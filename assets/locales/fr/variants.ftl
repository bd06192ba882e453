first-variants = international english brazilian

variant = { $variant ->
        [russian] Russes
        [english] Anglaises
        [international] Internationales
        [brazilian] Brésiliennes
        [pool] Pool
        [italian] Italiennes
        [spanish] Espagnoles
        [czech] Tchèques
        [giveaway] Qui-perd-gagne
        [antidraughts] Antidames
        [frisian] Frisonnes
       *[other] { $variant }
    }
game-name = { $variant ->
        [russian] Dames russes
        [english] Dames anglaises
        [international] Dames internationales
        [brazilian] Dames brésiliennes
        [pool] Dames pool
        [italian] Dames italiennes
        [spanish] Dames espagnoles
        [czech] Dames tchèques
        [giveaway] Qui-perd-gagne
        [antidraughts] Antidames
        [frisian] Dames frisonnes
       *[other] { $variant }
    }
variant-in-brief = { $variant ->
        [russian] 8×8. Le pion prend aussi en arrière, et la dame est volante.
        [english] 8×8, aussi appelées checkers. La dame va d’une seule case.
        [international] 10×10. Il faut prendre le plus de pièces possible.
        [brazilian] Les règles internationales sur un damier de 8×8.
        [pool] 8×8. Comme les russes, mais on ne passe à dame qu’en fin de rafle.
        [italian] 8×8. La dame va d’une case, et un pion ne peut pas la prendre.
        [spanish] 8×8, aussi dites portugaises. Dame volante et prise majoritaire.
        [czech] 8×8. Le pion ne prend qu’en avant ; la dame est volante et prend d’abord.
        [giveaway] 8×8. Donnez toutes vos pièces pour gagner.
        [antidraughts] 10×10. Donnez toutes vos pièces pour gagner.
        [frisian] 10×10. On prend aussi le long des rangées et des colonnes.
       *[other] { $variant }
    }
stems-variant = { $variant ->
        [russian] russe
        [english] anglais
        [international] international polonais
        [brazilian] brésil
        [pool] pool.
        [italian] italien
        [spanish] espagnol portugais
        [czech] tchèque
        [giveaway] qui-perd perd.
        [antidraughts] antidames
        [frisian] frison
       *[other] { $variant }
    }

button-read-as = 🔁 Autres règles
read-as-which = Lire cette partie selon quelles règles ?
read-as-refused = { $game } : la partie est illisible. { $cause }
button-more-variants = Autres jeux
