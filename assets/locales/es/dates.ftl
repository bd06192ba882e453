words-on = el este los
words-today = hoy
words-tomorrow = mañana
words-every = cada todos
bad-date = No sé con certeza qué fecha es “{ $word }”. Escríbela así: viernes, 14 marzo o 2027-03-14.
words-weekday = { $weekday ->
        [1] lunes lun
        [2] martes
        [3] miércoles mié
        [4] jueves jue
        [5] viernes vie
        [6] sábado sábados sáb
       *[7] domingo domingos dom
    }
words-month = { $month ->
        [1] enero ene
        [2] febrero feb
        [3] marzo
        [4] abril abr
        [5] mayo
        [6] junio jun
        [7] julio jul
        [8] agosto ago
        [9] septiembre setiembre sept
        [10] octubre oct
        [11] noviembre nov
       *[12] diciembre dic
    }

day-in-full = { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    } { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
day-in-short = { $weekday ->
        [1] Lun
        [2] Mar
        [3] Mié
        [4] Jue
        [5] Vie
        [6] Sáb
       *[7] Dom
    } { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
