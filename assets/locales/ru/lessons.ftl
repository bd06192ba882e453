## The course. A child reads it, so it has short words, and never names a square.

lesson-title = { $lesson ->
        [move] Ход
        [capture] Взятие
        [must_capture] Бить обязательно
        [chains] Несколько за ход
        [crowning] Путь в дамки
        [king] Дамка
        [two_for_one] { $aim ->
            [give] Две сразу
           *[take] Две за одну
        }
        [breakthrough] { $aim ->
            [give] Пропустить в дамки
           *[take] Прорыв
        }
        [opposition] Оппозиция
       *[endings] Простые окончания
    }
lesson-idea = { $idea ->
        [step] Обычные шашки называют простыми. { rules-step }
        [jump] Чтобы побить шашку соперника, перепрыгните через неё на свободное поле.
        [backward] Простая не ходит назад, но бить назад может.
        [forward] { rules-forward-only }
        [straight] { rules-rows-and-files }
        [safe] Соперник бьёт точно так же. Смотрите, куда идёте!
        [must] Если можно бить, бить обязательно. Другие ходы запрещены.
        [offer] В этой игре шашки нужно отдавать, а соперник тоже обязан бить.
        [chain] Если после взятия можно бить дальше, бить нужно. Всё это один ход.
        [most] Из нескольких взятий нужно выбрать самое большое.
        [crown] { rules-crown }
        [crowned-at-once] { rules-crowned-at-once }
        [crowned-at-the-end] { rules-crowned-at-the-end }
        [crowned-and-stops] { rules-crowned-and-stops }
        [flying-king] Дамка ходит по диагонали на любое число полей, вперёд и назад.
        [far-capture] Дамка бьёт издалека. Если она может встать так, чтобы бить дальше, то обязана.
        [short-king] Дамка ходит по диагонали на одно поле, вперёд и назад.
        [near-capture] Дамка бьёт и назад.
        [safe-king] { rules-kings-are-safe }
        [king-first] { rules-king-first }
        [win] { rules-win }
        [win-by-giving] { rules-win-by-giving }
        [two-for-one] Отдайте одну шашку так, чтобы в ответ побить две.
        [two-for-three] Иногда отдавать приходится дважды. Отдайте две и побейте три.
        [breakthrough] Дамка дороже простой. Жертвуйте шашки, чтобы открыть путь к последнему ряду.
        [opposition] Задержите последнюю шашку так, чтобы любой её ход проигрывал. Это и есть оппозиция.
        [opposition-two] Когда шашек больше, приём тот же: оставьте сопернику только проигрывающие ходы.
        [king-and-men] Поставьте дамку так, чтобы она стерегла поля на пути простой.
        [trap] Одинокую дамку можно поймать. Отнимите у неё безопасные поля или заставьте её бить.
        [give-two] Выстройте шашки так, чтобы соперник побил сразу две.
        [give-all] Отдайте одну шашку, чтобы подвести соперника к остальным.
        [let-through] Дамка бьёт больше простой. Пропустите соперника в дамки, а потом отдайте ей свои шашки.
        [give-opposition] Побеждает тот, кто первым подставит шашку. Сосчитайте ходы, чтобы это были вы.
        [feed-king] Дамка обязана бить издалека, поэтому отдавать ей шашки легко.
        [give-king] Дамку отдать трудно. Ждите на поле, с которого она встанет под удар простой.
       *[other] { $idea }
    }
lesson-task-move = { $side ->
        [white] Вы играете белыми. Сделайте ход.
       *[black] Вы играете чёрными. Сделайте ход.
    }
lesson-task-safe = Пойдите туда, где вас не побьют.
lesson-task-take = { $count ->
        [1] Побейте шашку.
        [one] Побейте { $count } шашку за один ход.
        [few] Побейте { $count } шашки за один ход.
       *[many] Побейте { $count } шашек за один ход.
    }
lesson-task-give = Заставьте соперника бить.
lesson-task-crown = { $moves ->
        [1] Пройдите в дамки.
        [one] Пройдите в дамки за { $moves } ход.
        [few] Пройдите в дамки за { $moves } хода.
       *[many] Пройдите в дамки за { $moves } ходов.
    }
lesson-task-win = { $moves ->
        [one] Выиграйте за { $moves } ход.
        [few] Выиграйте за { $moves } хода.
       *[many] Выиграйте за { $moves } ходов.
    }
lesson-letters = Буква на кнопке — это поле, где закончится ход.
lesson-go-on = 👍 Верно! Продолжайте.
lesson-wrong = ❌ Не так. Попробуйте ещё раз.
lesson-jump-on = Прыгайте через шашки по одной, до конца.
lesson-take-the-most = Можно побить больше, и выбрать нужно это взятие.
lesson-solved = ✅ Отлично!
lesson-done = ⭐ Урок пройден!
lesson-rules-done = 🎉 Вы знаете правила! Пора сыграть настоящую партию.
lesson-course-done = 🏆 Это был последний урок! Дальше — задачи и окончания.
bad-lesson = Уроки идут от 1 до { $most }. /learn продолжит с того места, где вы остановились.
button-lessons = 🎓 Уроки
button-lesson-next = Дальше ▶
button-other-game = Другая игра…
button-first-game = ▶ Сыграть первую партию
button-course-begin = ▶ { live-lessons-begin }
button-course-continue = ▶ { live-lessons-continue }
button-same-position = ↩ { live-same-position }

live-lessons-begin = Начать учиться
live-lessons-continue = Продолжить
live-lessons-rules = Правила за пять минут
live-lessons-ideas = Как выигрывать
live-lessons-finished = Пройден
live-lesson-next = Дальше
live-lesson-how = Нажмите на свою шашку, затем на поле, куда она пойдёт.
live-learn-rules = Все правила
live-same-position = Заново
