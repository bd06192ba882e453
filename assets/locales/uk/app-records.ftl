live-history-title = Історія
live-history-none = Тут будуть ваші зіграні партії.
live-history-none-fit = Таких партій немає.
live-history-play = Зіграти
live-history-search = Пошук за суперником
live-history-nobody = Суперника з таким ім’ям у вас не було.
live-history-anybody = Показати всіх суперників
live-history-any-variant = Усі ігри
live-history-result = Результат
live-history-any-result = Усі результати
live-history-wins = Перемоги
live-history-draws = Нічиї
live-history-losses = Поразки
live-history-won = Перемога
live-history-drawn = Нічия
live-history-lost = Поразка
live-history-older = Давніші
live-history-export = Завантажити всі в PDN
app-history-moves = { $count } { $count ->
        [one] хід
        [few] ходи
       *[many] ходів
    }

live-profile-none = Зіграйте партію або розв’яжіть задачу — і тут з’являться ваші рейтинги.
live-profile-people = З людьми
live-profile-bot = З ботом
live-profile-no-rating = Рейтингу ще немає
live-profile-chart = Рейтинг
live-profile-best = Найвищий
live-profile-unsettled = Знак «?» означає, що рейтинг ще не усталився.
live-profile-opponents = Останні суперники

live-top-title = Лідери
live-top-among = Серед кого
live-top-nobody = Тут іще ніхто не посів місця.
live-top-unsettled = Ще без місця
live-top-list-me = Показувати мене тут
live-top-opt-in = Цей список бачать усі користувачі бота, тож у ньому лише ті, хто сам захотів.
app-top-opponents = Мої суперники
app-top-club = Моя група
app-top-club-with = Група: { $names }
app-top-everybody = Усі чати
