analysis-title = 🔬 Аналіз
analysis-thinking = Думаю…
analysis-closed = 🔒 Рушій вимкнено: позиція надто схожа на партію, що триває.
analysis-closed-live = 🔒 Рушій вимкнено, доки триває ваша партія з годинником.
analysis-at-the-start = На дошці початкова позиція, ходів ще не було.
analysis-too-large = Аналіз уміщує до { $kilobytes } кБ ходів і коментарів.
analysis-deleted = Аналіз видалено.
analysis-share = Надішліть це в групу або другові. Хто відкриє аналіз чи натисне кнопку під дошкою, отримає власну копію.
analyses-title = Аналізи · { $name }
no-analyses = Поки що жодного.
too-many-analyses = У вас уже { $most } { $most ->
        [one] аналіз
        [few] аналізи
       *[many] аналізів
    }, більше не можна. Видаліть зайвий: /analyse список
variation = варіант
score-won = виграш
exact-draw = За таблицями — нічия.
exact-win = { side } виграють за { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[many] ходів
    }.
draw-rule-first = ⚠️ Правило нічиєї спрацює раніше. { $result }
comment-how = Щоб прокоментувати хід на дошці аналізу, надішліть /comment і текст. «/comment -» видаляє коментар.
comment-too-long = У коментарі може бути до { $most } { $most ->
        [one] знака
       *[other] знаків
    }.
really-delete = { $what ->
        [all] Видалити весь аналіз?
       *[line] Видалити цей хід і все після нього?
    }
button-analyse = 🔬 Аналіз
button-analyses = 📚 Мої аналізи
button-menu = ☰ Меню
button-promote = ⬆ В основні
button-delete = 🗑 Видалити
button-delete-yes = 🗑 Так, видалити
button-comment = 💬 Коментар
button-flip = 🔄 Поворот
button-share = 📤 Поділитися

drills-title = 🎯 Закінчення · { $game }
drills-how = Я захищаюся бездоганно й зупиню вас на першій помилці. Щоб засвоїти закінчення, пройдіть його { $passes } { $passes ->
        [one] раз
        [few] рази
       *[many] разів
    }.
bad-drill = Номери закінчень — від 1 до { $most }. Список: /drill
no-tables = Для цього закінчення я не маю таблиць. Якщо мене щойно встановили або в цю гру тут іще не грали, спробуйте за кілька хвилин.
no-offers-in-drill = У тренуванні не пропонують нічию й не повертають ходів. Дограйте або почніть інше.
drill-task = { $goal ->
        [draw] Утримайте нічию протягом { $moves } { $moves ->
                [one] ходу
               *[other] ходів
            }.
       *[win] Почніть і виграйте.
    }
drill-passed = ✅ Зараховано.
drill-held = 🤝 Ви втримали нічию.
drill-win-gone = ❌ Виграш втрачено: тепер нічия.
drill-now-lost = ❌ Цей хід програє.
drill-right-move = Треба було { $text }.
drill-kind = { $kind ->
        [ru-opposition] Проста проти простої
        [ru-king-two-men] Дамка проти двох простих
        [ru-two-two] Дві прості проти двох
        [ru-king-three-men] Дамка проти трьох простих
        [ru-trap] Дві дамки ловлять одну
        [ru-save-men] Дві прості рятуються проти трьох
        [ru-long-diagonal] Утримати велику дорогу
        [ru-four-kings] Чотири дамки проти однієї
        [ru-petrov] Три дамки проти однієї: трикутник Петрова
        [ru-king-two-men-king] Дамка й дві прості проти дамки
        [en-opposition] Дамка проти дамки: опозиція
        [en-double-corner] Дістатися подвійного кута
        [en-two-kings] Дві дамки проти однієї
        [en-two-two] Дві прості проти двох
        [en-three-two-men] Три прості проти двох
        [en-three-kings] Три дамки проти двох
        [en-first-position] Перша позиція
        [en-third-position] Третя позиція
        [en-payne] Нічия Пейна
        [int-opposition] Проста проти простої
        [int-king-two-men] Дамка проти двох простих
        [int-two-one] Дві прості проти однієї
        [int-two-two] Дві прості проти двох
        [int-king-three-men] Дамка проти трьох простих
        [int-trap] Дві дамки ловлять одну
        [int-lone-king] Самотня дамка проти трьох
        [int-save-men] Дві прості рятуються проти дамки й простої
       *[int-three-kings] Три дамки ловлять одну
    }
button-drills = 🎯 Закінчення
button-another = 🔁 Ще

stems-ballot = жереб
ballot = 🎲 Дебют за жеребом
ballot-in-tournament = 🎲 Дебюти за жеребом: у турі мікроматч із двох партій
ballot-odd-match = Дебют за жеребом грають по разу кожним кольором, тож кількість партій має бути парною.
drawn-opening = 🎲 Дебют за жеребом: { $moves }
button-ballot = 🎲 Жереб
