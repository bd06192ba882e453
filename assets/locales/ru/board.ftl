## Страница живой доски

live-board = Шашечная доска
live-white-man = белая шашка
live-white-king = белая дамка
live-black-man = чёрная шашка
live-black-king = чёрная дамка
live-empty = пусто
live-can-move = может ходить
live-can-land = сюда можно пойти
live-takes = бьёт
live-crowned = проходит в дамки
live-white = Белые
live-black = Чёрные
live-your-turn = Ваш ход
live-their-turn = Ход соперника
live-watching = Вы зритель
live-low-time = Осталось мало времени
live-choose-route = Так можно побить по-разному. Укажите следующее поле.
live-moves = Ходы
live-previous = Предыдущий ход
live-next = Следующий ход
live-menu = Меню
live-close = Закрыть
live-flip = Перевернуть доску
live-take-back = Вернуть
live-draw = Ничья
live-resign = Сдаться
live-really-resign = Сдать партию?
live-really-draw = Предложить ничью?
live-offer = Предложить
live-cancel = Отмена
live-accept = Принять
live-decline = Отклонить
live-rematch = Реванш
live-next-game = Следующая партия
live-answer = Ответ
live-next-puzzle = Следующая
live-sound = Звук
live-haptics = Вибрация
live-premoves = Предварительные ходы
live-marks = Показывать возможные ходы
live-coordinates = Координаты
live-animation = Анимация
live-games = Ваши партии
live-connecting = Подключение…
live-reconnecting = Нет связи. Подключаюсь снова…
live-too-many = Доска открыта в слишком многих окнах. Закройте одно из них.
live-expired = Ссылка устарела или уже открыта в другом браузере. Откройте доску из чата ещё раз.
live-not-found = Эта доска личная или уже удалена.
live-stale = Позиция уже изменилась.

## Доска анализа

live-analysis = Анализ
live-another = Ещё одна
live-start = Начало
live-variation = Вариант
live-move-either-side = Ходите за обе стороны. Вернитесь и сыграйте иначе — появится вариант.
live-evaluation = Оценка
live-no-evaluation = Оценки нет
live-thinking = Считаю…
live-best-moves = Лучшие ходы
live-chart = Шансы белых по ходу партии
live-more = Ещё
live-annotate = Заметка
live-mark = Оценка хода
live-no-mark = Без оценки
live-brilliant = Блестящий ход
live-good = Хороший ход
live-interesting = Интересный ход
live-dubious = Сомнительный ход
live-mistake = Ошибка
live-blunder = Грубая ошибка
live-comment = Комментарий
live-save = Сохранить
live-promote = В главную линию
live-delete = Удалить
live-really-delete = Удалить с этого хода?
live-really-delete-all = Удалить все ходы?
live-try-again = Не получилось. Попробуйте ещё раз.
live-opponent = Соперник
live-play-on = Играть отсюда
live-set-up = Расставить позицию
live-export = Скачать PDN
live-exported = Если файл не сохранился, скопируйте текст.
live-copy = Скопировать
live-copied = Скопировано
live-brush = Какую шашку ставить
live-erase = Убрать шашку
live-white-to-move = Ход белых
live-black-to-move = Ход чёрных
live-fen = Позиция в записи FEN. Можно вставить другую.
live-clear = Очистить
live-reset = Исходная
live-done = Готово
live-game-over = Конец партии
live-exact = { $outcome ->
        [win] выигрыш в { $moves }
        [loss] проигрыш в { $moves }
       *[draw] ничья
    }
live-depth = Глубина { $depth }

## Переход к ней из чата

button-live-board = ✋ Живая доска
live-invitation = Живая доска готова.
live-personal-link = По этой ссылке входят от вашего имени, поэтому никому её не передавайте. Откройте её в течение { $minutes } мин. После этого она работает только в том же браузере.
live-watching-link = По этой ссылке партию может смотреть любой. Её можно пересылать.
