## Рамка приложения

live-name = Дамка
live-home = На главную
live-back = Назад
live-open = Открыть
live-loading = Загрузка…
live-again = Повторить
live-offline = Нет связи.
live-unavailable = Сервер не смог ответить. Повторите чуть позже.
live-too-fast = Слишком много нажатий подряд. Подождите немного.
live-too-long = Текст слишком длинный. Можно не больше 64 кБ.
live-old-browser = Этот браузер слишком стар для приложения. Нужен Chrome 111, Safari 16.2, Firefox 121 или новее. В чате можно играть и так.
live-variant = Игра
live-link = Ссылка
live-share = Поделиться
live-copy-link = Копировать ссылку
live-new-game = Новая партия

## Главная

live-play-now = Играть
live-with-friend = С другом
live-with-anybody = С любым
live-other-terms = Настроить
live-waits-for-you = Ждут вас
live-to-answer = Ответить
live-has-offer = Предложение
live-train = Тренировка
live-to-learn = Учиться
live-to-puzzles = Задачи
live-to-drills = Концовки
live-to-levels = Уровни
live-to-tournaments = Турниры
live-to-history = История
live-to-analyses = Анализы
live-to-profile = Профиль
live-to-leaderboards = Лучшие игроки
live-to-guest = Сохранить или стереть партии
live-to-settings = Настройки
app-own-challenge = Ваш вызов
app-homework = Незаконченное задание
live-to-homework = Домашние задания
app-own-seek = Поиск соперника
app-rematch-offer = { $name } предлагает реванш

## Условия новой партии

live-the-bot = Бот
live-a-friend = Друг
live-anybody = Любой
live-level = Уровень
live-clock = Часы
live-no-clock = Без часов
live-other-clock = Другие…
live-minutes = Минуты
live-increment = Секунды за ход
live-colour = Ваш цвет
live-move-first = Первый ход
live-random = Жребий
live-stakes = Рейтинг
live-rated = На рейтинг
live-casual = Без рейтинга
live-match-games = Партий в матче
live-start-game = Начать партию
live-make-link = Создать приглашение
live-find-opponent = Найти соперника
app-bad-clock = На партию даётся от 1 до { $minutes } минут с добавкой до { $seconds } секунд за ход либо от 1 до { $days } дней на ход.
app-level = уровень { $level }, { $rank }
live-beaten = Пройден
live-next-step = Дальше
live-ladder-how = Нажмите на соперника, чтобы сыграть. Рейтинговая победа без подсказок и возврата ходов поднимает на ступень.

## Вызовы и поиск соперника

live-challenge = Вызов
live-send-link = Отправьте эту ссылку другу
live-or-command = Если у друга есть бот, можно послать боту и это:
live-cancel-challenge = Отменить вызов
app-invitation = Сыграем? { $terms }
live-lobby = Игра с любым
live-searching = Ищем соперника…
live-change-terms = Изменить условия
live-others-waiting = Ждут партии
live-nobody-waiting = Сейчас больше никто не ждёт.
app-somebody = Игрок
app-seek-lifetime = С этого экрана можно уйти. Поиск продлится ещё { $time }.
seek-gone = Этот игрок больше не ждёт.
