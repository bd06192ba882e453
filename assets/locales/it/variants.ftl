first-variants = italian international english

variant = { $variant ->
        [russian] Russa
        [english] Inglese
        [international] Internazionale
        [brazilian] Brasiliana
        [pool] Pool
        [italian] Italiana
        [spanish] Spagnola
        [czech] Ceca
        [giveaway] Vinciperdi
        [antidraughts] Antidama
        [frisian] Frisone
       *[other] { $variant }
    }
game-name = { $variant ->
        [russian] Dama russa
        [english] Dama inglese
        [international] Dama internazionale
        [brazilian] Dama brasiliana
        [pool] Dama pool
        [italian] Dama italiana
        [spanish] Dama spagnola
        [czech] Dama ceca
        [giveaway] Vinciperdi
        [antidraughts] Antidama
        [frisian] Dama frisone
       *[other] { $variant }
    }
variant-in-brief = { $variant ->
        [russian] 8×8. La pedina prende anche all’indietro, e la dama vola.
        [english] 8×8, detta anche checkers. La dama muove di una casella.
        [international] 10×10. Devi prendere più pezzi che puoi.
        [brazilian] Le regole internazionali sulla damiera 8×8.
        [pool] 8×8. Come la russa, ma si va a dama solo a presa finita.
        [italian] 8×8. La dama muove di una casella, e la pedina non può prenderla.
        [spanish] 8×8, detta anche portoghese. La dama vola, e devi prendere il massimo.
        [czech] 8×8. La pedina prende solo in avanti; la dama vola e prende per prima.
        [giveaway] 8×8. Vince chi cede tutti i suoi pezzi.
        [antidraughts] 10×10. Vince chi cede tutti i suoi pezzi.
        [frisian] 10×10. Si prende anche lungo righe e colonne.
       *[other] { $variant }
    }
stems-variant = { $variant ->
        [russian] russa
        [english] ingles
        [international] internazional polacc
        [brazilian] brasilian
        [pool] pool.
        [italian] italian
        [spanish] spagnol portoghes
        [czech] ceca.
        [giveaway] vinciperdi perdere
        [antidraughts] antidama
        [frisian] frison
       *[other] { $variant }
    }

button-read-as = 🔁 Altre regole
read-as-which = Con quali regole leggo questa partita?
read-as-refused = Non si legge come { $game }. { $cause }
button-more-variants = Altri giochi
