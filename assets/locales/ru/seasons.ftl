## Names, dates and weekly repeats

quote-not-closed = Название пишется в кавычках с обеих сторон: "Весенний кубок".
day-needs-time = Укажите и время. Например: /tournament пятница 19:30 еженедельно
every-needs-weekday = Турнир может повторяться только раз в неделю. Например: /tournament каждую пятницу 19:30
tournament-long-name = В названии может быть не больше { $most } знаков.
tournament-in-the-past = Это время уже прошло.
tournament-too-far-ahead = Турнир можно назначить не дальше чем на год вперёд.
tournament-needs-time = Сначала назначьте день и время.
tournament-weekly = 🔁 Проводится еженедельно
tournament-lapsed = Еженедельная серия закончена: партий не было { $weeks } недели подряд.
tournament-reminder = ⏰ Напоминание: вы записаны. Первая партия придёт сюда. Если не можете играть, нажмите «Выйти».
tournament-which-day = В какой день начало?
tournament-which-time = Во сколько? День: { $day }. Часовой пояс: { $zone }.
tournament-how-to-name = Чтобы дать название, отправьте его в кавычках:
tournament-name-example = /tournament название "Весенний кубок"
button-when = 🗓 Когда…
button-no-date = Без даты
button-calendar = 📅 В календарь
button-name = Название
button-weekly = 🔁 Каждую неделю
button-end-series = Закончить серию
live-tour-cancel-this-week = Да, отменить только на этой неделе
live-tour-cancel-series = Отменить и закончить серию

## Entering players, pausing, and correcting results

button-organiser = ⚙️ Управление
button-enrol = Записать игрока…
live-tour-about-enrolling = Выберите, кого записать. Он получит сообщение и сможет выйти.
live-tour-nobody-to-enrol = Записать некого. Можно записать тех, кто пользовался ботом в группе за последние 30 дней, и вернуть выбывших.
tournament-enrolled = Организатор или администратор записал вас на турнир. Партии придут сюда. Если не можете играть, нажмите «Выйти».
tournament-must-enter-themselves = Этот игрок уже записан или должен записаться сам.
button-pause = ⏸ Пауза
button-resume = ⏯ Продолжить
tournament-paused = Тур { $round } из { $rounds }. Перед следующим — пауза.
tournament-is-paused = 🏟 После тура { $round } — перерыв. Следующая партия придёт, когда организатор продолжит турнир.
tournament-no-next-round = Пауза возможна только в идущем швейцарском или круговом турнире, до последнего тура.
button-correct = Исправить результат…
tournament-whose-result = Чей результат нужно исправить?
tournament-which-result = Какой результат? Первое число — номер тура.
live-tour-about-correcting = Выберите верный результат. В таблице будет отмечено исправление. Рейтинги останутся по итогу партии.
tournament-no-result = Исправлять пока нечего: результата ещё нет.
tournament-too-many-corrections = В турнире можно исправить не больше { $most } результатов.
tournament-corrected = Тур { $round }, { $first } – { $second }: { $was } исправлено на { $now }.
tournament-more-corrections = Более ранних исправлений: { $count }.
tournament-result-corrected = 🏟 { $name }: организатор или администратор исправил ваш результат в туре { $round }. Очков за него: { $points }. Рейтинг не меняется.

## The list of events

events-title = 📅 События
events-coming = Идут и впереди
events-past = Прошедшие
events-none = Пока ничего нет. Чтобы проводить турнир каждую неделю, отправьте: /tournament "Клубный вечер" пятница 19:30 еженедельно
button-events = 📅 События
button-events-latest = ⏮ Последние
button-events-older = Раньше ▶
button-new-tournament = ➕ Новый турнир

## Seasons

season-named = { $name }, с { $began }
season-unnamed = Сезон с { $began }
season-counts = 🏆 Сезон: { $season }
season-so-far = { $count ->
        [one] После { $count } турнира
        [few] После { $count } турниров
       *[many] После { $count } турниров
    }
season-final = { $count ->
        [one] Итоги { $count } турнира
        [few] Итоги { $count } турниров
       *[many] Итоги { $count } турниров
    }
season-legend = Очки, в скобках — сыгранные турниры. При равенстве: выигранные турниры, затем победы.
season-needs-name = Название сезона пишется в кавычках после этого слова. Например: /tournament сезон "Зимняя лига"
season-over = Этот сезон закончен, и состав его турниров не меняется.
season-full = В сезоне может быть не больше { $most } турниров.
season-not-theirs = Менять этот сезон может только тот, кто его начал, или администратор его группы.
live-season-about = Сезон складывает очки своих турниров в одну таблицу. В какой сезон идёт этот?
live-season-new = Новый сезон
live-season-none = Вне сезона
live-season-really-end = Закончить сезон?
live-season-about-ending = Призёры получат медали. Идущий турнир ещё войдёт в зачёт, а еженедельная серия продолжится в новом сезоне.
live-season-end-yes = Да, закончить
button-season = 🏆 Сезон
button-choose-season = Сезон…
button-end-season = Закончить сезон

## Files

button-csv = 🧾 CSV
table-column = { $name ->
        [place] Место
        [player] Игрок
        [points] Очки
        [firsts] Выиграно турниров
        [wins] Побед
        [played] Сыграно турниров
       *[notes] Исправления
    }

## In the app

live-tour-name = Название (необязательно)
live-tour-day = День
live-tour-about-time = Без времени турнир запускаете вы сами.
live-tour-weekly = Повторять каждую неделю
live-tour-clubs = События ваших клубов
live-tour-coming = Идут и впереди
live-tour-club-has-none = В этом клубе ещё не было турниров.
live-tour-new-for-admins = Вы администратор этой группы? Отправьте там /club, и в течение часа сможете создавать её турниры здесь.
live-tour-calendar = В календарь
live-tour-csv = Скачать CSV
live-tour-pause = Пауза после этого тура
live-tour-resume = Продолжить
live-tour-schedule = День и время
live-tour-rename = Переименовать
live-tour-enrol = Записать игрока
live-tour-correct = Исправить результат
live-tour-no-results = Законченных партий здесь пока нет.
live-tour-end-series = Закончить еженедельную серию
live-tour-really-end-series = Сделать эту неделю последней?
live-seasons = Сезоны
live-season-choose = Сезон
live-season-name = Название нового сезона
live-season-end = Закончить сезон
live-season-empty = Таблица появится, когда закончится первый турнир.
live-season-won = Выигр.
live-season-played = Сыгр.
live-season-ties = Очки складываются по всем турнирам. При равенстве: выигранные турниры, затем победы.
