## History

live-history-title = История
live-history-none = Здесь будут ваши сыгранные партии.
live-history-none-fit = Таких партий нет.
live-history-play = Сыграть
live-history-search = Поиск по сопернику
live-history-nobody = Соперника с таким именем у вас не было.
live-history-anybody = Показать всех соперников
live-history-any-variant = Все игры
live-history-result = Итог
live-history-any-result = Любой итог
live-history-wins = Победы
live-history-draws = Ничьи
live-history-losses = Поражения
live-history-won = Победа
live-history-drawn = Ничья
live-history-lost = Поражение
live-history-older = Более ранние
live-history-export = Скачать все в PDN
app-history-moves = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }

## Profile

live-profile-none = Сыграйте партию или решите задачу — и здесь появятся ваши рейтинги.
live-profile-people = С людьми
live-profile-bot = С ботом
live-profile-no-rating = Рейтинга пока нет
live-profile-chart = Рейтинг
live-profile-best = Максимум
live-profile-unsettled = Знаком «?» отмечен рейтинг, который ещё не устоялся.
live-profile-opponents = Последние соперники

## Leaderboards

live-top-title = Лучшие игроки
live-top-among = Среди кого
live-top-nobody = Места здесь пока никто не занял.
live-top-unsettled = Пока без места
live-top-list-me = Показывать меня здесь
live-top-opt-in = Этот список видят все пользователи бота, поэтому в нём только те, кто сам захотел.
app-top-opponents = Мои соперники
app-top-club = Моя группа
app-top-club-with = Группа: { $names }
app-top-everybody = Все чаты
