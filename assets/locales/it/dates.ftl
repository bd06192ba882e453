words-on = il di
words-today = oggi stasera
words-tomorrow = domani
words-every = ogni
bad-date = «{ $word }» non è una data chiara. Scrivila così: venerdì, 14 marzo o 2027-03-14.
words-weekday = { $weekday ->
        [1] lunedì lun
        [2] martedì
        [3] mercoledì mer
        [4] giovedì gio
        [5] venerdì ven
        [6] sabato sab
       *[7] domenica dom
    }
words-month = { $month ->
        [1] gennaio gen
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio mag
        [6] giugno giu
        [7] luglio lug
        [8] agosto ago
        [9] settembre set
        [10] ottobre ott
        [11] novembre
       *[12] dicembre dic
    }

day-in-full = { $weekday ->
        [1] lunedì
        [2] martedì
        [3] mercoledì
        [4] giovedì
        [5] venerdì
        [6] sabato
       *[7] domenica
    } { $day } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    }
day-in-short = { $weekday ->
        [1] lun
        [2] mar
        [3] mer
        [4] gio
        [5] ven
        [6] sab
       *[7] dom
    } { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    }
