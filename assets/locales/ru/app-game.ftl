## Партия в приложении

live-hint = Подсказка
live-try-move = Попробуйте
live-premove = предварительный ход
live-captured = Побито шашек
live-match-points = Набрано очков
live-to-tournament = Турнир
rematch-declined = Соперник отказался от реванша.

## Разговор

live-talk = Чат
live-talk-unread = Чат: новое сообщение
live-talk-empty = То, что вы здесь напишете, увидит только соперник.
live-talk-write = Сообщение
live-talk-send = Отправить
live-talk-sent = Отправлено.
live-talk-you = Вы
live-mute = Скрыть
live-block = Блокировать
live-muted = Сообщения этого игрока к вам не приходят. Он об этом не знает.
live-blocked = От этого игрока не будет ни сообщений, ни реваншей, и поиск соперника вас не сведёт.
phrase = { $phrase ->
        [good_luck] Удачи!
        [well_played] Отличный ход!
        [oops] Ой!
        [good_game] Хорошая партия!
        [must_go] Мне пора.
       *[thanks] Спасибо!
    }

## Разбор

live-review = Разбор
live-reviewing = Разбираю партию…
live-accuracy = точность
live-turning-points = Переломные моменты
live-own-mistakes = Ваши ошибки
live-their-mistakes = Ошибки соперника
live-no-own-mistakes = Среди переломных моментов ваших ошибок нет.
live-no-mistakes = Серьёзных ошибок не было ни у кого.
live-better = Лучше
live-show-better = Лучший ход
live-as-played = Как было
live-next-mistake = Следующая ошибка
live-to-game = К партии

## Список анализов

live-analyses = Анализы
live-no-analyses = Анализов пока нет. Начните новый здесь или нажмите «Анализ» после партии.
live-analyses-kept = Анализ с вашим названием, ходом или заметкой хранится, пока вы его не удалите. Остальные уступают место новым.
live-analyses-newer = Новее
live-analyses-older = Старше
live-new-analysis = Новый анализ
live-paste-game = Вставить партию
live-paste-what = Партия в записи PDN или позиция в записи FEN
live-detect-variant = Определить по тексту
live-analysis-name = Название
live-rename-or-delete = Переименовать или удалить
live-really-delete-analysis = Удалить этот анализ вместе с заметками?
paste-one-game = Партий в этом тексте: { $count }. Вставляйте по одной.
analysis-name-too-long = В названии может быть не больше { $most } знаков.
