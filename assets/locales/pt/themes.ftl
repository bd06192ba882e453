theme-name = { $theme ->
       *[sacrifice] Sacrifício
        [breakthrough] Rompimento
        [endgame] Final
        [quiet] Lance calmo
        [fork] Ataque duplo
        [kingtrap] Armadilha
        [majority] Maioria
        [turkish] Golpe turco
        [roundtrip] Captura circular
        [opposition] Oposição
    }
theme-words = { $theme ->
       *[sacrifice] sacrifício sacrifícios
        [breakthrough] rompimento rompimentos ruptura
        [endgame] final finais
        [quiet] lance calmo
        [fork] ataque duplo forquilha
        [kingtrap] armadilha armadilhas
        [majority] maioria lei
        [turkish] golpe turco
        [roundtrip] captura circular
        [opposition] oposição
    }
