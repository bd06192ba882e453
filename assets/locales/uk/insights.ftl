live-insights-title = Висновки
live-insights-next = Що тренувати
button-insights = 💡 Висновки
button-insights-again = 🔄 Оновити
insights-title = Висновки: { $name }
insights-too-few = Ще зарано судити. Треба зіграти хоча б { $fewest } { $fewest ->
        [one] партію
        [few] партії
       *[many] партій
    } в один вид шашок, а у вас { $games }.
insights-basis = { $game }: { $games } { $games ->
        [one] остання партія
        [few] останні партії
       *[many] останніх партій
    }.
insights-waiting = Ще { $games } { $games ->
        [one] партія чекає
        [few] партії чекають
       *[many] партій чекають
    } на розбір.
insights-advice = { $kind ->
        [speed] Вас підводить час. Учіться знаходити хід швидко.
        [endings] Найчастіше ви помиляєтеся в ендшпілі.
        [theme] Ви часто не помічаєте комбінацій на тему «{ $theme }».
       *[combinations] Помилки у вас різні. Тримайте форму, розв’язуючи задачі.
    }
button-insights-advice = { $kind ->
        [speed] Забіг на 3 хвилини
        [endings] Тренувати закінчення
        [theme] Задачі: { $theme }
       *[combinations] Розв’язати задачу
    }
insights-by-phase = Помилки за стадіями
insights-by-theme = Непомічені й пропущені удари
insights-by-clock = Помилки й час
insights-by-colour = Очки за кольором
insights-by-opening = Очки за першим ходом
insights-by-variant = Очки за видом шашок
insights-percent = { $percent }%
insights-of-moves = { $mistakes } на { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[many] ходів
    }
insights-phase = { $phase ->
       *[opening] Дебют
        [middlegame] Середина гри
        [endgame] Ендшпіль
    }
insights-own-opening = З ходом { $first }
insights-met-opening = Проти { $first }
insights-calm = Коли є час
insights-hurried = У цейтноті
insights-lost-on-time = Поразок за часом
