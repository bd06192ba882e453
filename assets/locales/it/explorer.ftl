live-explorer = Aperture
live-explorer-source = Dove cercare
live-explorer-more = Altre partite
live-explorer-retry = Riprova
button-explorer = 📖 Aperture
button-explorer-games = 📋 Partite
explorer-own = Le mie
explorer-club = Circolo
explorer-uploads = File
explorer-games = { $count } { $count ->
        [one] partita
       *[other] partite
    }
explorer-results = Vinte dal Bianco: { $white }. Patte: { $drawn }. Dal Nero: { $black }.
explorer-none = Nessuna partita arriva a questa posizione nelle prime { $moves } mosse.
explorer-none-sent = Nessuna partita arriva a questa posizione nelle prime { $moves } mosse. Per aggiungerne, invia al bot un file .pdn.
explorer-indexing = Sto ancora indicizzando alcune partite. Riguarda tra un attimo.
explorer-latest = Sono elencate le ultime { $count }.
find-bad-move = Non posso giocare { $text }. { $reason }
find-position-how = Per cercare una posizione, invia /find con le prime mosse, come /find 22-18 11-15, o con un FEN.
