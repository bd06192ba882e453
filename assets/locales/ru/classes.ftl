## Classes

live-classes = Классы
button-classes = 🎓 Классы
live-class-none = Классов пока нет. Ученик вступает по ссылке от тренера.
live-class-about = В классе собраны ваши ученики: их задания, работа за неделю и партии.
class-how =
    { live-class-about }

    Чтобы сразу дать название: /class "Младшие" Europe/Moscow
class-usage = Название нового класса пишется в кавычках, например /class "Младшие" русские 10+5 Europe/Moscow. Или введите код класса.
live-class-new = Новый класс
live-class-create = Создать
live-class-name = Название
class-numbered = Класс { $number }
live-class-you-teach = Вы тренер
class-coach = Тренер: { $coach }
class-headcount = Учеников: { $pupils } · на занятии: { $present }
invites-to-a-class = { $host } приглашает вас в класс
class-notice = Тренер видит ваше имя, на занятии ли вы, ваши задания с ошибочными ходами и партии в классе. Остальные ваши уроки и задачи учитываются, только если вы сами это разрешите. Выйти можно в любой момент.
button-class-join = Вступить в класс
button-class-open = Открыть класс
class-joined = Вы в классе. Задания и партии будут приходить в наш личный чат.
live-class-invite = Пригласить
live-class-here = Я на занятии
live-class-about-here = Пока вы на занятии, тренер может назначить вам партию. Отметка снимается через два часа.
class-you-are-here = Тренер может назначить вам партию в течение { $hours } { $hours ->
        [one] часа
       *[other] часов
    }.
live-class-share = Показывать мои уроки и задачи
live-class-leave = Выйти из класса
live-class-really-leave = Выйти из класса? Тренер больше не увидит вашу работу.
class-left = Вы вышли из класса.
live-class-no-homework = Заданий пока нет.

## The roster

live-class-roster = Журнал
live-class-no-pupils = Учеников пока нет. Отправьте им ссылку на класс.
class-week = { $monday } – { $sunday }
live-class-earlier = Неделей раньше
live-class-later = Неделей позже
live-class-legend = 📝 сделано из заданий · 📖 уроки · 🧩 задачи с первой попытки · ⚔️ партии в классе · 🟢 на занятии
class-work-homework = 📝 Сделано из заданий: { $done } из { $of }
class-work-lessons = 📖 Пройдено уроков: { $count }
class-work-games = ⚔️ Партии в классе: побед { $won }, ничьих { $drawn }, поражений { $lost }
class-work-puzzles = 🧩 Решено задач с первой попытки: { $done } из { $of }
class-work-shared = С разрешения ученика учтены и самостоятельные занятия.
class-work-not-shared = Учтена только работа в этом классе.
live-class-present = На занятии
live-class-remove = Исключить
live-class-really-remove = Исключить ученика? Чтобы он не вступил снова, закройте приём в настройках.

## A class's games

live-class-pair = Составить пары
live-class-boards = Доски
live-class-no-games = Партий пока нет. Ученики нажимают «Я на занятии», а вы составляете пары.
class-waiting = На занятии, без партии: { $names }
class-watch-in-the-app = Чтобы видеть все доски сразу, откройте «Классы» в приложении.
class-nobody-to-pair = На занятии нет двух свободных учеников. Пусть нажмут «Я на занятии», или отметьте их в журнале.

## A class's settings and refusals

live-class-settings = Настройки
live-class-zone = Часовой пояс
live-class-is-open = Приём новых учеников
class-settings-how = Чтобы изменить название или часовой пояс, отправьте:
class-settings-example = "Младшие" Europe/Moscow
live-class-really-delete = Удалить класс вместе с заданиями и результатами?
class-gone = Этого класса больше нет, или вы в нём не состоите.
class-only-coach = Это может только тренер класса.
class-not-a-pupil = Это только для учеников, вступивших в класс.
class-joins-own = Вы тренер этого класса.
class-closed = Приём в этот класс закрыт. Обратитесь к тренеру.
class-full = Предельное число учеников в классе: { $most }.
class-too-many = У вас уже предельное число классов: { $most }. Сначала выйдите из одного или удалите его.
class-bad-name = В названии может быть от 1 до { $most } знаков.
class-bad-zone = Укажите часовой пояс, например Europe/Moscow.
class-slow-clock = В классе играют с контролем в минутах, например 10+5.

