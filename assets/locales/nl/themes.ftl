theme-name = { $theme ->
       *[sacrifice] Offer
        [breakthrough] Doorbraak
        [endgame] Eindspel
        [quiet] Stille zet
        [fork] Dubbele aanval
        [kingtrap] Damvangst
        [majority] Meerslag
        [turkish] Turkse slag
        [roundtrip] Rondslag
        [opposition] Oppositie
    }
theme-words = { $theme ->
       *[sacrifice] offer offers
        [breakthrough] doorbraak doorbraken
        [endgame] eindspel eindspelen
        [quiet] stille zet
        [fork] dubbele aanval vork
        [kingtrap] damvangst vangstelling
        [majority] meerslag meerslagregel
        [turkish] turkse slag
        [roundtrip] rondslag
        [opposition] oppositie
    }
