# Гости: те, кто играет в браузере, без аккаунта в мессенджере.

# Пометка стоит первой, чтобы сокращённое имя её не теряло.
guest-name = Гость { $name }
guest-erased = Гость
guest-link = Или в любом браузере, без аккаунта:

guests-members-only = Гостям это недоступно. Откройте бота в мессенджере: туда можно перенести и ваши партии.
guests-turned-off = Этот бот не принимает гостей. Присоединяйтесь из мессенджера.
guests-link-full = По этой ссылке уже пришло наибольшее число гостей: { $most }. Присоединяйтесь из мессенджера.
guests-no-room = Для новых гостей сейчас нет мест. Присоединяйтесь из мессенджера.
guests-bad-name = В имени должна быть буква или цифра. Наибольшее число знаков: { $most }.
guests-dead-link = Ссылка неполная, или приглашения уже нет. Попросите новую.
guests-cannot-sign-out = Гость не смог бы войти снова. Перенесите партии в аккаунт мессенджера или удалите их.
guests-not-a-guest = Вы вошли с аккаунтом мессенджера, а не как гость.

transfer-question =
    { $guest } — это вы? У этого гостя { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }. Они станут вашими, и соперники увидят ваше имя.

    Соглашайтесь, только если вы сами только что получили этот код в своём браузере.
button-transfer-yes = Да, это я
transfer-now-confirm = Остался один шаг. Вернитесь на страницу гостя в браузере и подтвердите перенос там. На это есть { $minutes } минут.
transfer-declined = Ничего не перенесено, и этот код больше не действует.
transfer-done = Партии, которые вы играли как гость, теперь ваши. Их список: /games
transfer-lapsed = Этот код уже использован или устарел. Получите новый на странице гостя.
transfer-in-a-group = Пришлите мне этот код в личном чате.
transfer-in-a-tournament = Вы есть в таблице турнира. Перенести партии можно будет, когда он закончится.
transfer-in-a-live-game = Сначала доиграйте партию с часами.
transfer-plays-the-account = Вы сейчас играете с этим самым аккаунтом. Сначала закончите ту партию.

## Страница приглашения

invites-to-a-game = { $host } приглашает вас сыграть
invites-to-a-tournament = { $host } приглашает вас в турнир
invites-to-homework = { $host } предлагает вам решить задачи
invitation-entrants = Уже записалось: { $count }
invitation-coach-sees = Тренер увидит ваше имя, результаты и ошибочные ходы.
invitation-accept = Играть
invitation-join = Участвовать
invitation-begin = Начать
live-invitation-title = Приглашение
live-your-name = Ваше имя
live-as-a-guest = Аккаунт не нужен. Этот браузер запомнит вас как гостя. Партии гостей идут без рейтинга.
live-you-are = Вы вошли как
live-have-an-account = Или через мессенджер
live-send-the-bot = Отправьте это боту в личном чате:
live-open-in-telegram = Открыть в Telegram
live-copy-command = Копировать
live-command-copied = Скопировано

## Страница гостя

guest-remembered = Вас помнит только этот браузер. Если не заходить { $days } дней, ваши данные удалятся.
transfer-send-this = В течение { $minutes } минут отправьте это боту в личном чате, а потом вернитесь сюда:
transfer-confirm = «{ $name }» { $platform ->
        [telegram] в Telegram
        [discord] в Discord
       *[browser] в браузерном чате
    } — это вы? Этот аккаунт получит ваши партии, а браузер вас забудет. Отменить перенос нельзя.
live-guest-title = Гость
live-keep-games = Сохраните свои партии
live-keep-games-why = Перенесите их в свой аккаунт мессенджера. Там можно играть на рейтинг, приглашать друзей и узнавать, что пришёл ваш ход.
live-move-games = Перенести в аккаунт
live-move-games-yes = Да, перенести партии
live-games-moved = Партии перенесены в ваш аккаунт. Продолжайте в чате с ботом.
live-erase-guest = Удалить мои данные
live-erase-guest-question = Удалить ваши данные?
live-erase-guest-detail = Вы сдадите идущие партии и выйдете из турниров. У соперников партии останутся, но без вашего имени. Отменить это нельзя.
live-erase-guest-yes = Удалить
live-guest-erased = Ваши данные удалены.

## Задания в приложении

homework-set-by = Тренер: { $coach }
homework-mark = { $mark ->
        [solved] Решена
        [solved-after-mistake] Решена после ошибки
        [answer-seen] Открыт ответ
       *[unsolved] Ещё не решена
    }
live-homework = Задания
live-no-homework = Заданий пока нет. Они появятся здесь, когда вы откроете ссылку от тренера.
live-homework-solve = Решать
live-homework-finished = Всё сделано. Тренер видит ваши результаты.
live-homework-link = Ссылка для учеников
live-homework-pupils = Ученики
live-homework-no-pupils = Пока никто не начал.
live-homework-try = Решить самому
