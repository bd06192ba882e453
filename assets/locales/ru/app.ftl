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
