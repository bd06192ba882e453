## Решение

puzzle-title-again = Задача для повторения
puzzle-title-own = Из вашей партии
puzzle-task-own = Найдите комбинацию.
puzzle-own-missed = У вас был этот шанс, но вы его упустили.
puzzle-own-allowed = Вы дали сопернику этот шанс. Сыграйте за него.
puzzle-hint-piece = Присмотритесь к шашке на поле { $square }.
puzzle-hint-move = 💡 Сыграйте { $advice }.
puzzle-missed = ❌ Промах.
puzzle-solved-otherwise = ✅ Решено: так тоже выигрывает
puzzle-intended = Задуманное решение: { $moves }
puzzle-returns = { $days ->
        [1] 🔁 Задача вернётся завтра.
        [one] 🔁 Задача вернётся через { $days } день.
        [few] 🔁 Задача вернётся через { $days } дня.
       *[many] 🔁 Задача вернётся через { $days } дней.
    }
puzzle-has-no-hints = В гонке, забеге и домашнем задании подсказок нет. Для подсказки в партии сначала откройте её: /games
puzzle-not-over = Сначала решите задачу или посмотрите ответ.
puzzle-is-private = Это только для вас. Напишите мне в личный чат.
puzzle-none-of-theme = В этой игре нет задач на такую тему.
puzzle-met-again = Новых задач такого рода не осталось, поэтому эта повторяется.
puzzle-nothing-to-repeat = Повторять пока нечего. Сюда возвращаются нерешённые задачи и комбинации из ваших разобранных партий.
button-puzzle-hint = 💡 Подсказка
button-puzzle-move = 💡 Ход
button-puzzle-skip = ⏭ Пропустить
button-puzzle-game = 📂 Партия
button-puzzle-menu = ☰ Темы и режимы

## Выбор

keyword-puzzle = { $keyword ->
        [daily] дня день ежедневная сегодня
        [run] забег штурм
        [mine] мои повтор повторить ошибки
        [menu] меню
        [themes] темы тема
        [remind] напоминать напоминание напомни
        [easy] легкая легкие легко
        [medium] средняя средние средне
       *[hard] трудная трудные трудно сложная сложные сложно
    }
puzzle-themes-how = Выберите сложность, а затем тему.
puzzle-due = 🔁 Задач для повторения: { $count }
button-puzzle-themes = 🏷 По темам
button-puzzle-daily = 🔥 Задача дня
button-puzzle-run = ⏱ Забег на 3 минуты
button-puzzle-due = 🔁 Повторить ({ $count })
live-puzzles-theme = Тема
live-puzzles-any-theme = Любая тема
live-puzzles-repeat = Ваши ошибки
live-puzzles-repeat-detail = Нерешённые задачи и комбинации из ваших партий

## Личная задача дня

live-puzzles-daily = Ваша задача дня
live-puzzles-remind = Напоминать каждый день в чате
live-puzzles-remind-at = Время напоминания
streak = 🔥 { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд. Ваш рекорд — { $best }.
streak-none = 🔥 Решайте задачу дня каждый день, чтобы набрать серию.
streak-done = Сегодняшняя решена. До следующей: { $wait }.
streak-earlier-day = 📅 Это задача одного из прошлых дней. Серию продлевает только сегодняшняя.
streak-already-set = Задача на сегодня уже выбрана, в другой игре.
streak-reminder-on = 🔔 Напоминаю в { $time } ({ $zone }), если задача ещё не решена.
streak-reminder-off = 🔕 Напоминаний не присылаю.
streak-reminder-how = Чтобы выбрать время и часовой пояс: /daily 9:00 Europe/Moscow
button-streak-remind = 🔔 Напоминать в это время
button-streak-no-reminders = 🔕 Не напоминать

## Забег на три минуты

live-puzzles-run = Забег на 3 минуты
live-puzzles-skip = Пропустить
live-puzzles-run-again = Ещё забег
live-puzzles-show-again = Повтор
live-puzzles-try-again = Ещё попытка
run-rules = Решите как можно больше задач. { $misses }-й промах заканчивает забег.
run-standing = Решено: { $score } · Промахи: { $misses } из { $most }
run-time-left = ⏱ Осталось: { $time }
run-over = 🏁 Забег окончен. Решено: { $score }
run-record = 🏆 Это ваш новый рекорд.
run-best = Ваш лучший забег: { $best }
