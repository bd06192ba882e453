first-variants = spanish international english
variant = { $variant ->
        [russian] Rusas
        [english] Inglesas
        [international] Internacionales
        [brazilian] Brasileñas
        [pool] Pool
        [italian] Italianas
        [spanish] Españolas
        [czech] Checas
        [giveaway] Ganapierde
        [antidraughts] Antidamas
        [frisian] Frisonas
       *[other] { $variant }
    }
game-name = { $variant ->
        [russian] Damas rusas
        [english] Damas inglesas
        [international] Damas internacionales
        [brazilian] Damas brasileñas
        [pool] Damas pool
        [italian] Damas italianas
        [spanish] Damas españolas
        [czech] Damas checas
        [giveaway] Damas ganapierde
        [antidraughts] Antidamas
        [frisian] Damas frisonas
       *[other] { $variant }
    }
variant-in-brief = { $variant ->
        [russian] 8×8. La ficha también captura hacia atrás, y la dama vuela.
        [english] 8×8, también llamadas checkers. La dama mueve una casilla.
        [international] 10×10. Hay que capturar el máximo de piezas.
        [brazilian] Las reglas internacionales en el tablero de 8×8.
        [pool] 8×8. Como las rusas, pero solo se corona donde termina la captura.
        [italian] 8×8. La dama mueve una casilla, y la ficha no captura damas.
        [spanish] 8×8, también llamadas portuguesas. La dama vuela y hay que capturar el máximo.
        [czech] 8×8. La ficha solo captura hacia delante; la dama vuela y captura primero.
        [giveaway] 8×8. Entrega todas tus piezas para ganar.
        [antidraughts] 10×10. Entrega todas tus piezas para ganar.
        [frisian] 10×10. También se captura por filas y columnas.
       *[other] { $variant }
    }
stems-variant = { $variant ->
        [russian] rusa ruso
        [english] ingles american
        [international] internacion polaca
        [brazilian] brasil
        [pool] pool.
        [italian] italian
        [spanish] español portugu
        [czech] checa checo
        [giveaway] ganapierde gana-pierde
        [antidraughts] antidama
        [frisian] frison frisia
       *[other] { $variant }
    }
button-read-as = 🔁 Otras reglas
read-as-which = ¿Con qué reglas leo esta partida?
read-as-refused = No se puede leer como { $game }. { $cause }
button-more-variants = Más juegos
