theme-name = { $theme ->
       *[sacrifice] Жертва
        [breakthrough] Прорив
        [endgame] Ендшпіль
        [quiet] Тихий хід
        [fork] Любки
        [kingtrap] Ловля дамки
        [majority] Правило більшості
        [turkish] Турецький удар
        [roundtrip] Кругове взяття
        [opposition] Опозиція
    }
theme-words = { $theme ->
       *[sacrifice] жертва жертви жертву
        [breakthrough] прорив прориви
        [endgame] ендшпіль ендшпілі
        [quiet] тихий хід
        [fork] любки вилка
        [kingtrap] ловля дамки пастка
        [majority] правило більшості більшість
        [turkish] турецький удар
        [roundtrip] кругове взяття
        [opposition] опозиція
    }
