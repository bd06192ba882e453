side-to-move = Хід { $side ->
        [black] чорних
       *[white] білих
    }
position = Позиція
no-moves-yet = У цій партії немає ходів.
button-play-from-here = ▶ Грати звідси
button-go-to = 🔢 До ходу
button-main-line = ↩ До партії
button-whole-comment = 💬 Повністю

reviewing = Розбираю партію…
review-after-the-game = Розбір буде після партії. Доти є підказка — /hint, а минулі партії — у /games.
already-reviewing = Цю партію я вже розбираю.
review-too-long = Я розбираю партії до { $most } { $most ->
        [one] ходу
       *[other] ходів
    }.
review-title = Розбір партії
review-accuracy = { $name }: точність { $accuracy }%
review-points = Переломні моменти
review-no-points = Ніхто не припустився серйозної помилки.
review-point = Переломний момент { $number } з { $count }
review-chances = Шанси впали з { $before }% до { $after }%.
review-better = ✅ Краще: { $line }
button-try-again = 🔁 Переграти звідси
button-point = { $mark } { $number }-й хід
button-chart = 📈 Графік
button-step-through = 👣 Хід за ходом

open-what = До команди /open додайте файл .pdn, запис партії або позицію FEN.
reading-file = Читаю файл…
library-title = У файлі { $count } { $count ->
        [one] партія
        [few] партії
       *[many] партій
    }
library-round = тур { $round }
library-found = «{ $search }»: знайдено { $found } з { $count }
library-how-to-find = Пошук за гравцем чи турніром: /find та ім’я.
find-what = Надішліть файл .pdn із кількома партіями, а тоді /find з ім’ям гравця чи назвою турніру, до { $most } { $most ->
        [one] знака
       *[other] знаків
    }.
file-too-large = Файл завеликий: можна щонайбільше { $megabytes } МБ.
file-too-many-games = У файлі забагато партій: можна щонайбільше { $most }.
file-encoding = У файлі змішано кодування, або я не можу його розпізнати. Збережіть файл в UTF-8 і надішліть знову.
file-no-games = Шашкових партій тут немає. Я читаю файли PDN і позиції FEN.
pdn-broken = Не можу прочитати партію. { $cause }
pdn-bad-move = Хід { $number } ({ $text }). { $reason }
pdn-not-a-move = Це не хід.
pdn-fits-no-variant = { $cause } (не підходить жоден вид шашок)
pdn-other-game = У ці шашки я не граю: { $name }.
pdn-bad-tag = Тег обірвано: { $tag }
pdn-unclosed = Не закрито дужку «{ $bracket }».
pdn-too-deep = Варіанти вкладено надто глибоко: можна до { $most } { $most ->
        [one] рівня
       *[other] рівнів
    }.
pdn-set-up-mid-game = Посеред партії розставлено нову позицію.
pdn-too-long = У ній понад { $most } { $most ->
        [one] хід
        [few] ходи
       *[many] ходів
    }.

puzzle-task-draw = { side } починають і роблять нічию
drill-drawn-by-rule = ❌ Виграш втрачено. { $result }
drill-too-slow = ❌ Виграш втрачено: тепер раніше настане нічия за правилами. { $result }
