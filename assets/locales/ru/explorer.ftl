## База партий

live-explorer = База
live-explorer-source = Где искать
live-explorer-more = Ещё партии
live-explorer-retry = Повторить
button-explorer = 📖 База
button-explorer-games = 📋 Партии
explorer-own = Мои
explorer-club = Клуб
explorer-uploads = Файлы
explorer-games = { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
explorer-results = Побед белых: { $white }. Ничьих: { $drawn }. Побед чёрных: { $black }.
explorer-none = Ни в одной партии эта позиция не встречается в первые { $moves } ходов.
explorer-none-sent = Ни в одной партии эта позиция не встречается в первые { $moves } ходов. Чтобы добавить партии, пришлите боту файл .pdn.
explorer-indexing = Часть партий ещё добавляется в базу. Загляните чуть позже.
explorer-latest = Показаны последние { $count }.
find-bad-move = Не могу сделать ход { $text }. { $reason }
find-position-how = Для поиска по позиции пришлите /find с первыми ходами, например /find c3-d4 b6-a5, или с FEN.
