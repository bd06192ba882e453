first-variants = international frisian english

variant = { $variant ->
        [russian] Russisch
        [english] Engels
        [international] Internationaal
        [brazilian] Braziliaans
        [pool] Pool
        [italian] Italiaans
        [spanish] Spaans
        [czech] Tsjechisch
        [giveaway] Weggeefdammen
        [antidraughts] Antidammen
        [frisian] Fries
       *[other] { $variant }
    }
game-name = { $variant ->
        [russian] Russisch dammen
        [english] Engels dammen
        [international] Internationaal dammen
        [brazilian] Braziliaans dammen
        [pool] Pool
        [italian] Italiaans dammen
        [spanish] Spaans dammen
        [czech] Tsjechisch dammen
        [giveaway] Weggeefdammen
        [antidraughts] Antidammen
        [frisian] Fries dammen
       *[other] { $variant }
    }
variant-in-brief = { $variant ->
        [russian] 8×8. Schijven slaan ook achteruit, en de dam gaat ver.
        [english] 8×8, ook wel checkers. De dam gaat één veld ver.
        [international] 10×10, het gewone dammen. Meerslag gaat voor.
        [brazilian] De internationale regels op het bord van 8×8.
        [pool] 8×8. Als Russisch, maar een schijf wordt pas dam waar de slag eindigt.
        [italian] 8×8. De dam gaat één veld ver, en een schijf kan geen dam slaan.
        [spanish] 8×8, ook wel Portugees. De dam gaat ver, en meerslag gaat voor.
        [czech] 8×8. Schijven slaan alleen vooruit. De dam gaat ver, en damslag gaat voor.
        [giveaway] 8×8. Wie alle stukken weggeeft, wint.
        [antidraughts] 10×10. Wie alle stukken weggeeft, wint.
        [frisian] 10×10. Je slaat ook horizontaal en verticaal.
       *[other] { $variant }
    }
stems-variant = { $variant ->
        [russian] russisch
        [english] engels amerikaans
        [international] internationa
        [brazilian] braziliaans
        [pool] pool.
        [italian] italiaans
        [spanish] spaans portugees
        [czech] tsjech
        [giveaway] weggeef weggeven
        [antidraughts] antidam
        [frisian] fries frysk
       *[other] { $variant }
    }

button-read-as = 🔁 Andere regels
read-as-which = Volgens welke regels lees ik deze partij?
read-as-refused = Dit is niet te lezen als { $game }. { $cause }
button-more-variants = Meer soorten
