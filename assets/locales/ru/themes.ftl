## Темы задач.

theme-name = { $theme ->
       *[sacrifice] Жертва
        [breakthrough] Прорыв
        [endgame] Эндшпиль
        [quiet] Тихий ход
        [fork] Любки
        [kingtrap] Ловля дамки
        [majority] Правило большинства
        [turkish] Турецкий удар
        [roundtrip] Круговое взятие
        [opposition] Оппозиция
    }
theme-words = { $theme ->
       *[sacrifice] жертва жертвы жертву
        [breakthrough] прорыв прорывы
        [endgame] эндшпиль
        [quiet] тихий ход
        [fork] любки вилка
        [kingtrap] ловля дамки
        [majority] правило большинства большинство
        [turkish] турецкий удар
        [roundtrip] круговое взятие
        [opposition] оппозиция
    }
