tournament-title = { $format ->
        [round-robin] Коловий турнір
        [arena] Арена
        [team] Командний матч
       *[swiss] Турнір за швейцарською системою
    }
stems-format = { $format ->
        [round-robin] колов круг
        [arena] арен
        [team] команд
       *[swiss] швейцар
    }
words-count = тур тури турів партія партії партій
rounds = { $rounds } { $rounds ->
        [one] тур
        [few] тури
       *[many] турів
    }
tournament-host = Організатор: { $host }
tournament-host-starts = Початок за сигналом організатора
tournament-starts-at = Початок: { $day }, { $time }
tournament-in = ще { $time }
tournament-under-way = Триває
tournament-players = Учасники ({ $count }): { $list }
tournament-link = Кожен грає у своєму чаті зі мною. За цим посиланням запишеться будь-хто:
tournament-link-for-unreachable = Кожен грає у своєму чаті зі мною. ✉️ Вам я ще не можу написати, тож відкрийте посилання, щоб отримувати партії:
tournament-other-platform = Або напишіть мені особисто в будь-якому месенджері:
tournament-round = Тур { $round } з { $rounds }
tournament-time-left = До кінця: { $time }
tournament-last-games = Час минув. Розпочаті партії буде зараховано.
tournament-finished = Підсумкова таблиця
tournament-cancelled = Турнір скасовано
tournament-entered = Вас записано. Партії надходитимуть в особистий чат зі мною.
tournament-write-first = Вас записано, але я ще не можу вам написати. Надішліть мені /start особисто або відкрийте посилання турніру.
tournament-left = Ви вийшли з турніру. Розпочату партію буде зараховано, а повернутися можна кнопкою «Грати».
tournament-free-round = 🏟 У турі { $round } ви не граєте. Очок за нього: { $points }.
tournament-waits-for-you = 🏟 Почався тур { $round }. Ваша партія почнеться, щойно ви дограєте поточну. На це є { $time }, інакше в цьому турі вам зарахують неявку.
tournament-waits-for-opponent = 🏟 Почався тур { $round }, але суперник дограє іншу партію. Ваша почнеться одразу після неї. На це є { $time }, інакше перемогу присудять вам.
tournament-missed-round = 🏟 Ви ще грали іншу партію, тож у турі { $round } вам зараховано неявку. З турніру ви не вибуваєте.
tournament-no-show = Ви не почали партії: вам зараховано поразку за неявку, і ви вибуваєте з турніру.
tournament-come-back = Щоб повернутися, натисніть «Грати».
tournament-your-place = Ваше місце: { $place } з { $count }. Очок: { $points }.
tournament-will-end-early = Без повторних зустрічей цих учасників вистачить лише до туру { $round }. Він буде останнім, якщо не запишуться нові.
tournament-ended-early = Турнір завершено після туру { $round } з { $rounds }: решту учасників не розбити на пари без повторної зустрічі чи другої перемоги без гри.
tournament-none-here = Тут немає турніру, яким ви могли б керувати.
tournament-remove-whom = Кого виключити?
tournament-really-remove = { $name } — виключити? Результати залишаться, розпочату партію дограють, а записатися знову буде неможливо.
tournament-removed = { $name } вибуває з турніру.
tournament-already-out = Цього гравця вже немає в турнірі.
tournament-you-are-removed = 🏟 Вас виключено з турніру рішенням організатора чи адміна. Розпочату партію буде зараховано.
tournament-really-cancel = Скасувати турнір для всіх? Розпочаті партії триватимуть як звичайні.
tournament-mark = тур { $round }
tournament-needs-clock = Для турніру потрібен контроль часу, наприклад 5+3 або 1д.
tournament-over = Цей турнір завершено.
tournament-started = Уже запізно: турнір триває.
tournament-full = За цією системою грає до { $most } { $most ->
        [one] учасника
       *[other] учасників
    }.
tournament-not-entered = Ви не берете участі в цьому турнірі.
tournament-not-host = Це може лише організатор.
tournament-not-host-or-admin = Це може лише організатор або адмін групи, де оголошено турнір.
tournament-barred = Вас виключено з цього турніру.
tournament-too-few = Потрібно хоча б двоє учасників, яким я можу написати особисто.
tournament-bad-length = { $most ->
        [0] У коловому турнірі турів стільки, скільки треба. Приберіть число.
       *[other] Число — це тури швейцарки або хвилини арени: тут від { $least } до { $most }.
    }
