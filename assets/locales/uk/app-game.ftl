live-hint = Підказка
live-try-move = Спробуйте
live-premove = хід наперед
live-captured = Побито шашок
live-match-points = Набрано очок
live-to-tournament = Турнір
rematch-declined = Суперник відмовляється від реваншу.

live-talk = Чат
live-talk-unread = Чат: нове повідомлення
live-talk-empty = Написане тут побачить лише суперник.
live-talk-write = Повідомлення
live-talk-send = Надіслати
live-talk-sent = Надіслано.
live-talk-you = Ви
live-mute = Заглушити
live-block = Блокувати
live-muted = Повідомлення цього гравця вам не надходять. Про це знаєте лише ви.
live-blocked = Від цього гравця не буде ні повідомлень, ні реваншів, і пошук суперника вас не зведе.
phrase = { $phrase ->
        [good_luck] Хай щастить!
        [well_played] Гарно зіграно!
        [oops] Ой!
        [good_game] Гарна партія!
        [must_go] Мушу йти.
       *[thanks] Дякую!
    }

live-review = Розбір
live-reviewing = Розбираю партію…
live-accuracy = точність
live-turning-points = Переломні моменти
live-own-mistakes = Ваші помилки
live-their-mistakes = Помилки суперника
live-no-own-mistakes = Серед переломних моментів ваших помилок немає.
live-no-mistakes = Ніхто не припустився серйозної помилки.
live-better = Краще
live-show-better = Кращий хід
live-as-played = Як було
live-next-mistake = Наступна помилка
live-to-game = До партії

live-analyses = Аналізи
live-no-analyses = Аналізів ще немає. Почніть новий тут або натисніть «Аналіз» після партії.
live-analyses-kept = Аналіз із вашою назвою, ходом чи нотаткою зберігається, доки ви його не видалите. Решта поступаються місцем новим.
live-analyses-newer = Новіші
live-analyses-older = Давніші
live-new-analysis = Новий аналіз
live-paste-game = Вставити партію
live-paste-what = Партія в записі PDN або позиція в записі FEN
live-detect-variant = Визначити з тексту
live-analysis-name = Назва
live-rename-or-delete = Перейменувати чи видалити
live-really-delete-analysis = Видалити цей аналіз разом із нотатками?
paste-one-game = Партій у цьому тексті: { $count }. Вставляйте по одній.
analysis-name-too-long = У назві може бути до { $most } { $most ->
        [one] знака
       *[other] знаків
    }.
