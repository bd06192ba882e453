## Вызовы. Имена не склоняются, а глаголы стоят в настоящем времени: пол игрока неизвестен.

challenge-open = { $host } ищет соперника
challenge-to = { $guest }, вас вызывает { $host }
challenge-colour = { $host } играет { $side ->
        [black] чёрными
       *[white] белыми
    }
challenge-lifetime = Вызов действует { $time }.
challenge-send-this = Отправьте другу приглашение. Каждый будет играть в своём чате со мной:
challenge-other-platform = Или пусть напишет мне в любом мессенджере:
challenge-to-copy = Сыграем? { $terms }. Напиши боту «Дамка»: /join { $code }
challenge-to-copy-link = Или играй в браузере: { $url }
challenge-accepted = Вызов принят. Соперник — { $guest }.
challenge-declined = Вызов отклонён.
challenge-cancelled = Вызов отменён.
challenge-expired = Срок вызова истёк.
challenge-own = Это ваш собственный вызов. Дождитесь соперника.
challenge-yourself = Себя вызвать нельзя. Сыграть со мной: /play
challenge-other-bot = Другие боты не принимают вызовы. Сыграть со мной: /play
challenge-crowd = Это сообщение от имени группы или канала, и мне не видно автора. Назовите соперника: /challenge @username
challenge-not-for-you = Этот вызов не для вас. Бросьте свой: /challenge
challenge-not-yours = Отменить вызов может только его автор.
challenge-one-name = В вызове можно назвать только одного соперника. Без имени он открыт для всех.
challenge-level = Уровень выбирают для партии со мной: /play
challenge-name-in-private = Отсюда я не могу найти человека по имени. Отправьте /challenge без имени и перешлите ему моё приглашение.
challenge-taken = Этот вызов уже принят.
challenge-closed = Этот вызов больше не действует.
join-what = После /join напишите код из приглашения. Чтобы позвать друга: /challenge
bad-code = Вызова с таким кодом нет. Проверьте код или попросите новый.
play-is-for-the-bot = /play начинает партию со мной. Чтобы сыграть с человеком: /challenge @username
inline-description = Бросить вызов в этом чате. Вы играете { $side ->
        [black] чёрными
       *[white] белыми
    }.
button-accept = ✅ Принять
button-decline = ❌ Отклонить

## Доска

to-move = Ходит { $name }
bot-thinks = Думаю…
capture-compulsory = Бить обязательно.
how-to-move = { $keyboard ->
        [arrows] Нажмите номер шашки со стрелкой.
        [grid] Нажмите шашку, затем поле для хода.
       *[moves] Нажмите ход: откуда и куда.
    }
button-arrows = ⌨ ↖↗
button-list = ⌨ abc
board-closed = Эта партия закрыта.
pick-a-piece = Выберите шашку, затем ход.
hint = 💡 Попробуйте { $text }
offer = { $of ->
        [undo] ↩️ { $name } просит вернуть ход.
        [rematch] 🔄 { $name } предлагает реванш.
       *[draw] 🤝 { $name } предлагает ничью.
    }
declined = { $of ->
        [undo] Просьба вернуть ход отклонена.
        [rematch] Предложение реванша отклонено.
       *[draw] Предложение ничьей отклонено.
    }
offer-closed = { $of ->
        [undo] ↩️ Предложение вернуть ход
        [rematch] 🔄 Предложение реванша
       *[draw] 🤝 Предложение ничьей
    } { $fate ->
        [accepted] принято
        [declined] отклонено
       *[lapsed] больше не действует
    }.
offer-to-send = Передать это сопернику?
button-send-to = 💬 Отправить: { $name }
unrated-mark = без рейтинга
really-resign = 🏳 { $name }, точно сдаётесь?
unrated = Без рейтинга: { $why ->
        [casual] товарищеская партия
        [guest] играл гость
        [hint] была подсказка
        [undo] был возврат хода
        [shut-out] у бота не было доступа к группе
        [unplayed] партия не игралась
       *[position] игра с заданной позиции
    }.
won = 🏆 Побеждает { $name }: { $side ->
        [black]
            { $by ->
                [moves] у чёрных нет ходов
                [resignation] чёрные сдались
                [time] у чёрных вышло время
                [absence] чёрные не ходили { days }
               *[pieces] у чёрных не осталось шашек
            }
       *[white]
            { $by ->
                [moves] у белых нет ходов
                [resignation] белые сдались
                [time] у белых вышло время
                [absence] белые не ходили { days }
               *[pieces] у белых не осталось шашек
            }
    }.
drawn = 🤝 Ничья{ $rule ->
        [repetition] : позиция повторилась трижды
        [progress] : { $moves } ходов без взятий и без ходов простыми
        [lone] : одинокая дамка продержалась { $moves } { $moves ->
                [few] хода
               *[many] ходов
            }
        [three] : одинокую дамку не поймали за { $moves } ходов
        [balance] : { $moves } ходов без взятий и новых дамок
        [diagonal] : одинокая дамка { $moves } ходов удерживала большую дорогу
       *[agreed] {" "}по соглашению
    }.
