guest-name = Гість { $name }
guest-erased = Гість
guest-link = Або в будь-якому браузері, без акаунта:

guests-members-only = Гостям це недоступно. Відкрийте бота в месенджері: туди можна перенести й ваші партії.
guests-turned-off = Цей бот не приймає гостей. Приєднуйтеся з месенджера.
guests-link-full = Ліміт гостей за цим посиланням вичерпано: { $most }. Приєднуйтеся з месенджера.
guests-no-room = Для нових гостей зараз немає місць. Приєднуйтеся з месенджера.
guests-bad-name = Введіть ім’я до { $most } { $most ->
        [one] знака
       *[other] знаків
    }, у якому є літера або цифра.
guests-dead-link = Посилання неповне, або запрошення вже немає. Попросіть нове.
guests-cannot-sign-out = Гість не зміг би ввійти знову. Перенесіть партії в акаунт месенджера або видаліть їх.
guests-not-a-guest = Ви ввійшли з акаунтом месенджера, а не як гість.

transfer-question =
    { $guest } — це ви? Цей гість має тут { $games } { $games ->
        [one] партію
        [few] партії
       *[many] партій
    }. Усе зігране стане вашим, і суперники побачать ваше ім’я.

    Погоджуйтеся, лише якщо ви самі щойно отримали цей код у своєму браузері.
button-transfer-yes = Так, це я
transfer-now-confirm = Лишився один крок. Поверніться на сторінку гостя в браузері й підтвердьте там протягом { $minutes } хв.
transfer-declined = Нічого не перенесено, і цей код більше не діє.
transfer-done = Партії, які ви грали як гість, тепер ваші. Їхній список: /games
transfer-lapsed = Цей код уже використано, або він застарів. Отримайте новий на сторінці гостя.
transfer-in-a-group = Надішліть мені цей код в особистому чаті.
transfer-in-a-tournament = Ви є в таблиці турніру. Перенести партії можна буде, коли він закінчиться.
transfer-in-a-live-game = Спершу дограйте партію з годинником.
transfer-plays-the-account = Ви зараз граєте саме проти цього акаунта. Спершу закінчіть ту партію.

invites-to-a-game = { $host } запрошує вас зіграти
invites-to-a-tournament = { $host } запрошує вас на турнір
invites-to-homework = { $host } пропонує вам розв’язати задачі
invitation-entrants = Уже записалося: { $count }
invitation-coach-sees = Тренер побачить ваше ім’я, результати й хибні ходи.
invitation-accept = Грати
invitation-join = Приєднатися
invitation-begin = Почати
live-invitation-title = Запрошення
live-your-name = Ваше ім’я
live-as-a-guest = Акаунт не потрібен. Цей браузер запам’ятає вас як гостя. Гості грають без рейтингу.
live-you-are = Ви ввійшли як
live-have-an-account = Або через месенджер
live-send-the-bot = Надішліть це ботові в особистому чаті:
live-open-in-telegram = Відкрити в Telegram
live-copy-command = Копіювати
live-command-copied = Скопійовано

guest-remembered = Вас пам’ятає лише цей браузер. Якщо не заходити { $days } { $days ->
        [one] день
        [few] дні
       *[many] днів
    }, ваші дані буде видалено.
transfer-send-this = Протягом { $minutes } хв надішліть це ботові в особистому чаті, а тоді поверніться сюди:
transfer-confirm = «{ $name }» { $platform ->
        [telegram] у Telegram
        [discord] у Discord
       *[browser] у браузерному чаті
    } — це ви? Цей акаунт отримає ваші партії, а браузер вас забуде. Скасувати це неможливо.
live-guest-title = Гість
live-keep-games = Збережіть свої партії
live-keep-games-why = Перенесіть їх у свій акаунт месенджера. Там можна грати на рейтинг, запрошувати друзів і дізнаватися, коли ваш хід.
live-move-games = Перенести в акаунт
live-move-games-yes = Так, перенести партії
live-games-moved = Партії вже у вашому акаунті. Продовжуйте в чаті з ботом.
live-erase-guest = Видалити мої дані
live-erase-guest-question = Видалити ваші дані?
live-erase-guest-detail = Ви здасте розпочаті партії й вийдете з турнірів. У суперників партії залишаться, але без вашого імені. Скасувати це неможливо.
live-erase-guest-yes = Видалити
live-guest-erased = Ваші дані видалено.

homework-set-by = Тренер: { $coach }
homework-mark = { $mark ->
        [solved] Розв’язано
        [solved-after-mistake] Розв’язано після помилки
        [answer-seen] Відкрито розв’язок
       *[unsolved] Ще не розв’язано
    }
live-homework = Завдання
live-no-homework = Завдань ще немає. Вони з’являться тут, коли ви відкриєте посилання від тренера.
live-homework-solve = Розв’язати
live-homework-finished = Усе зроблено. Тренер бачить ваші результати.
live-homework-link = Посилання для учнів
live-homework-pupils = Учні
live-homework-no-pupils = Ще ніхто не почав.
live-homework-try = Спробувати самим
