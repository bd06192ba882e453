live-explorer = Débuts
live-explorer-source = Où chercher
live-explorer-more = Plus de parties
live-explorer-retry = Réessayer
button-explorer = 📖 Débuts
button-explorer-games = 📋 Parties
explorer-own = À moi
explorer-club = Club
explorer-uploads = Fichiers
explorer-games = { $count } { $count ->
        [one] partie
       *[other] parties
    }
explorer-results = Gains des Blancs : { $white }. Nulles : { $drawn }. Gains des Noirs : { $black }.
explorer-none = Aucune partie n’atteint cette position dans ses { $moves } premiers coups.
explorer-none-sent = Aucune partie n’atteint cette position dans ses { $moves } premiers coups. Pour en ajouter, envoyez un fichier .pdn au bot.
explorer-indexing = Des parties sont encore en cours d’indexation. Revenez dans un instant.
explorer-latest = Voici les { $count } plus récentes.
find-bad-move = Je ne peux pas jouer { $text }. { $reason }
find-position-how = Pour chercher une position, envoyez /find avec les premiers coups, comme /find 32-28 19-23, ou avec un FEN.
