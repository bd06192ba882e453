live-classes = Класи
button-classes = 🎓 Класи
live-class-none = Класів ще немає. Учні приєднуються за посиланням від тренера.
live-class-about = У класі зібрано ваших учнів: їхні завдання, роботу за тиждень і партії.
class-how =
    { live-class-about }

    Щоб одразу дати назву: /class "Юніори" Europe/Kyiv
class-usage = Назву нового класу пишіть у лапках, наприклад /class "Юніори" шашки-64 10+5 Europe/Kyiv. Або вкажіть код класу.
live-class-new = Новий клас
live-class-create = Створити
live-class-name = Назва
class-numbered = Клас { $number }
live-class-you-teach = Ви тренер
class-coach = Тренер: { $coach }
class-headcount = Учнів: { $pupils } · на занятті: { $present }
invites-to-a-class = { $host } запрошує вас до класу
class-notice = Тренер бачить ваше ім’я, чи ви на занятті, ваші завдання з хибними ходами й партії в класі. Інші ваші уроки та задачі враховуються, лише якщо ви самі це дозволите. Вийти можна будь-коли.
button-class-join = Вступити до класу
button-class-open = Відкрити клас
class-joined = Ви в класі. Завдання й партії надходитимуть у наш особистий чат.
live-class-invite = Запросити
live-class-here = Я на занятті
live-class-about-here = Поки ви на занятті, тренер може призначити вам партію. Позначка зникає за дві години.
class-you-are-here = Тренер може призначити вам партію протягом { $hours } { $hours ->
        [one] години
       *[other] годин
    }.
live-class-share = Показувати мої уроки й задачі
live-class-leave = Вийти з класу
live-class-really-leave = Вийти з класу? Тренер більше не бачитиме вашої роботи.
class-left = Ви вийшли з класу.
live-class-no-homework = Завдань ще немає.

live-class-roster = Журнал
live-class-no-pupils = Учнів ще немає. Надішліть їм посилання на клас.
class-week = { $monday } – { $sunday }
live-class-earlier = Тиждень назад
live-class-later = Тиждень уперед
live-class-legend = 📝 виконано із завдань · 📖 уроки · 🧩 задачі з першої спроби · ⚔️ партії в класі · 🟢 на занятті
class-work-homework = 📝 Виконано із завдань: { $done } з { $of }
class-work-lessons = 📖 Пройдено уроків: { $count }
class-work-games = ⚔️ Партії в класі: перемог { $won }, нічиїх { $drawn }, поразок { $lost }
class-work-puzzles = 🧩 Розв’язано задач із першої спроби: { $done } з { $of }
class-work-shared = З дозволу учня враховано й самостійні заняття.
class-work-not-shared = Враховано лише роботу в цьому класі.
live-class-present = На занятті
live-class-remove = Виключити
live-class-really-remove = Виключити з класу? Щоб не можна було вступити знову, закрийте набір у налаштуваннях.

live-class-pair = Скласти пари
live-class-boards = Дошки
live-class-no-games = Партій ще немає. Учні натискають «Я на занятті», а ви складаєте пари.
class-waiting = На занятті, без партії: { $names }
class-watch-in-the-app = Щоб бачити всі дошки разом, відкрийте «Класи» в застосунку.
class-nobody-to-pair = На занятті немає двох вільних учнів. Хай натиснуть «Я на занятті», або позначте їх у журналі.

live-class-settings = Параметри
live-class-zone = Часовий пояс
live-class-is-open = Набір нових учнів
class-settings-how = Щоб змінити назву чи часовий пояс, надішліть:
class-settings-example = "Юніори" Europe/Kyiv
live-class-really-delete = Видалити клас разом із завданнями й результатами?
class-gone = Цього класу вже немає, або ви не в ньому.
class-only-coach = Це може лише тренер класу.
class-not-a-pupil = Це лише для учнів, які вступили до класу.
class-joins-own = Ви тренер цього класу.
class-closed = Набір до цього класу закрито. Зверніться до тренера.
class-full = У класі може бути до { $most } { $most ->
        [one] учня
       *[other] учнів
    }.
class-too-many = Можна мати до { $most } { $most ->
        [one] класу
       *[other] класів
    }. Спершу вийдіть з одного або видаліть його.