too-many-tournaments = Ви вже проводите { $most } { $most ->
        [one] турнір
        [few] турніри
       *[many] турнірів
    }. Спершу завершіть або скасуйте один.
no-undo-in-tournament = У турнірі ходів не повертають.
no-draw-before-play = У турнірі погодитися на нічию можна лише після ходу обох сторін.
forfeited = 🏆 { $name } перемагає без гри: { $loser } не почали партії.
arena-has-no-rounds = Арена триває певний час, тож «{ $word }» їй не підходить. Наприклад: /tournament арена 5+3 45 хв
arena-days-unclear = «{ $word }» — це контроль чи тривалість арени? Укажіть і те, і те: /tournament арена 1д 10 днів або /tournament арена 5+3 2 дні
zone-needs-time = Поруч із «{ $word }» потрібен час початку. Наприклад: /tournament 19:30 utc+2
bye = Без пари
points-short = Очки
tie-breaks = Якщо очок порівну: { $list }.
tie-break = { $name ->
        [median-solkoff] усереднений Солкофф
        [short-solkoff] усічений Солкофф
        [direct] особисті зустрічі
        [sonneborn-berger] Бергер
       *[wins] перемоги
    }
tie-break-short = { $name ->
        [median-solkoff] Сер
        [short-solkoff] Ус
        [direct] ОЗ
        [sonneborn-berger] Б
       *[wins] П
    }
button-tournament = 🏟 Турнір
button-join = ✅ Грати
button-leave = Вийти
button-start = ▶ Почати
button-format = Система
button-cancel-tournament = Так, скасувати
button-entrants = Виключити…
button-remove-entrant = Так, виключити
button-crosstable = 📊 Таблиця

match-length = Матч із { $games } { $games ->
        [one] партії
       *[other] партій
    }
match-game = Партія { $number } з { $games }
match-over = Матч завершено
series-score = Рахунок
bad-match-length = У матчі може бути від 1 до { $most } { $most ->
        [one] партії
       *[other] партій
    }.
match-with-the-bot = Матчі грають люди між собою. Зі мною — /play: «Реванш» веде рахунок.
button-match = ⚔️ Матч

seek-title = Шукаю суперника…
seek-waiting = Спершу шукаю близького за рейтингом, далі — ширше. На пошук є { $time }, дошка надійде сюди.
seek-found = Суперника знайдено.
seek-cancelled = Пошук суперника зупинено.
seek-expired = Ніхто не відгукнувся. Спробуйте ще раз: /seek
seek-in-another-game = Ви почали іншу партію з годинником, тож пошук зупинено. Після неї надішліть /seek знову.
seek-during-live-game = Ви зараз граєте партію з годинником. Дограйте її, а тоді шукайте нову.
button-seek = 🔎 Суперник
button-bot-meanwhile = ▶ Тим часом зі мною
say-length = Після /say напишіть суперникові до { $most } { $most ->
        [one] знака
       *[other] знаків
    }.
say-here = Суперник грає в цьому ж чаті, тож пишіть просто тут.
say-to-the-bot = Ця партія — зі мною, а я вмію лише грати.
say-too-often = Забагато повідомлень. Зачекайте хвилину.
say-sent = Надіслано.
button-mute = 🔇 Заглушити
button-block = 🚫 Блокувати
block-state = { $state ->
        [muted] Заглушено: повідомлень від цього гравця не буде. Щоб скасувати, натисніть ще раз.
        [blocked] Заблоковано: ні повідомлень, ні реваншів, ні зустрічей через /seek. Щоб скасувати, натисніть ще раз.
       *[none] Обмеження з гравця знято.
    }

button-private = 🔒 Приватно
suggest-private = 🐢 У цій групі дошки надходять із затримкою. Натисніть «Приватно», щоб грати в особистих чатах.
played-in-private = 🔒 Партія йде в особистих чатах
private-write-first = { $name } ще не має чату зі мною. Спершу треба надіслати мені /start особисто.
