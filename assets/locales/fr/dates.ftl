words-on = le ce
words-today = aujourd’hui
words-tomorrow = demain
words-every = chaque
bad-date = « { $word } » n’est pas une date sûre. Écrivez vendredi, 14 mars ou 2027-03-14.
words-weekday = { $weekday ->
        [1] lundi lun
        [2] mardi
        [3] mercredi mer
        [4] jeudi
        [5] vendredi ven
        [6] samedi sam
       *[7] dimanche dim
    }
words-month = { $month ->
        [1] janvier janv
        [2] février févr
        [3] mars
        [4] avril avr
        [5] mai
        [6] juin
        [7] juillet juil
        [8] août
        [9] septembre sept
        [10] octobre
        [11] novembre
       *[12] décembre
    }

day-in-full = { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
day-in-short = { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    } { $day } { $month ->
        [1] janv
        [2] févr
        [3] mars
        [4] avr
        [5] mai
        [6] juin
        [7] juil
        [8] août
        [9] sept
        [10] oct
        [11] nov
       *[12] déc
    }
