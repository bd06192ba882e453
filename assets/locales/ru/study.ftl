## Просмотр партии

side-to-move = Ход { $side ->
        [black] чёрных
       *[white] белых
    }
position = Позиция
no-moves-yet = В этой партии нет ходов.
button-play-from-here = ▶ Играть с этой позиции
button-go-to = 🔢 К ходу
button-main-line = ↩ К партии
button-whole-comment = 💬 Целиком

## Разбор

reviewing = Разбираю партию…
review-after-the-game = Разбор будет после партии. Пока есть подсказка — /hint, а прошлые партии — в /games.
already-reviewing = Эту партию я уже разбираю.
review-too-long = Я разбираю партии не длиннее { $most } ходов.
review-title = Разбор партии
review-accuracy = { $name }: точность { $accuracy }%
review-points = Переломные моменты
review-no-points = Серьёзных ошибок не было.
review-point = Переломный момент { $number } из { $count }
review-chances = Шансы упали с { $before }% до { $after }%.
review-better = ✅ Лучше: { $line }
button-try-again = 🔁 Переиграть отсюда
button-point = { $mark } { $number }-й ход
button-chart = 📈 График
button-step-through = 👣 Смотреть по ходам

## Файлы

open-what = К команде /open приложите файл .pdn, запись партии или позицию FEN.
reading-file = Читаю файл…
library-title = В файле { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
library-round = тур { $round }
library-found = «{ $search }»: найдено { $found } из { $count }
library-how-to-find = Поиск по игроку или турниру: /find и имя.
find-what = Пришлите файл .pdn с несколькими партиями, а затем /find с именем игрока или названием турнира, до { $most } знаков.
file-too-large = Файл слишком большой: не больше { $megabytes } МБ.
file-too-many-games = В файле слишком много партий: можно не больше { $most }.
file-encoding = В файле смешаны кодировки, или я не могу распознать его кодировку. Сохраните его в UTF-8 и пришлите снова.
file-no-games = Шашечных партий здесь нет. Я читаю файлы PDN и позиции FEN.
pdn-broken = Не получается прочитать партию. { $cause }
pdn-bad-move = Ход { $number } ({ $text }). { $reason }
pdn-not-a-move = Это не ход.
pdn-fits-no-variant = { $cause } (не подходит ни один вид шашек)
pdn-other-game = В эти шашки я не играю: { $name }.
pdn-bad-tag = Оборван тег: { $tag }
pdn-unclosed = Не закрыта скобка «{ $bracket }».
pdn-too-deep = Варианты вложены слишком глубоко: уровней может быть не больше { $most }.
pdn-set-up-mid-game = Посреди партии расставлена новая позиция.
pdn-too-long = В ней больше { $most } ходов.

## Homework and drills

puzzle-task-draw = { side } начинают и делают ничью
drill-drawn-by-rule = ❌ Выигрыш упущен. { $result }
drill-too-slow = ❌ Выигрыш упущен: теперь раньше наступит ничья по правилам. { $result }
