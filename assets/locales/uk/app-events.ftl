live-tour-list = Турніри
live-tour-new = Новий турнір
live-tour-none = Турнірів ще немає. Створіть свій і надішліть друзям посилання.
live-tour-none-for-guest = Турнірів ще немає. Записатися на турнір можна за його посиланням.
live-tour-yours = Ваші
live-tour-of-clubs = У ваших клубах
live-tour-past = Минулі
live-tour-about-clubs = Турніри групи видно тут, якщо ви користувалися в ній ботом протягом останніх 30 днів.
app-tour-players = { $count } { $count ->
        [one] гравець
        [few] гравці
       *[many] гравців
    }

live-tour-format = Система
live-tour-swiss = Швейцарка
live-tour-arena = Арена
live-tour-round-robin = Колова
live-tour-about-swiss = Кілька турів: зустрічаються ті, у кого приблизно порівну очок.
live-tour-about-arena = Скільки партій устигнете, доки не мине час.
live-tour-about-round-robin = Кожен грає з кожним один раз.
live-tour-clock = Час
live-tour-rounds = Тури
live-tour-length = Тривалість
live-tour-usual-length = Авто
live-tour-rated = На рейтинг
live-tour-ballot = Дебюти за жеребом, дві партії в турі
live-tour-starting-time = Початок
live-tour-create = Створити
live-tour-change = Змінити умови
app-tour-bad-time = Не вдалося розпізнати час або часовий пояс пристрою. Не вказуйте часу й почніть турнір самі.

app-tour-title = { $format ->
        [round-robin] Коловий турнір
        [arena] Арена
        [team] Командний матч
       *[swiss] Швейцарка
    }
app-tour-you-are-in = Ви в турнірі. Не закривайте застосунок: наступна партія відкриється сама.
app-tour-you-are-out = Ви вибули: вийшли самі або не почали партії. Щоб повернутися, натисніть «Грати».
app-tour-game-waits = Партія почнеться, коли ви й суперник дограєте інші партії з годинником.
app-tour-by-invitation = Запис — за посиланням від організатора.
live-tour-join = Грати
live-tour-start = Почати турнір
live-tour-needs-two = Почати можна, коли буде хоча б двоє гравців.
live-tour-your-game = До вашої партії
live-tour-invite = За цим посиланням запишеться будь-хто
live-tour-show = Показати
live-tour-boards = Дошки
live-tour-standings = Таблиця
live-tour-games = Партії
live-tour-players = Учасники
live-tour-nobody = Учасників немає.
live-tour-you = ви
live-tour-no-boards = Зараз ніхто не грає. Нові партії з’являться тут.
live-tour-place = Місце
live-tour-player = Гравець
live-tour-points = Очки
live-tour-points-short = О
live-tour-out = поза грою
live-tour-ties = Перемога — 2 очки, нічия — 1. Якщо порівну:
live-tour-round = Тур
live-tour-page = Сторінка
live-tour-earlier = Раніше
live-tour-later = Пізніше
live-tour-playing = триває
live-tour-bye = без пари
live-tour-first-game = Їхня перша партія
live-tour-no-rounds = Пар ще немає.
live-tour-unplayed = Зірочкою позначено очки, здобуті без гри.

live-tour-leave = Вийти
live-tour-really-leave = Вийти з турніру?
live-tour-about-leaving = Результати збережуться, розпочату партію буде зараховано. Можна буде повернутися.
live-tour-manage = Організаторові
live-tour-for-admins = Ви адмін групи цього турніру? Надішліть там /club — і протягом години зможете керувати ним тут.
live-tour-remove = Виключити гравця
live-tour-remove-whom = Кого виключити?
live-tour-really-remove = Виключити цього гравця?
live-tour-about-removing = Результати збережуться, розпочату партію дограють. Повернутися в турнір буде неможливо.
live-tour-remove-yes = Так, виключити
live-tour-cancel = Скасувати турнір
live-tour-really-cancel = Скасувати турнір для всіх?
live-tour-about-cancelling = Розпочаті партії триватимуть як звичайні.
live-tour-cancel-yes = Так, скасувати
