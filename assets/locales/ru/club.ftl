## Партии и рейтинг

no-games-yet = Партий пока нет. Начните первую: /play
games-title = Партии · { $name }
games-state = { $state ->
        [waiting] ⏳ Ход соперника
        [paused] ⏸ На паузе
        [won] 🏆 Победа
        [lost] ❌ Поражение
        [drawn] 🤝 Ничья
       *[turn] ▶️ Ваш ход
    }
games-move = ход { $number }
stats-unrated = без рейтинга { $record }
only-your-own = Я показываю только ваши собственные партии. Другие игроки — в /top.
stats-title = Статистика · { $name }
stats-practice = { $variant }, тренировка
stats-puzzles = 🧩 { $game }, задачи: { $rating }
stats-provisional = ? — рейтинг ещё не устоялся.
stats-opponents = Победы, ничьи и поражения по соперникам
stats-suggestion = { $game }: вам подойдёт уровень { $level }.
top-title = Лучшие в чате · { $game }
top-unsettled = Пока без места
top-empty = Здесь пока никто не попал в список.

## Задачи

puzzle-title = Задача, сложность { $rating }
puzzle-task = { side } начинают и выигрывают
puzzle-right = ✅ Верно. Продолжайте.
puzzle-wrong = Неверно. Попробуйте ещё раз или посмотрите ответ.
puzzle-wrong-in-group = Неверно. Теперь пробуют остальные.
puzzle-one-try = Ваша попытка в этой задаче уже использована.
puzzle-claimed = Вас опередили: верный ход уже сделан. Если за минуту не будет следующего, сможете продолжить вы.
puzzle-answer-later = Дайте подумать остальным. До ответа — { $time }.
puzzle-over = Ответ к этой задаче уже известен. Следующая: /puzzle
puzzle-race = У каждого одна попытка. Кто решит быстрее?
puzzle-solved = ✅ Решено
puzzle-won = 🏆 Решено! Побеждает { $name }
puzzle-answer = Ответ
puzzle-rating = Рейтинг в задачах: { $rating }
button-answer = 👁 Ответ
button-next-puzzle = 🧩 Следующая
