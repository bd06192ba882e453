theme-name = { $theme ->
       *[sacrifice] Qurbon
        [breakthrough] Yorib oʻtish
        [endgame] Endshpil
        [quiet] Tinch yurish
        [fork] Ayri
        [kingtrap] Damka tutish
        [majority] Koʻpchilik qoidasi
        [turkish] Turkcha zarba
        [roundtrip] Aylanma urish
        [opposition] Oppozitsiya
    }
theme-words = { $theme ->
       *[sacrifice] qurbon qurbonlik
        [breakthrough] yorib oʻtish
        [endgame] endshpil
        [quiet] tinch yurish
        [fork] ayri lyubki vilka
        [kingtrap] damka damkani tutish tuzoq
        [majority] koʻpchilik qoidasi
        [turkish] turkcha turk zarba zarbasi
        [roundtrip] aylanma urish
        [opposition] oppozitsiya
    }
