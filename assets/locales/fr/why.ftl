why-white = aux Blancs
why-black = aux Noirs
why-number = { $count ->
        [1] { $noun ->
            [pieces] une
           *[men] un
        }
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $count }
    }
why-men = { $count ->
        [one] { $number } pion
       *[other] { $number } pions
    }
why-pieces = { $count ->
        [one] { $number } pièce
       *[other] { $number } pièces
    }

why-lets-win = { $how ->
       *[take] Cela permet { $side } de prendre toutes les pièces.
        [block] Cela permet { $side } de bloquer l’adversaire.
        [give] Cela permet { $side } de donner toutes leurs pièces, et donc de gagner.
        [stuck] Cela permet { $side } de n’avoir plus de coup, et donc de gagner.
    }
why-lets-take = { $crowns ->
        [yes] Cela permet { $side } de gagner { $won } et de passer à dame.
       *[no] Cela permet { $side } de gagner { $won }.
    }
why-lets-trade = { $crowns ->
        [yes] Cela permet { $side } de donner { $given }, d’en prendre { $taken } et de passer à dame.
       *[no] Cela permet { $side } de donner { $given } pour en prendre { $taken }.
    }
why-lets-catch = { $count ->
        [0] Cela permet { $side } de prendre une dame.
       *[other] Cela permet { $side } de prendre une dame contre { $given }.
    }
why-lets-crown = Cela permet { $side } de passer à dame.
why-lets-break = Cela permet { $side } de donner { $given } pour percer et passer à dame.

why-idea-win = { $how ->
       *[take] L’idée est de prendre toutes les pièces.
        [block] L’idée est de bloquer l’adversaire.
        [give] L’idée est de donner toutes ses pièces.
        [stuck] L’idée est de n’avoir plus de coup, ce qui gagne.
    }
why-idea-take = { $crowns ->
        [yes] L’idée est de gagner { $won } et de passer à dame.
       *[no] L’idée est de gagner { $won }.
    }
why-idea-trade = { $crowns ->
        [yes] L’idée est de donner { $given }, d’en prendre { $taken } et de passer à dame.
       *[no] L’idée est de donner { $given } pour en prendre { $taken }.
    }
why-idea-catch = { $count ->
        [0] L’idée est de prendre une dame.
       *[other] L’idée est de prendre une dame contre { $given }.
    }
why-idea-crown = L’idée est de passer à dame.
why-idea-break = L’idée est de donner { $given } pour percer et passer à dame.

why-motif = { $motif ->
        [turkish] C’est un coup turc : la dame est arrêtée par une pièce qu’elle a déjà sautée.
        [round] La rafle fait le tour et finit là où elle a commencé.
        [opposition] L’opposition décide : celui qui doit jouer perd.
        [majority] Cela marche grâce à la prise majoritaire.
        [trap] Une dame est prise au piège.
       *[fork] Une pièce en attaque deux à la fois.
    }
why-king-too = Une dame est parmi les pièces prises.
why-trapped = Le pion en { $square } ne peut pas s’échapper.

why-hint = { $idea ->
        [give] Cherchez comment donner toutes vos pièces.
        [stuck] Cherchez comment n’avoir plus de coup.
        [opposition] Prenez l’opposition : faites face à l’autre pion quand il doit jouer.
        [block] Cherchez comment bloquer votre adversaire.
        [king] Cherchez comment prendre une dame.
        [breakthrough] Cherchez une percée : donnez pour passer à dame.
        [crown] Cherchez un passage à dame.
        [combination] Cherchez une combinaison : donnez d’abord, prenez ensuite.
        [finish] Cherchez comment prendre toutes les pièces.
        [fork] Cherchez comment attaquer deux pièces à la fois.
       *[piece] Cherchez comment gagner une pièce.
    }
why-first-hint = 💡 { $idea } L’indice suivant montre le coup.

review-missed = Une occasion manquée. { $idea }
review-ask = Trouvez un meilleur coup.
review-same-move = C’est le coup de la partie. Trouvez mieux.
review-not-better = Ce n’est pas ça. Essayez un autre coup.
review-found = Oui, c’est le meilleur coup.
review-found-another = Oui, cela vaut à peu près le meilleur coup.
button-find-better = 🔍 Trouver mieux
button-show-better = 💡 Le montrer
live-replay-refutation = Revoir ce que permet ce coup
