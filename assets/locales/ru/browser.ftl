## The browser chat's page

page-bot = Дамка
page-anna = Анна
page-boris = Борис
page-vera = Вера
page-gleb = Глеб
page-private = Личный
page-group = Группа
page-chats = Чаты
page-you = Пользователь
page-language = Язык
page-unread = Новые сообщения
page-private-intro = В приложении — живая доска, задачи и турниры. В чате бот такой же, как в Telegram и Discord.
page-group-intro = В группе четыре игрока и бот, администратор — Анна. Отправьте /challenge, смените игрока вверху и примите вызов.
page-start = Начать чат
page-message = Ход или команда
page-commands = Команды
page-attach = Отправить файл PDN
page-send = Отправить
page-reply = Ответить
page-picture = Изображение
page-invitation = Открыть приглашение
page-copied = Скопировано:
page-offline = Нет связи с ботом. Подключаемся…
page-not-sent = Не отправилось. Попробуйте ещё раз.
page-text-too-long = В сообщении помещается до { $most } знаков. Отправьте текст файлом.
