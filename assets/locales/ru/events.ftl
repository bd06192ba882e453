## Турниры

tournament-title = { $format ->
        [round-robin] Круговой турнир
        [arena] Арена
        [team] Командный матч
       *[swiss] Турнир по швейцарской системе
    }
# Начала названий систем, строчными буквами.
stems-format = { $format ->
        [round-robin] круг
        [arena] арен
        [team] команд
       *[swiss] швейцар
    }
words-count = тур тура туров партия партии партий
rounds = { $rounds } { $rounds ->
        [one] тур
        [few] тура
       *[many] туров
    }
tournament-host = Организатор: { $host }
tournament-host-starts = Начало по сигналу организатора
tournament-starts-at = Начало в { $time }, { $day }
tournament-in = осталось { $time }
tournament-under-way = Идёт
tournament-players = Участники ({ $count }): { $list }
tournament-link = Каждый играет в своём чате со мной. По этой ссылке запишется любой:
tournament-link-for-unreachable = Каждый играет в своём чате со мной. ✉️ Вам я пока не могу написать: откройте ссылку, чтобы получать партии:
tournament-other-platform = Или напишите мне лично в любом мессенджере:
tournament-round = Тур { $round } из { $rounds }
tournament-time-left = До конца: { $time }
tournament-last-games = Время вышло. Начатые партии идут в зачёт.
tournament-finished = Итоговая таблица
tournament-cancelled = Турнир отменён
tournament-entered = Вы записаны. Партии придут в личный чат со мной.
tournament-write-first = Вы записаны, но я пока не могу вам написать. Отправьте мне /start лично или откройте ссылку турнира.
tournament-left = Вы вышли из турнира. Начатая партия идёт в зачёт, а вернуться можно кнопкой «Играть».
tournament-free-round = 🏟 В туре { $round } вы не играете. Очков за него: { $points }.
tournament-waits-for-you = 🏟 Начался тур { $round }. Ваша партия начнётся, как только вы доиграете текущую. На это есть { $time }, иначе в этом туре вам засчитают неявку.
tournament-waits-for-opponent = 🏟 Начался тур { $round }, но соперник доигрывает другую партию. Ваша начнётся сразу после неё. У него есть { $time }, иначе победу присудят вам.
tournament-missed-round = 🏟 Вы всё ещё играли другую партию, поэтому в туре { $round } вам засчитана неявка. Из турнира вы не выбываете.
tournament-no-show = Вы не начали партию: вам засчитано поражение за неявку, и вы выбываете из турнира.
tournament-come-back = Чтобы вернуться, нажмите «Играть».
tournament-your-place = Ваше место: { $place } из { $count }. Очков: { $points }.
tournament-will-end-early = Без повторных встреч этих участников хватит только до тура { $round }. Он станет последним, если не запишутся новые.
tournament-ended-early = Турнир закончен после тура { $round } из { $rounds }: оставшихся не разбить на пары без повторной встречи или второй победы без игры.
tournament-none-here = Здесь нет турнира, которым вы могли бы управлять.
tournament-remove-whom = Кого исключить?
tournament-really-remove = Исключить участника { $name }? Результаты останутся, начатая партия будет доиграна, а записаться снова будет нельзя.
tournament-removed = Участник { $name } исключён.
tournament-already-out = Этот участник уже вышел.
tournament-you-are-removed = 🏟 Организатор или администратор исключил вас из турнира. Начатая партия идёт в зачёт.
tournament-really-cancel = Отменить турнир для всех? Начатые партии продолжатся как обычные.
tournament-mark = тур { $round }
tournament-needs-clock = Турниру нужен контроль времени, например 5+3 или 1д.
tournament-over = Этот турнир закончен.
tournament-started = Уже поздно: турнир идёт.
tournament-full = По этой системе играют не больше { $most } участников.
tournament-not-entered = Вы не участвуете в этом турнире.
tournament-not-host = Это может только организатор.
tournament-not-host-or-admin = Это может только организатор или администратор группы, где объявлен турнир.
tournament-barred = Вас исключили из этого турнира.
tournament-too-few = Нужны хотя бы два участника, которым я могу написать лично.
tournament-bad-length = { $most ->
        [0] В круговом турнире туров столько, сколько нужно. Уберите число.
       *[other] Число — это туры швейцарки или минуты арены: здесь от { $least } до { $most }.
    }
