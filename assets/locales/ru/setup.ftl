## Выбор условий партии

setup-bot = Партия со мной
setup-friend = Партия с другом
setup-stranger = Партия с соперником, близким по рейтингу
setup-level = Уровень
setup-rated = На рейтинг: результат его изменит.
setup-casual = Товарищеская: рейтинг не изменится.
setup-which-variant = По каким правилам играем?
setup-clocks = 5+3 — это по 5 минут на партию и ещё 3 секунды за каждый сделанный ход.
setup-games = { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }
button-match-length = Число партий
button-invite = ✉️ Получить приглашение
button-post-challenge = 📣 Бросить вызов
button-start-looking = 🔎 Начать поиск
button-change = ✏️ Изменить
