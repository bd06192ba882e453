theme-name = { $theme ->
       *[sacrifice] Sacrifice
        [breakthrough] Percée
        [endgame] Finale
        [quiet] Préparation
        [fork] Lunette
        [kingtrap] Piège
        [majority] Prise majoritaire
        [turkish] Coup turc
        [roundtrip] Rafle circulaire
        [opposition] Opposition
    }
theme-words = { $theme ->
       *[sacrifice] sacrifice
        [breakthrough] percée percées passage
        [endgame] finale finales
        [quiet] préparation calme
        [fork] lunette lunettes fourchette
        [kingtrap] piège pièges
        [majority] prise majoritaire majorité
        [turkish] coup turc
        [roundtrip] rafle circulaire
        [opposition] opposition
    }