class-bad-name = У назві може бути від 1 до { $most } { $most ->
        [one] знака
       *[other] знаків
    }.
class-bad-zone = Укажіть часовий пояс, наприклад Europe/Kyiv.
class-slow-clock = У класі грають із контролем у хвилинах, наприклад 10+5.

live-homework-set = Дати завдання
live-homework-made-of = Що задати
live-homework-puzzles = Задачі
live-homework-lessons = Уроки
live-homework-drills = Закінчення
live-homework-book = Книга
live-homework-no-books = Надішліть ботові файл PDN в особистий чат, і він з’явиться тут.
live-homework-whole-book = Уся книга
live-homework-files-game = Гра як у файлі
live-homework-theme = Тема
live-homework-any-theme = Усі теми
live-homework-how-many = Скільки
live-homework-from = Від
live-homework-to = До
button-homework-from = Від { $number }
button-homework-to = До { $number }
homework-part = Позиції від { $first } до { $last } з { $of } у вашому останньому файлі
live-homework-name = Назва (необов’язково)
live-homework-last-day = Останній день (необов’язково)
button-homework-on = Далі: термін
homework-choose-deadline = Оберіть термін, і завдання буде видано.
homework-no-deadline = Без терміну
live-homework-solving = Рушій перевіряє позиції. Завдання буде видано, щойно він закінчить, навіть якщо ви підете з цієї сторінки.
live-homework-edit = Змінити
homework-edit-how = Кнопки відлічують новий термін від сьогодні. Щоб указати назву чи день, надішліть:
homework-edit-example = "Перші удари" п’ятниця
live-homework-really-delete = Видалити завдання разом із результатами?
homework-deleted = Завдання видалено.
homework-bad-deadline = Останній день — не раніше ніж сьогодні й не пізніше ніж за { $days } { $days ->
        [one] день
        [few] дні
       *[many] днів
    } після видачі завдання.
homework-bad-date = Укажіть останній день датою, наприклад 2027-03-01.
homework-no-such-part = Оберіть номери від 1 до { $last }, спершу менший.
homework-part-too-large = В одному завданні може бути до { $most } { $most ->
        [one] позиції
       *[other] позицій
    }. Оберіть частину, наприклад /homework файл 1-100
homework-nothing-usable = Завдання не створено: жодна з цих позицій не має придатного розв’язку.
homework-few-puzzles = Задач на цю тему в цій грі: { $count }. Задайте менше або оберіть іншу тему.

homework-numbered = Завдання { $number }
homework-lessons = { $count } { $count ->
        [one] урок
        [few] уроки
       *[many] уроків
    }
homework-drills = { $count } { $count ->
        [one] закінчення
        [few] закінчення
       *[many] закінчень
    }
homework-due = Останній день: { $date } ({ $zone })
homework-left-out = Пропущено: не читаються або немає придатного розв’язку ({ $count }): { $numbers }
homework-played-out = Без єдиного розв’язку, розігруються з ботом ({ $count }).
homework-disproved = Ендшпільні бази спростовують результат із файлу, узято результат баз ({ $count }): { $numbers }
homework-goal = { $goal ->
        [draw] Почніть і зробіть нічию.
       *[win] Почніть і виграйте.
    }
live-homework-play-how = Ці позиції треба розіграти з ботом. Досягніть мети в кожній без підказок.
homework-no-position-left = Ви розіграли всі позиції цього завдання.
homework-for-the-class = Завдання видано всім учням класу.
homework-tasks-how = Пройдіть кожен урок до кінця, а кожне закінчення — один раз без підказки.
homework-finishers = Виконали: { $count } з { $of }
homework-not-begun = — не розпочато
homework-legend-coach = ✗ перший хибний хід · ⏰ із запізненням
live-homework-most-missed = Найбільше помилок
homework-missed = { $item }: помилилися { $missed } з { $tried }
homework-tried = Пробували: { $moves }
homework-solution = Розв’язок: { $moves }
homework-column = { $column ->
        [pupil] Учень
        [solved] Розв’язано
        [of] Усього
       *[late] Із запізненням
    }
homework-column-wrong-move = { $item }: хибний хід
