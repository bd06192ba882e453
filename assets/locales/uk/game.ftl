challenge-open = { $host } шукає суперника
challenge-to = { $guest }, вас викликає { $host }
challenge-colour = { $host } грає { $side ->
        [black] чорними
       *[white] білими
    }
challenge-lifetime = Виклик діє { $time }.
challenge-send-this = Надішліть це другові. Кожен гратиме у своєму чаті зі мною:
challenge-other-platform = Або хай напише мені в будь-якому месенджері:
challenge-to-copy = Зіграймо! { $terms }. Надішліть ботові «Дамка»: /join { $code }
challenge-to-copy-link = Або грайте в браузері: { $url }
challenge-accepted = Виклик приймає { $guest }.
challenge-declined = Виклик відхилено.
challenge-cancelled = Виклик скасовано.
challenge-expired = Ніхто не прийняв виклику вчасно.
challenge-own = Це ваш власний виклик. Дочекайтеся суперника.
challenge-yourself = Себе викликати не можна. Зіграти зі мною: /play
challenge-other-bot = Інші боти не приймають викликів. Зіграти зі мною: /play
challenge-crowd = Це повідомлення від імені групи чи каналу, тож я не бачу автора. Назвіть суперника: /challenge @username
challenge-not-for-you = Цей виклик не для вас. Киньте свій: /challenge
challenge-not-yours = Скасувати виклик може лише його автор.
challenge-one-name = У виклику можна назвати лише одного суперника. Без імені він відкритий для всіх.
challenge-level = Рівень обирають для партії зі мною: /play
challenge-name-in-private = Звідси я не знайду людину за іменем. Надішліть /challenge без імені й перешліть їй моє запрошення.
challenge-taken = Цей виклик уже прийнято.
challenge-closed = Цей виклик уже не діє.
join-what = Після /join напишіть код із запрошення. Щоб самим когось запросити: /challenge
bad-code = Виклику з таким кодом немає. Перевірте код або попросіть новий.
play-is-for-the-bot = /play починає партію зі мною. Щоб зіграти з людиною: /challenge @username
inline-description = Кинути виклик у цьому чаті. Ви граєте { $side ->
        [black] чорними
       *[white] білими
    }.
button-accept = ✅ Прийняти
button-decline = ❌ Відхилити

to-move = Ходить { $name }
bot-thinks = Думаю…
capture-compulsory = Бити обов’язково.
how-to-move = { $keyboard ->
        [arrows] Натисніть номер шашки зі стрілкою.
        [grid] Натисніть шашку, а тоді поле, куди вона йде.
       *[moves] Натисніть хід: звідки й куди.
    }
button-arrows = ⌨ ↖↗
button-list = ⌨ abc
board-closed = Цю партію закрито.
pick-a-piece = Оберіть шашку, а тоді хід.
hint = 💡 Спробуйте { $text }
offer = { $of ->
        [undo] ↩️ { $name } просить повернути хід.
        [rematch] 🔄 { $name } пропонує реванш.
       *[draw] 🤝 { $name } пропонує нічию.
    }
declined = { $of ->
        [undo] { $name } не дозволяє повернути хід.
        [rematch] { $name } відмовляється від реваншу.
       *[draw] { $name } відмовляється від нічиєї.
    }
offer-closed = { $of ->
        [undo] ↩️ Прохання повернути хід
        [rematch] 🔄 Пропозицію реваншу
       *[draw] 🤝 Пропозицію нічиєї
    } { $fate ->
        [accepted] прийнято
        [declined] відхилено
       *[lapsed] знято
    }.
offer-to-send = Передати це суперникові?
button-send-to = 💬 Надіслати: { $name }
unrated-mark = без рейтингу
really-resign = 🏳 { $name }, справді здаєтеся?
unrated = Без рейтингу: { $why ->
        [casual] товариська партія
        [guest] партія з гостем
        [hint] була підказка
        [undo] повертали хід
        [shut-out] бот не міг писати в групу
        [unplayed] партія не відбулася
       *[position] гра із заданої позиції
    }.
won = 🏆 Перемагає { $name }: { $loser } { $by ->
        [moves] не мають ходів
        [resignation] здалися
        [time] прострочили час
        [absence] не ходили { days }
       *[pieces] лишилися без шашок
    }.
drawn = 🤝 Нічия{ $rule ->
        [repetition] : позиція повторилася тричі
        [progress] : { $moves } { $moves ->
                [one] хід
                [few] ходи
               *[many] ходів
            } без взяття й без ходів простими
        [lone] : самотня дамка протрималася { $moves } { $moves ->
                [one] хід
                [few] ходи
               *[many] ходів
            }
        [three] : самотню дамку не спіймали за { $moves } { $moves ->
                [one] хід
                [few] ходи
               *[many] ходів
            }
        [balance] : { $moves } { $moves ->
                [one] хід
                [few] ходи
               *[many] ходів
            } без взяття й нових дамок
        [diagonal] : самотня дамка { $moves } { $moves ->
                [one] хід
                [few] ходи
               *[many] ходів
            } тримала велику дорогу
       *[agreed] {" "}за згодою
    }.
