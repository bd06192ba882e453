lesson-title = { $lesson ->
        [move] Хід
        [capture] Взяття
        [must_capture] Бити обов’язково
        [chains] Кілька за хід
        [crowning] Шлях у дамки
        [king] Дамка
        [two_for_one] { $aim ->
            [give] Дві одразу
           *[take] Дві за одну
        }
        [breakthrough] { $aim ->
            [give] Пропустити в дамки
           *[take] Прорив
        }
        [opposition] Опозиція
       *[endings] Прості закінчення
    }
lesson-idea = { $idea ->
        [step] Звичайні шашки називають простими. { rules-step }
        [jump] Щоб побити шашку суперника, перестрибніть через неї на вільне поле.
        [backward] Проста не ходить назад, але бити назад може.
        [forward] { rules-forward-only }
        [straight] { rules-rows-and-files }
        [safe] Суперник б’є так само. Дивіться, куди йдете!
        [must] Якщо можна бити, ви мусите бити. Інші ходи заборонені.
        [offer] У цій грі шашки треба віддавати, а суперник теж мусить бити.
        [chain] Якщо після взяття можна бити далі, треба бити. Усе це — один хід.
        [most] Коли є вибір, треба бити якомога більше шашок.
        [crown] { rules-crown }
        [crowned-at-once] { rules-crowned-at-once }
        [crowned-at-the-end] { rules-crowned-at-the-end }
        [crowned-and-stops] { rules-crowned-and-stops }
        [flying-king] Дамка ходить по діагоналі як завгодно далеко, вперед і назад.
        [far-capture] Дамка б’є здалеку. Якщо вона може стати так, щоб бити далі, то мусить.
        [short-king] Дамка ходить по діагоналі на одне поле, вперед і назад.
        [near-capture] Дамка б’є і назад.
        [safe-king] { rules-kings-are-safe }
        [king-first] { rules-king-first }
        [win] { rules-win }
        [win-by-giving] { rules-win-by-giving }
        [two-for-one] Віддайте одну шашку так, щоб у відповідь побити дві.
        [two-for-three] Часом віддавати доводиться двічі. Віддайте дві й побийте три.
        [breakthrough] Дамка цінніша за просту. Жертвуйте шашки, щоб відкрити шлях до останнього ряду.
        [opposition] Затримайте останню шашку так, щоб кожен її хід програвав. Це і є опозиція.
        [opposition-two] Коли шашок більше, усе так само: лишіть суперникові тільки програшні ходи.
        [king-and-men] Поставте дамку так, щоб вона стерегла поля на шляху простої.
        [trap] Самотню дамку можна спіймати. Заберіть у неї безпечні поля або змусьте її бити.
        [give-two] Вишикуйте шашки так, щоб суперник побив одразу дві.
        [give-all] Віддайте одну шашку, щоб підвести суперника до решти.
        [let-through] Дамка б’є більше, ніж проста. Пропустіть суперника в дамки, а тоді згодуйте їй свої шашки.
        [give-opposition] Перемагає той, хто першим підставить шашку. Порахуйте ходи, щоб це були ви.
        [feed-king] Дамка мусить бити здалеку, тож віддавати їй шашки легко.
        [give-king] Дамку віддати важко. Чекайте на полі, з якого вона стане під удар простої.
       *[other] { $idea }
    }
lesson-task-move = { $side ->
        [white] Ви граєте білими. Зробіть хід.
       *[black] Ви граєте чорними. Зробіть хід.
    }
lesson-task-safe = Підіть туди, де вас не поб’ють.
lesson-task-take = { $count ->
        [1] Побийте шашку.
        [one] Побийте { $count } шашку за один хід.
        [few] Побийте { $count } шашки за один хід.
       *[many] Побийте { $count } шашок за один хід.
    }
lesson-task-give = Змусьте суперника бити.
lesson-task-crown = { $moves ->
        [1] Пройдіть у дамки.
        [one] Пройдіть у дамки за { $moves } хід.
        [few] Пройдіть у дамки за { $moves } ходи.
       *[many] Пройдіть у дамки за { $moves } ходів.
    }
lesson-task-win = Виграйте за { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[many] ходів
    }.
lesson-letters = Літера на кнопці — це поле, де закінчиться хід.
lesson-go-on = 👍 Правильно! Далі.
lesson-wrong = ❌ Не так. Спробуйте ще раз.
lesson-jump-on = Стрибайте через шашки по одній, до кінця.
lesson-take-the-most = Можна побити більше, тож треба обрати те взяття.
lesson-solved = ✅ Чудово!
lesson-done = ⭐ Урок пройдено!
lesson-rules-done = 🎉 Ви знаєте правила! Час зіграти справжню партію.
lesson-course-done = 🏆 Це був останній урок! Далі — задачі й закінчення.
bad-lesson = Номери уроків — від 1 до { $most }. /learn продовжить там, де ви зупинилися.
button-lessons = 🎓 Уроки
button-lesson-next = Далі ▶
button-other-game = Інша гра…
button-first-game = ▶ Зіграти першу партію
button-course-begin = ▶ { live-lessons-begin }
button-course-continue = ▶ { live-lessons-continue }
button-same-position = ↩ { live-same-position }

live-lessons-begin = Почати вчитися
live-lessons-continue = Продовжити
live-lessons-rules = Правила за п’ять хвилин
live-lessons-ideas = Як вигравати
live-lessons-finished = Пройдено
live-lesson-next = Далі
live-lesson-how = Натисніть свою шашку, а тоді поле, куди вона піде.
live-learn-rules = Усі правила
live-same-position = Ще раз
