setup-bot = Партія зі мною
setup-friend = Партія з другом
setup-stranger = Партія із суперником, близьким за рейтингом
setup-level = Рівень
setup-rated = На рейтинг: результат його змінить.
setup-casual = Товариська: рейтинг не зміниться.
setup-which-variant = За якими правилами граємо?
setup-clocks = 5+3 — це по 5 хвилин на партію і ще 3 секунди за кожен зроблений хід.
setup-games = { $games } { $games ->
        [one] партія
        [few] партії
       *[many] партій
    }
button-match-length = Число партій
button-invite = ✉️ Отримати запрошення
button-post-challenge = 📣 Кинути виклик
button-start-looking = 🔎 Почати пошук
button-change = ✏️ Змінити
