live-explorer = Base
live-explorer-source = Dónde buscar
live-explorer-more = Más partidas
live-explorer-retry = Reintentar
button-explorer = 📖 Base
button-explorer-games = 📋 Partidas
explorer-own = Mías
explorer-club = Club
explorer-uploads = Archivos
explorer-games = { $count } { $count ->
        [one] partida
       *[other] partidas
    }
explorer-results = Ganan blancas: { $white }. Tablas: { $drawn }. Ganan negras: { $black }.
explorer-none = Ninguna partida llega a esta posición en sus primeras { $moves } jugadas.
explorer-none-sent = Ninguna partida llega a esta posición en sus primeras { $moves } jugadas. Para agregar partidas, envía al bot un archivo .pdn.
explorer-indexing = Algunas partidas aún se están agregando. Vuelve a mirar en un momento.
explorer-latest = Se muestran las últimas { $count }.
find-bad-move = No puedo jugar { $text }. { $reason }
find-position-how = Para buscar por posición, envía /find con las primeras jugadas, como /find c3-d4 b6-a5, o con un FEN.
