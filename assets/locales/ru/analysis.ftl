## Доска анализа

analysis-title = 🔬 Анализ
analysis-thinking = Думаю…
analysis-closed = 🔒 Движок выключен: позиция слишком близка к идущей партии.
analysis-closed-live = 🔒 Движок выключен, пока идёт ваша партия с часами.
analysis-at-the-start = На доске начальная позиция, ходов ещё не было.
analysis-too-large = В анализ помещается до { $kilobytes } КБ ходов и комментариев.
analysis-deleted = Анализ удалён.
analysis-share = Отправьте это в группу или другу. Кто откроет анализ или нажмёт кнопку под доской, получит свою копию.
analyses-title = Анализы · { $name }
no-analyses = Пока ни одного.
too-many-analyses = У вас уже { $most } анализов, больше нельзя. Удалите ненужный: /analyse список
variation = вариант
score-won = выигрыш
exact-draw = По таблицам ничья.
exact-win = { side } выигрывают за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
draw-rule-first = ⚠️ Правило ничьей сработает раньше. { $result }
comment-how = Чтобы прокомментировать ход на доске анализа, отправьте /comment и текст. «/comment -» удаляет комментарий.
comment-too-long = В комментарии может быть до { $most } знаков.
really-delete = { $what ->
        [all] Удалить весь анализ?
       *[line] Удалить этот ход и всё, что за ним?
    }
button-analyse = 🔬 Анализ
button-analyses = 📚 Анализы
button-menu = ☰ Меню
button-promote = ⬆ В главные
button-delete = 🗑 Удалить
button-delete-yes = 🗑 Да, удалить
button-comment = 💬 Заметка
button-flip = 🔄 Поворот
button-share = 📤 Поделиться

## Тренировка окончаний

drills-title = 🎯 Окончания · { $game }
drills-how = Я защищаюсь безошибочно и остановлю вас при первой ошибке. Окончание освоено после { $passes } успехов.
bad-drill = Номера окончаний — от 1 до { $most }. Список: /drill
no-tables = Для этого окончания у меня нет таблиц. Если меня только что установили или в эту игру здесь ещё не играли, попробуйте через несколько минут.
no-offers-in-drill = В тренировке нет ничьих по соглашению и возврата ходов. Доиграйте или начните другую.
drill-task = { $goal ->
        [draw] Удержите ничью { $moves } ходов.
       *[win] Начните и выиграйте.
    }
drill-passed = ✅ Зачтено.
drill-held = 🤝 Вы удержали ничью.
drill-win-gone = ❌ Выигрыш упущен: теперь ничья.
drill-now-lost = ❌ Этот ход проигрывает.
drill-right-move = Правильно { $text }.
drill-kind = { $kind ->
        [ru-opposition] Простая против простой
        [ru-king-two-men] Дамка против двух простых
        [ru-two-two] Две простые против двух
        [ru-king-three-men] Дамка против трёх простых
        [ru-trap] Две дамки ловят одну
        [ru-save-men] Две простые спасаются против трёх
        [ru-long-diagonal] Удержать большую дорогу
        [ru-four-kings] Четыре дамки против одной
        [ru-petrov] Три дамки против одной: треугольник Петрова
        [ru-king-two-men-king] Дамка и две простые против дамки
        [en-opposition] Дамка против дамки: оппозиция
        [en-double-corner] Уйти в двойной угол
        [en-two-kings] Две дамки против одной
        [en-two-two] Две простые против двух
        [en-three-two-men] Три простые против двух
        [en-three-kings] Три дамки против двух
        [en-first-position] Первая позиция
        [en-third-position] Третья позиция
        [en-payne] Ничья Пейна
        [int-opposition] Простая против простой
        [int-king-two-men] Дамка против двух простых
        [int-two-one] Две простые против одной
        [int-two-two] Две простые против двух
        [int-king-three-men] Дамка против трёх простых
        [int-trap] Две дамки ловят одну
        [int-lone-king] Одинокая дамка против трёх
        [int-save-men] Две простые спасаются против дамки и простой
       *[int-three-kings] Три дамки ловят одну
    }
button-drills = 🎯 Окончания
button-another = 🔁 Ещё

## Жеребьёвка начальных ходов

stems-ballot = жереб жреб
ballot = 🎲 Дебют по жребию
ballot-in-tournament = 🎲 Дебюты по жребию: в туре микроматч из двух партий
ballot-odd-match = Дебют по жребию играют по разу каждым цветом, поэтому число партий должно быть чётным.
drawn-opening = 🎲 Дебют выпал по жребию: { $moves }
button-ballot = 🎲 Жребий
