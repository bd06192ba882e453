words-on = na nesta neste em
words-today = hoje
words-tomorrow = amanhã
words-every = toda todo todas todos cada
bad-date = Não sei ao certo que data é “{ $word }”. Escreva assim: sexta, 14 março ou 2027-03-14.
words-weekday = { $weekday ->
        [1] segunda segunda-feira segundas
        [2] terça terça-feira terças ter
        [3] quarta quarta-feira quartas qua
        [4] quinta quinta-feira quintas qui
        [5] sexta sexta-feira sextas sex
        [6] sábado sábados sáb
       *[7] domingo domingos dom
    }
words-month = { $month ->
        [1] janeiro jan
        [2] fevereiro fev
        [3] março mar
        [4] abril abr
        [5] maio mai
        [6] junho jun
        [7] julho jul
        [8] agosto ago
        [9] setembro set
        [10] outubro out
        [11] novembro nov
       *[12] dezembro dez
    }

day-in-full = { $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }, { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
day-in-short = { $weekday ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    } { $day } { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
