no-games-yet = Партій ще немає. Почніть першу: /play
games-title = Партії · { $name }
games-state = { $state ->
        [waiting] ⏳ Хід суперника
        [paused] ⏸ На паузі
        [won] 🏆 Перемога
        [lost] ❌ Поразка
        [drawn] 🤝 Нічия
       *[turn] ▶️ Ваш хід
    }
games-move = хід { $number }
stats-unrated = без рейтингу { $record }
only-your-own = Я показую лише ваші власні партії. Інші гравці — у /top.
stats-title = Статистика · { $name }
stats-practice = { $variant }, тренування
stats-puzzles = 🧩 { $game }, задачі: { $rating }
stats-provisional = ? — рейтинг ще не усталився.
stats-opponents = Перемоги, нічиї та поразки з кожним суперником
stats-suggestion = { $game }: вам підійде рівень { $level }.
top-title = Найкращі в чаті · { $game }
top-unsettled = Ще без місця
top-empty = Тут іще ніхто не посів місця.

puzzle-title = Задача, складність { $rating }
puzzle-task = { side } починають і виграють
puzzle-right = ✅ Правильно. Грайте далі.
puzzle-wrong = Не так. Спробуйте ще раз або подивіться розв’язок.
puzzle-wrong-in-group = Не так. Тепер пробують інші.
puzzle-one-try = Свою спробу в цій задачі ви вже використали.
puzzle-claimed = Хтось уже знайшов перший хід і має хвилину на наступний.
puzzle-answer-later = Дайте подумати іншим. До розв’язку — { $time }.
puzzle-over = Цю задачу завершено. Наступна: /puzzle
puzzle-race = У кожного одна спроба. Хто розв’яже швидше?
puzzle-solved = ✅ Розв’язано
puzzle-won = 🏆 Розв’язано! Перемагає { $name }
puzzle-answer = Розв’язок
puzzle-rating = Рейтинг у задачах: { $rating }
button-answer = 👁 Розв’язок
button-next-puzzle = 🧩 Наступна
