## The list of tournaments

live-tour-list = Турниры
live-tour-new = Новый турнир
live-tour-none = Турниров пока нет. Создайте свой и отправьте друзьям ссылку.
live-tour-none-for-guest = Турниров пока нет. Записаться можно по ссылке на турнир.
live-tour-yours = Ваши
live-tour-of-clubs = В ваших клубах
live-tour-past = Прошедшие
live-tour-about-clubs = Турниры группы видны здесь, если вы пользовались в ней ботом за последние 30 дней.
app-tour-players = { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }

## Planning one

live-tour-format = Формат
live-tour-swiss = Швейцарка
live-tour-arena = Арена
live-tour-round-robin = Круговой
live-tour-about-swiss = Несколько туров: встречаются игроки с близкими очками.
live-tour-about-arena = Сколько партий успеете, пока не выйдет время.
live-tour-about-round-robin = Каждый играет с каждым один раз.
live-tour-clock = Часы
live-tour-rounds = Туры
live-tour-length = Длительность
live-tour-usual-length = Авто
live-tour-rated = На рейтинг
live-tour-ballot = Жеребьёвка дебютов, две партии в туре
live-tour-starting-time = Время
live-tour-create = Создать
live-tour-change = Изменить условия
app-tour-bad-time = Не удалось разобрать время или часовой пояс устройства. Оставьте время пустым и начните турнир вручную.

## Its page

app-tour-title = { $format ->
        [round-robin] Круговой турнир
        [arena] Арена
        [team] Командный матч
       *[swiss] Швейцарка
    }
app-tour-you-are-in = Вы участвуете. Не закрывайте приложение: следующая партия откроется сама.
app-tour-you-are-out = Вы выбыли: вышли сами или не начали партию. Нажмите «Участвовать», чтобы вернуться.
app-tour-game-waits = Партия начнётся, когда вы и соперник закончите другие партии с часами.
app-tour-by-invitation = Запись — по ссылке от организатора.
live-tour-join = Участвовать
live-tour-start = Начать турнир
live-tour-needs-two = Начать можно, когда будет хотя бы два игрока.
live-tour-your-game = К вашей партии
live-tour-invite = По этой ссылке может записаться любой
live-tour-show = Показать
live-tour-boards = Доски
live-tour-standings = Таблица
live-tour-games = Партии
live-tour-players = Участники
live-tour-nobody = Участников нет.
live-tour-you = вы
live-tour-no-boards = Сейчас никто не играет. Новые партии появятся здесь.
live-tour-place = Место
live-tour-player = Игрок
live-tour-points = Очки
live-tour-points-short = О
live-tour-out = вне игры
live-tour-ties = Победа — 2 очка, ничья — 1. При равенстве:
live-tour-round = Тур
live-tour-page = Страница
live-tour-earlier = Раньше
live-tour-later = Позже
live-tour-playing = идёт
live-tour-bye = без пары
live-tour-first-game = Их первая партия
live-tour-no-rounds = Пар пока нет.
live-tour-unplayed = Звёздочкой отмечены очки, полученные без игры.

## Leaving and managing it

live-tour-leave = Выйти
live-tour-really-leave = Выйти из турнира?
live-tour-about-leaving = Результаты сохранятся, начатая партия пойдёт в зачёт. Вернуться можно.
live-tour-manage = Организатору
live-tour-for-admins = Вы администратор группы этого турнира? Отправьте там /club, и в течение часа сможете управлять им здесь.
live-tour-remove = Исключить игрока
live-tour-remove-whom = Кого исключить?
live-tour-really-remove = Исключить этого игрока?
live-tour-about-removing = Результаты сохранятся, начатая партия будет доиграна. Вернуться в турнир будет нельзя.
live-tour-remove-yes = Да, исключить
live-tour-cancel = Отменить турнир
live-tour-really-cancel = Отменить турнир для всех?
live-tour-about-cancelling = Начатые партии продолжатся как обычные.
live-tour-cancel-yes = Да, отменить