aborted = Партію скасовано на самому початку й не зараховано.
reminder = , ваш хід. Суперник: { $opponent }. У запасі { $time }.
button-hint = Підказка
button-undo = Хід назад
button-draw = Нічия
button-resign = Здатися
button-resign-yes = 🏳 Так, здаюся
button-play-on = Грати далі
button-allow = ✅ Дозволити
button-accept-draw = 🤝 Прийняти
button-rematch = 🔄 Реванш
button-try-level = { $face } Рівень { $level }
button-review = 🔍 Розбір
button-replay = 🎞 Повтор
button-pdn = 📄 PDN
button-show-board = Показати дошку

not-your-game = Це чужа партія. Почніть свою: /challenge або /play.
not-your-turn = Зараз не ваш хід.
not-your-question = Це запитання до вашого суперника.
old-board = Ця дошка застаріла. Ходіть на останній або надішліть /board.
game-over = Партію вже закінчено.
out-of-time = Час вичерпано.
no-game-here = Тут у вас немає розпочатої партії. Почніть її: /play або /challenge.
which-game = { $why ->
        [game-over] Ту партію вже закінчено. Може, йдеться про іншу?
        [puzzle-over] Ту задачу вже завершено. Може, йдеться про щось із цього?
        [puzzle] У вас відкрито задачу. Може, йдеться про партію?
        [analysis] У вас відкрито аналіз. Може, йдеться про партію?
        [file] Ви переглядаєте іншу партію. Може, йдеться про щось із цього?
        [fits-another] У поточній партії так піти не можна. Може, йдеться про іншу?
        [whom] Кому це надіслати?
       *[unclear] Про яку партію йдеться?
    }
answer-first = Спершу дайте відповідь на пропозицію суперника.
rematch-running = Реванш уже почався. Він є в /games.
nothing-to-undo = Нема чого повертати: ви ще не ходили.
already-offered = Ваша пропозиція ще чинна. Дочекайтеся відповіді.
already-declined = Це вже відхилено. Попросити знову можна після наступного ходу.
no-offer = Вам нічого не пропонували.
draw-too-early = Пограймо ще. У рейтинговій партії я розглядаю нічию після { $moves }-го ходу.
opponent-in-live-game = Суперник зараз грає іншу партію з годинником. Спробуйте, коли вона закінчиться.
opponent-gone = Суперника тут уже немає. Знайдіть іншого: /challenge
no-help-between-people = Поки триває партія між людьми, підказок і аналізу немає.
no-help-in-live-game = Спершу дограйте партію з годинником. Поки вона триває, я не даю вам підказок, розборів чи аналізу й не граю з вами.
bot-waits = ⏸ { $why ->
        [near-game] Ця позиція надто схожа на вашу поточну партію з людиною. Я зроблю хід, коли та партія просунеться далі.
       *[live-game] Ця партія та її годинник стоять, доки ви не дограєте партію з годинником проти людини.
    }
say-to-nobody = Поки нема кому писати. Знайдіть суперника: /challenge або /seek
say-out-of-reach = Не надіслано: суперник не має особистого чату зі мною, а в групу я повідомлень не передаю.
position-over = У цій позиції нема чого грати: одна зі сторін не має шашок або ходів.
move-unreadable = Це не схоже на хід. Напишіть, звідки й куди, наприклад { $example }
no-such-square = На цій дошці немає темного поля «{ $square }».
move-no-piece = На полі { $square } немає шашки.
move-not-yours = На полі { $square } шашка суперника.
move-occupied = Поле { $square } зайняте.
move-must-capture = Бити обов’язково: { $moves }
move-take-the-most = За правилом більшості треба побити { $count } { $count ->
        [one] шашку
        [few] шашки
       *[many] шашок
    }: { $moves }
move-unfinished = Бити треба до кінця: { $moves }
move-steps-back = Проста назад не ходить.
move-captures-back = У цій грі проста назад не б’є.
move-not-diagonal = Шашки ходять по діагоналі, темними полями.
move-too-far = Ця шашка ходить лише на одне поле.
move-blocked = Заважає інша шашка.
move-ambiguous = Підходить кілька ходів. Котрий із них: { $moves }?
move-illegal = Так ходити не можна.
bad-position = Не можу прочитати позицію. { $cause }
fen-shape = У FEN спершу пишуть, чий хід, а тоді шашки кожної сторони: W:Wa1,c3,Kd4:Bb8 або B:W21-32:B1-12
fen-shared-square = На полі { $square } стоять дві шашки.
fen-uncrowned = Проста на { $square } уже стала б дамкою: напишіть K{ $square }.
fen-too-many = { side } мають понад { $most } { $most ->
        [one] шашку
        [few] шашки
       *[many] шашок
    }.
fen-empty = Дошка порожня.
