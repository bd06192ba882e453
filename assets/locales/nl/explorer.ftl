live-explorer = Database
live-explorer-source = Zoeken in
live-explorer-more = Meer partijen
live-explorer-retry = Opnieuw
button-explorer = 📖 Database
button-explorer-games = 📋 Partijen
explorer-own = Eigen
explorer-club = Club
explorer-uploads = Bestanden
explorer-games = { $count ->
        [one] { $count } partij
       *[other] { $count } partijen
    }
explorer-results = Wit won: { $white }. Remise: { $drawn }. Zwart won: { $black }.
explorer-none = In geen partij komt deze stand in de eerste { $moves } zetten voor.
explorer-none-sent = In geen partij komt deze stand in de eerste { $moves } zetten voor. Stuur de bot een .pdn-bestand om partijen toe te voegen.
explorer-indexing = Sommige partijen worden nog verwerkt. Kijk zo nog eens.
explorer-latest = Je ziet de laatste { $count }.
find-bad-move = Ik kan { $text } niet spelen. { $reason }
find-position-how = Zoek op stand met /find en de eerste zetten, zoals /find 32-28 19-23, of met een FEN.
