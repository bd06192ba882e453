setup-bot = Una partita contro di me
setup-friend = Una partita con un amico
setup-stranger = Una partita con qualcuno vicino al tuo rating
setup-level = Livello
setup-rated = Classificata: il risultato cambia i rating.
setup-casual = Amichevole: i rating non cambiano.
setup-which-variant = Con quali regole?
setup-clocks = 5+3 sono 5 minuti a testa per la partita, più 3 secondi per ogni mossa fatta.
setup-games = { $games } { $games ->
        [one] partita
       *[other] partite
    }
button-match-length = Partite
button-invite = ✉️ Crea un invito
button-post-challenge = 📣 Lancia la sfida
button-start-looking = 🔎 Avvia ricerca
button-change = ✏️ Modifica
