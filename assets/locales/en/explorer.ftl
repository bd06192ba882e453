## The explorer: a database of the moves that were played from a position, and of their games

# Its name on the app's toolbar. At most ten letters.
live-explorer = Explorer
# The heading over the choice of whose games to search.
live-explorer-source = Games to search
live-explorer-more = More games
live-explorer-retry = Try again
button-explorer = 📖 Explorer
button-explorer-games = 📋 Games
explorer-own = Mine
explorer-club = Club
# The PDN files that have been sent to the bot.
explorer-uploads = Files
explorer-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
explorer-results = White won: { $white }. Drawn: { $drawn }. Black won: { $black }.
explorer-none = No game reaches this position in its first { $moves } moves.
explorer-none-sent = No game reaches this position in its first { $moves } moves. To add games, send the bot a .pdn file.
explorer-indexing = Some games are still being indexed. Look again in a moment.
explorer-latest = The latest { $count } are listed.
find-bad-move = I can't play { $text }. { $reason }
find-position-how = To search by position, send /find with the first moves, such as /find c3-d4 b6-a5, or with a FEN.