aborted = Партия отменена в самом начале и не засчитывается.
reminder = , ваш ход. Соперник: { $opponent }. В запасе { $time }.
button-hint = Подсказка
button-undo = Ход назад
button-draw = Ничья
button-resign = Сдаться
button-resign-yes = 🏳 Да, сдаюсь
button-play-on = Играть дальше
button-allow = ✅ Разрешить
button-accept-draw = 🤝 Принять
button-rematch = 🔄 Реванш
button-try-level = { $face } Уровень { $level }
button-review = 🔍 Разбор
button-replay = 🎞 GIF
button-pdn = 📄 PDN
button-show-board = Показать доску

## Отказы

not-your-game = Это чужая партия. Начните свою: /challenge или /play.
not-your-turn = Сейчас не ваш ход.
not-your-question = Это вопрос вашему сопернику.
old-board = Эта доска устарела. Ходите на последней или отправьте /board.
game-over = Партия уже закончена.
out-of-time = Время вышло.
no-game-here = Здесь у вас нет начатой партии. Начните её: /play или /challenge.
which-game = { $why ->
        [game-over] Та партия уже закончена. Вы имели в виду другую?
        [puzzle-over] Та задача уже закончена. Вы имели в виду что-то из этого?
        [puzzle] Сейчас у вас открыта задача. Вы имели в виду партию?
        [analysis] Сейчас у вас открыт анализ. Вы имели в виду партию?
        [file] Сейчас вы смотрите другую партию. Вы имели в виду что-то из этого?
        [fits-another] В текущей партии так пойти нельзя. Вы имели в виду другую?
        [whom] Кому это отправить?
       *[unclear] О какой партии речь?
    }
answer-first = Сначала ответьте на предложение соперника.
rematch-running = Реванш уже начался. Он есть в /games.
nothing-to-undo = Возвращать нечего: вы ещё не ходили.
already-offered = Ваше предложение ещё в силе. Дождитесь ответа.
already-declined = На это уже ответили отказом. Снова можно будет после следующего хода.
no-offer = Вам ничего не предлагали.
draw-too-early = Сыграем ещё немного. В рейтинговой партии я рассматриваю ничью после { $moves }-го хода.
opponent-in-live-game = Соперник сейчас играет другую партию с часами. Попробуйте, когда она закончится.
opponent-gone = Соперника здесь больше нет. Найдите другого: /challenge
no-help-between-people = Пока идёт партия между людьми, подсказок и разбора нет.
no-help-in-live-game = Сначала доиграйте партию с часами. Пока она идёт, я не даю вам подсказок, разборов и анализа и не играю с вами.
bot-waits = ⏸ { $why ->
        [near-game] Эта позиция слишком похожа на вашу идущую партию с человеком. Я отвечу, когда та партия уйдёт вперёд.
       *[live-game] Эта партия и её часы стоят, пока вы не доиграете партию с часами против человека.
    }
say-to-nobody = Писать пока некому. Найдите соперника: /challenge или /seek
say-out-of-reach = Не отправлено: у соперника нет личного чата со мной, а в группу я сообщения не передаю.
position-over = В этой позиции играть нечего: у одной из сторон нет шашек или ходов.
move-unreadable = Это не похоже на ход. Напишите, откуда и куда, например { $example }
no-such-square = На этой доске нет тёмного поля «{ $square }».
move-no-piece = На поле { $square } нет шашки.
move-not-yours = На поле { $square } шашка соперника.
move-occupied = Поле { $square } занято.
move-must-capture = Бить обязательно: { $moves }
move-take-the-most = По правилу большинства нужно взять { $count } { $count ->
        [one] шашку
        [few] шашки
       *[many] шашек
    }: { $moves }
move-unfinished = Бить нужно до конца: { $moves }
move-steps-back = Простая назад не ходит.
move-captures-back = В этих шашках простая назад не бьёт.
move-not-diagonal = Шашки ходят по диагонали, по тёмным полям.
move-too-far = Эта шашка ходит только на одно поле.
move-blocked = Мешает другая шашка.
move-ambiguous = Подходит несколько ходов. Какой из них: { $moves }?
move-illegal = Так ходить нельзя.
bad-position = Не получается прочитать позицию. { $cause }
fen-shape = В FEN сначала пишут, чей ход, затем шашки каждой стороны: W:Wa1,c3,Kd4:Bb8 или B:W21-32:B1-12
fen-shared-square = На поле { $square } стоят две шашки.
fen-uncrowned = Простая на { $square } уже стала бы дамкой: напишите K{ $square }.
fen-too-many = У { $side ->
        [black] чёрных
       *[white] белых
    } больше { $most } шашек.
fen-empty = Доска пуста.