too-many-tournaments = Вы уже проводите турниров: { $most }. Сначала закончите или отмените один.
no-undo-in-tournament = В турнире ходы не возвращают.
no-draw-before-play = В турнире на ничью можно согласиться, только когда оба сделали ход.
forfeited = 🏆 { $name } побеждает без игры: { $loser } не вступили в партию.
arena-has-no-rounds = У арены есть длительность, а «{ $word }» ей не подходит. Например: /tournament арена 5+3 45 мин
arena-days-unclear = «{ $word }» — это контроль или длительность арены? Укажите и то и другое: /tournament арена 1д 10 дней или /tournament арена 5+3 2 дня
zone-needs-time = Рядом с «{ $word }» нужно время начала. Например: /tournament 19:30 utc+3
bye = Без пары
points-short = Очки
tie-breaks = При равенстве очков: { $list }.
tie-break = { $name ->
        [median-solkoff] усреднённый Солкофф
        [short-solkoff] усечённый Солкофф
        [direct] личные встречи
        [sonneborn-berger] Бергер
       *[wins] победы
    }
tie-break-short = { $name ->
        [median-solkoff] Ср
        [short-solkoff] Ус
        [direct] ЛВ
        [sonneborn-berger] Б
       *[wins] П
    }
button-tournament = 🏟 Турнир
button-join = ✅ Играть
button-leave = Выйти
button-start = ▶ Начать
button-format = Система
button-cancel-tournament = Да, отменить
button-entrants = Исключить…
button-remove-entrant = Да, исключить
button-crosstable = 📊 Таблица

## Матчи

match-length = Матч из { $games } { $games ->
        [one] партии
       *[other] партий
    }
match-game = Партия { $number } из { $games }
match-over = Матч окончен
series-score = Счёт
bad-match-length = В матче может быть от 1 до { $most } партий.
match-with-the-bot = Матчи играют люди между собой. Со мной — /play: «Реванш» ведёт счёт.
button-match = ⚔️ Матч

## Незнакомые соперники

seek-title = Ищу соперника…
seek-waiting = Сначала ищу близкого по рейтингу, потом всё шире. Поиск идёт { $time }, доска придёт сюда.
seek-found = Соперник найден.
seek-cancelled = Поиск соперника остановлен.
seek-expired = Никто не пришёл. Попробуйте ещё раз: /seek
seek-in-another-game = Вы начали другую партию с часами, поэтому поиск остановлен. После неё отправьте /seek снова.
seek-during-live-game = Вы сейчас играете партию с часами. Доиграйте её, а потом ищите новую.
button-seek = 🔎 Соперник
button-bot-meanwhile = ▶ Пока сыграть со мной
say-length = После /say напишите сопернику до { $most } знаков.
say-here = Соперник играет в этом же чате: напишите ему здесь.
say-to-the-bot = Эта партия — со мной, а я умею только играть.
say-too-often = Слишком много сообщений. Подождите минуту.
say-sent = Отправлено.
button-mute = 🔇 Без сообщений
button-block = 🚫 Блокировать
block-state = { $state ->
        [muted] Сообщений от этого игрока больше не будет. Чтобы вернуть их, нажмите ещё раз.
        [blocked] Игрок заблокирован: ни сообщений, ни реваншей, ни встреч через /seek. Чтобы отменить, нажмите ещё раз.
       *[none] Ограничения с игрока сняты.
    }

## Игра в личных чатах

button-private = В личку
suggest-private = 🐢 В этой группе доски приходят с задержкой. Нажмите «В личку», чтобы играть без неё.
played-in-private = 🔒 Партия идёт в личных чатах
private-write-first = { $name } ещё не пишет мне лично. Сначала нужно отправить мне /start в личном чате.
