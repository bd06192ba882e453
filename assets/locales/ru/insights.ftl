## Выводы: что партии говорят об игре человека.

live-insights-title = Выводы
live-insights-next = Что тренировать
button-insights = 💡 Выводы
button-insights-again = 🔄 Обновить
insights-title = Выводы: { $name }
insights-too-few = Судить пока рано. Нужно хотя бы { $fewest } законченных партий в одну игру, а у вас { $games }.
insights-basis = { $game }: { $games ->
        [one] { $games } последняя партия.
        [few] { $games } последние партии.
       *[other] { $games } последних партий.
    }
insights-waiting = { $games ->
        [one] Ещё { $games } партия ждёт разбора.
        [few] Ещё { $games } партии ждут разбора.
       *[other] Ещё { $games } партий ждут разбора.
    }
insights-advice = { $kind ->
        [speed] Вас подводит время. Учитесь находить ход быстро.
        [endings] Чаще всего вы ошибаетесь в эндшпиле.
        [theme] Вы часто не замечаете комбинации на тему «{ $theme }».
       *[combinations] Ошибки у вас разные. Держите форму, решая задачи.
    }
button-insights-advice = { $kind ->
        [speed] Задачи на три минуты
        [endings] Тренировать окончания
        [theme] Задачи: { $theme }
       *[combinations] Решить задачу
    }
insights-by-phase = Ошибки по стадиям
insights-by-theme = Упущенные и пропущенные удары
insights-by-clock = Ошибки и время
insights-by-colour = Очки по цвету
insights-by-opening = Очки по первому ходу
insights-by-variant = Очки по играм
insights-percent = { $percent }%
insights-of-moves = { $mistakes } на { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
insights-phase = { $phase ->
       *[opening] Дебют
        [middlegame] Середина игры
        [endgame] Эндшпиль
    }
insights-own-opening = С ходом { $first }
insights-met-opening = Против { $first }
insights-calm = Когда время есть
insights-hurried = В цейтноте
insights-lost-on-time = Поражений по времени
