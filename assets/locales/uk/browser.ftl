page-bot = Дамка
page-anna = Ганна
page-boris = Борис
page-vera = Віра
page-gleb = Гліб
page-private = Особистий
page-group = Група
page-chats = Чати
page-you = Користувач
page-language = Мова
page-unread = Нові повідомлення
page-private-intro = У застосунку — жива дошка, задачі й турніри. У чаті бот такий самий, як у Telegram і Discord.
page-group-intro = У групі четверо гравців і бот, адмін — Ганна. Надішліть /challenge, змініть користувача вгорі й прийміть виклик.
page-start = Почати чат
page-message = Хід або команда
page-commands = Команди
page-attach = Надіслати файл PDN
page-send = Надіслати
page-reply = Відповісти
page-picture = Зображення
page-invitation = Відкрити запрошення
page-copied = Скопійовано:
page-offline = Немає зв’язку з ботом. Пробую ще раз…
page-not-sent = Не надіслано. Спробуйте ще раз.
page-text-too-long = Повідомлення вміщує до { $most } { $most ->
        [one] знака
       *[other] знаків
    }. Надішліть текст файлом.
