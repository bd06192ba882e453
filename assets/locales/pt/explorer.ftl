live-explorer = Base
live-explorer-source = Onde buscar
live-explorer-more = Mais partidas
live-explorer-retry = Repetir
button-explorer = 📖 Base
button-explorer-games = 📋 Partidas
explorer-own = Minhas
explorer-club = Clube
explorer-uploads = Arquivos
explorer-games = { $count } { $count ->
        [0] partidas
        [one] partida
       *[other] partidas
    }
explorer-results = Vitórias das brancas: { $white }. Empates: { $drawn }. Das pretas: { $black }.
explorer-none = Nenhuma partida chega a esta posição nos primeiros { $moves } lances.
explorer-none-sent = Nenhuma partida chega a esta posição nos primeiros { $moves } lances. Para incluir partidas, envie um arquivo .pdn ao bot.
explorer-indexing = Algumas partidas ainda estão entrando na base. Volte daqui a pouco.
explorer-latest = A lista mostra as últimas { $count }.
find-bad-move = Não consigo jogar { $text }. { $reason }
find-position-how = Para buscar por posição, envie /find com os primeiros lances, como /find c3-d4 b6-a5, ou com um FEN.
