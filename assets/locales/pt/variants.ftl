first-variants = brazilian international english
variant = { $variant ->
        [russian] Russas
        [english] Inglesas
        [international] Internacionais
        [brazilian] Brasileiras
        [pool] Pool
        [italian] Italianas
        [spanish] Espanholas
        [czech] Tchecas
        [giveaway] Perde-ganha
        [antidraughts] Antidamas
        [frisian] Frísias
       *[other] { $variant }
    }
game-name = { $variant ->
        [russian] Damas russas
        [english] Damas inglesas
        [international] Damas internacionais
        [brazilian] Damas brasileiras
        [pool] Damas pool
        [italian] Damas italianas
        [spanish] Damas espanholas
        [czech] Damas tchecas
        [giveaway] Damas perde-ganha
        [antidraughts] Antidamas
        [frisian] Damas frísias
       *[other] { $variant }
    }
variant-in-brief = { $variant ->
        [russian] 8×8. A pedra também captura para trás, e a dama anda longe.
        [english] 8×8, o checkers. A dama anda uma casa.
        [international] 10×10. É obrigatório capturar o máximo de peças.
        [brazilian] As regras internacionais no tabuleiro 8×8.
        [pool] 8×8. Como as russas, mas a pedra só vira dama onde a captura termina.
        [italian] 8×8. A dama anda uma casa, e a pedra não captura dama.
        [spanish] 8×8, ou portuguesas. A dama anda longe, e vale a lei da maioria.
        [czech] 8×8. A pedra só captura para a frente; a dama anda longe e captura primeiro.
        [giveaway] 8×8. Ganha quem entregar todas as peças.
        [antidraughts] 10×10. Ganha quem entregar todas as peças.
        [frisian] 10×10. Também se captura na horizontal e na vertical.
       *[other] { $variant }
    }
stems-variant = { $variant ->
        [russian] russa russo
        [english] ingles american
        [international] internacion
        [brazilian] brasil
        [pool] pool.
        [italian] italian
        [spanish] espanh portugu
        [czech] tchec checa checo
        [giveaway] perde-ganha perdeganha
        [antidraughts] antidama
        [frisian] frísi
       *[other] { $variant }
    }
button-read-as = 🔁 Outras regras
read-as-which = Ler esta partida com quais regras?
read-as-refused = Não dá para ler como { $game }. { $cause }
button-more-variants = Mais jogos
