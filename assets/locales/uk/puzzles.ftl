puzzle-title-again = Задача на повторення
puzzle-title-own = З вашої партії
puzzle-task-own = Знайдіть комбінацію.
puzzle-own-missed = Ви мали цю нагоду, але не скористалися нею.
puzzle-own-allowed = Ви дали суперникові цю нагоду. Зіграйте за нього.
puzzle-hint-piece = Придивіться до шашки на полі { $square }.
puzzle-hint-move = 💡 Зіграйте { $advice }.
puzzle-missed = ❌ Промах.
puzzle-solved-otherwise = ✅ Розв’язано: це теж виграє
puzzle-intended = Задуманий розв’язок: { $moves }
puzzle-returns = { $days ->
        [1] 🔁 Задача повернеться завтра.
        [one] 🔁 Задача повернеться за { $days } день.
        [few] 🔁 Задача повернеться за { $days } дні.
       *[many] 🔁 Задача повернеться за { $days } днів.
    }
puzzle-has-no-hints = У перегонах, забігу й домашньому завданні підказок немає. Для підказки в партії спершу відкрийте її: /games
puzzle-not-over = Спершу розв’яжіть задачу або подивіться розв’язок.
puzzle-is-private = Це лише для вас. Напишіть мені в особистий чат.
puzzle-none-of-theme = У цій грі немає задач на таку тему.
puzzle-met-again = Нових задач такого роду не лишилося, тому ця повторюється.
puzzle-nothing-to-repeat = Поки нема чого повторювати. Сюди повертаються нерозв’язані задачі й комбінації з ваших розібраних партій.
button-puzzle-hint = 💡 Підказка
button-puzzle-move = 💡 Хід
button-puzzle-skip = ⏭ Пропустити
button-puzzle-game = 📂 Партія
button-puzzle-menu = ☰ Теми й режими

keyword-puzzle = { $keyword ->
        [daily] дня щоденна сьогодні
        [run] забіг штурм
        [mine] мої повтор повторити помилки
        [menu] меню
        [themes] теми тема
        [remind] нагадувати нагадування нагадай
        [easy] легка легкі легко
        [medium] середня середні середньо
       *[hard] важка важкі важко складна складні складно
    }
puzzle-themes-how = Оберіть складність, а тоді тему.
puzzle-due = 🔁 Задач на повторення: { $count }
button-puzzle-themes = 🏷 За темами
button-puzzle-daily = 🔥 Задача дня
button-puzzle-run = ⏱ Забіг на 3 хвилини
button-puzzle-due = 🔁 Повторити ({ $count })
live-puzzles-theme = Тема
live-puzzles-any-theme = Усі теми
live-puzzles-repeat = Ваші помилки
live-puzzles-repeat-detail = Нерозв’язані задачі й комбінації з ваших партій

live-puzzles-daily = Ваша задача дня
live-puzzles-remind = Нагадувати щодня в чаті
live-puzzles-remind-at = Час нагадування
streak = 🔥 { $days } { $days ->
        [one] день
        [few] дні
       *[many] днів
    } поспіль. Ваш рекорд — { $best }.
streak-none = 🔥 Розв’язуйте задачу дня щодня, щоб набрати серію.
streak-done = Сьогоднішню розв’язано. До наступної: { $wait }.
streak-earlier-day = 📅 Це задача одного з минулих днів. Серію подовжує лише сьогоднішня.
streak-already-set = Задачу на сьогодні вже обрано, в іншій грі.
streak-reminder-on = 🔔 Нагадую о { $time } ({ $zone }), якщо задачу ще не розв’язано.
streak-reminder-off = 🔕 Нагадувань не надсилаю.
streak-reminder-how = Щоб обрати час і часовий пояс: /daily 9:00 Europe/Kyiv
button-streak-remind = 🔔 Нагадувати щодня в цей час
button-streak-no-reminders = 🔕 Не нагадувати

live-puzzles-run = Забіг на 3 хвилини
live-puzzles-skip = Пропустити
live-puzzles-run-again = Ще забіг
live-puzzles-show-again = Повтор
live-puzzles-try-again = Ще спроба
run-rules = Розв’яжіть якомога більше задач. { $misses }-й промах завершує забіг.
run-standing = Розв’язано: { $score } · Промахи: { $misses } з { $most }
run-time-left = ⏱ Лишилося: { $time }
run-over = 🏁 Забіг завершено. Розв’язано: { $score }
run-record = 🏆 Це ваш новий рекорд.
run-best = Ваш найкращий забіг: { $best }
