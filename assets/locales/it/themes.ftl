theme-name = { $theme ->
       *[sacrifice] Sacrificio
        [breakthrough] Sfondamento
        [endgame] Finale
        [quiet] Mossa tranquilla
        [fork] Forchetta
        [kingtrap] Trappola
        [majority] Presa maggiore
        [turkish] Tiro turco
        [roundtrip] Giro completo
        [opposition] Opposizione
    }
theme-words = { $theme ->
       *[sacrifice] sacrificio sacrifici
        [breakthrough] sfondamento sfondamenti
        [endgame] finale finali
        [quiet] mossa tranquilla
        [fork] forchetta
        [kingtrap] trappola trappole
        [majority] presa maggiore maggioranza
        [turkish] tiro colpo turco
        [roundtrip] giro completo
        [opposition] opposizione
    }