## Setting homework

live-homework-set = Дать задание
live-homework-made-of = Что задать
live-homework-puzzles = Задачи
live-homework-lessons = Уроки
live-homework-drills = Окончания
live-homework-book = Книга
live-homework-no-books = Пришлите боту файл PDN в личный чат, и он появится здесь.
live-homework-whole-book = Вся книга
live-homework-files-game = Игра как в файле
live-homework-theme = Тема
live-homework-any-theme = Любая тема
live-homework-how-many = Сколько
live-homework-from = С
live-homework-to = По
button-homework-from = С { $number }
button-homework-to = По { $number }
homework-part = Позиции с { $first } по { $last } из { $of } в вашем последнем файле
live-homework-name = Название (необязательно)
live-homework-last-day = Последний день (необязательно)
button-homework-on = Дальше: срок
homework-choose-deadline = Выберите срок, и задание будет выдано.
homework-no-deadline = Без срока
live-homework-solving = Движок проверяет позиции. Задание будет выдано, когда он закончит, даже если вы уйдёте с этой страницы.
live-homework-edit = Изменить
homework-edit-how = Кнопки отсчитывают новый срок от сегодняшнего дня. Чтобы задать название или день, отправьте:
homework-edit-example = "Первые удары" пятница
live-homework-really-delete = Удалить задание вместе с результатами?
homework-deleted = Задание удалено.
homework-bad-deadline = Срок может быть не раньше сегодняшнего дня и не позже { $days } дней после выдачи задания.
homework-bad-date = Укажите последний день датой, например 2027-03-01.
homework-no-such-part = Выберите номера от 1 до { $last }, сначала меньший.
homework-part-too-large = В одном задании может быть до { $most } позиций. Выберите часть, например /homework файл 1-100
homework-nothing-usable = Задание не создано: ни у одной из этих позиций нет подходящего решения.
homework-few-puzzles = Задач на эту тему в этой игре: { $count }. Задайте меньше или выберите другую тему.

## Homework and its results

homework-numbered = Задание { $number }
homework-lessons = { $count } { $count ->
        [one] урок
        [few] урока
       *[many] уроков
    }
homework-drills = { $count } { $count ->
        [one] окончание
        [few] окончания
       *[many] окончаний
    }
homework-due = Последний день: { $date } ({ $zone })
homework-left-out = Пропущены: не читаются или нет подходящего решения ({ $count }): { $numbers }
homework-played-out = Без единственного решения, разыгрываются с ботом ({ $count }).
homework-disproved = Эндшпильные базы опровергают результат из файла, взят результат баз ({ $count }): { $numbers }
homework-goal = { $goal ->
        [draw] Начните и сделайте ничью.
       *[win] Начните и выиграйте.
    }
live-homework-play-how = Эти позиции нужно разыграть с ботом. Добейтесь цели в каждой без подсказок.
homework-no-position-left = Вы разыграли все позиции этого задания.
homework-for-the-class = Задание выдано всем ученикам класса.
homework-tasks-how = Пройдите каждый урок до конца, а каждое окончание — один раз без подсказки.
homework-finishers = Выполнили: { $count } из { $of }
homework-not-begun = — не начато
homework-legend-coach = ✗ первый ошибочный ход · ⏰ после срока
live-homework-most-missed = Чаще всего ошибались
homework-missed = { $item }: ошиблись { $missed } из { $tried }
homework-tried = Пробовали: { $moves }
homework-solution = Решение: { $moves }
homework-column = { $column ->
        [pupil] Ученик
        [solved] Решено
        [of] Всего
       *[late] После срока
    }
homework-column-wrong-move = { $item }: ошибочный ход
