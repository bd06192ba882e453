why-white = las blancas
why-black = las negras
why-number = { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $count }
    }
why-men = { $count ->
        [one] { $number } ficha
       *[other] { $number } fichas
    }
why-pieces = { $count ->
        [one] { $number } pieza
       *[other] { $number } piezas
    }

why-lets-win = { $how ->
       *[take] Esto permite a { $side } capturar todas las piezas.
        [block] Esto permite a { $side } dejar al rival sin jugadas.
        [give] Esto permite a { $side } entregar todas sus piezas y ganar.
        [stuck] Esto permite a { $side } quedarse sin jugadas y ganar.
    }
why-lets-take = { $crowns ->
        [yes] Esto permite a { $side } ganar { $won } y coronar.
       *[no] Esto permite a { $side } ganar { $won }.
    }
why-lets-trade = { $crowns ->
        [yes] Esto permite a { $side } entregar { $given }, capturar { $taken } y coronar.
       *[no] Esto permite a { $side } entregar { $given } y capturar { $taken }.
    }
why-lets-catch = { $count ->
        [0] Esto permite a { $side } ganar una dama.
       *[other] Esto permite a { $side } ganar una dama por { $given }.
    }
why-lets-crown = Esto permite a { $side } coronar.
why-lets-break = Esto permite a { $side } entregar { $given } para abrirse paso y coronar.

why-idea-win = { $how ->
       *[take] La idea es capturar todas las piezas.
        [block] La idea es dejar al rival sin jugadas.
        [give] La idea es entregar todas las piezas.
        [stuck] La idea es quedarse sin jugadas, y así ganar.
    }
why-idea-take = { $crowns ->
        [yes] La idea es ganar { $won } y coronar.
       *[no] La idea es ganar { $won }.
    }
why-idea-trade = { $crowns ->
        [yes] La idea es entregar { $given }, capturar { $taken } y coronar.
       *[no] La idea es entregar { $given } y capturar { $taken }.
    }
why-idea-catch = { $count ->
        [0] La idea es ganar una dama.
       *[other] La idea es ganar una dama por { $given }.
    }
why-idea-crown = La idea es coronar.
why-idea-break = La idea es entregar { $given } para abrirse paso y coronar.

why-motif = { $motif ->
        [turkish] Es el golpe turco: a la dama la frena una pieza que ya saltó.
        [round] La captura da la vuelta y termina donde empezó.
        [opposition] Decide la oposición: pierde quien tiene que mover.
        [majority] Funciona porque es obligatoria la captura mayor.
        [trap] Una dama queda encerrada.
       *[fork] Una pieza ataca a dos a la vez.
    }
why-king-too = Entre las capturadas hay una dama.
why-trapped = La ficha de { $square } no tiene escapatoria.

why-hint = { $idea ->
        [give] Busca cómo entregar todas tus piezas.
        [stuck] Busca cómo quedarte sin jugadas.
        [opposition] Gana la oposición: ponte frente a la otra ficha cuando le toque mover.
        [block] Busca cómo dejar a tu rival sin jugadas.
        [king] Busca cómo atrapar una dama.
        [breakthrough] Busca una ruptura: entrega algo para coronar.
        [crown] Busca un camino para coronar.
        [combination] Busca una combinación: primero entrega, luego captura.
        [finish] Busca cómo capturar todas las piezas.
        [fork] Busca cómo atacar dos piezas a la vez.
       *[piece] Busca cómo ganar una pieza.
    }
why-first-hint = 💡 { $idea } Otra pista muestra la jugada.

review-missed = Aquí se escapa una ocasión. { $idea }
review-ask = Encuentra una jugada mejor.
review-same-move = Esa es la jugada de la partida. Busca una mejor.
review-not-better = No es esa. Prueba otra jugada.
review-found = Sí, esa es la mejor jugada.
review-found-another = Sí, esa es casi tan buena como la mejor.
button-find-better = 🔍 Buscar una mejor
button-show-better = 💡 Mostrarla
live-replay-refutation = Ver de nuevo qué permite la jugada
