live-explorer = База
live-explorer-source = Де шукати
live-explorer-more = Ще партії
live-explorer-retry = Повторити
button-explorer = 📖 База
button-explorer-games = 📋 Партії
explorer-own = Мої
explorer-club = Клуб
explorer-uploads = Файли
explorer-games = { $count } { $count ->
        [one] партія
        [few] партії
       *[many] партій
    }
explorer-results = Перемог білих: { $white }. Нічиїх: { $drawn }. Перемог чорних: { $black }.
explorer-none = У жодній партії ця позиція не виникає протягом перших { $moves } ходів.
explorer-none-sent = У жодній партії ця позиція не виникає протягом перших { $moves } ходів. Щоб додати партії, надішліть ботові файл .pdn.
explorer-indexing = Частину партій ще не внесено до бази. Зазирніть трохи згодом.
explorer-latest = Показано останні: { $count }.
find-bad-move = Не можу зробити хід { $text }. { $reason }
find-position-how = Щоб шукати за позицією, надішліть /find із першими ходами, наприклад /find c3-d4 b6-a5, або з FEN.
