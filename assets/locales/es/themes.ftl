theme-name = { $theme ->
       *[sacrifice] Sacrificio
        [breakthrough] Ruptura
        [endgame] Final
        [quiet] Jugada tranquila
        [fork] Ataque doble
        [kingtrap] Encierro
        [majority] Cantidad
        [turkish] Golpe turco
        [roundtrip] Captura circular
        [opposition] Oposición
    }
theme-words = { $theme ->
       *[sacrifice] sacrificio sacrificios
        [breakthrough] ruptura rupturas
        [endgame] final finales
        [quiet] jugada tranquila
        [fork] ataque doble horquilla
        [kingtrap] encierro trampa
        [majority] cantidad ley mayoría
        [turkish] golpe turco
        [roundtrip] captura circular
        [opposition] oposición
    }
