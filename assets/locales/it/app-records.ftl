live-history-title = Archivio
live-history-none = Qui troverai le tue partite finite.
live-history-none-fit = Nessuna partita trovata.
live-history-play = Gioca una partita
live-history-search = Cerca per avversario
live-history-nobody = Non hai avversari con questo nome.
live-history-anybody = Tutti gli avversari
live-history-any-variant = Ogni gioco
live-history-result = Risultato
live-history-any-result = Ogni risultato
live-history-wins = Vinte
live-history-draws = Patte
live-history-losses = Perse
live-history-won = Vinta
live-history-drawn = Patta
live-history-lost = Persa
live-history-older = Partite precedenti
live-history-export = Scarica tutto in PDN
app-history-moves = { $count } { $count ->
        [one] mossa
       *[other] mosse
    }

live-profile-none = Finisci una partita o un problema e qui vedrai i tuoi rating.
live-profile-people = Contro persone
live-profile-bot = Contro il bot
live-profile-no-rating = Ancora nessun rating
live-profile-chart = Rating
live-profile-best = Massimo
live-profile-unsettled = ? indica un rating ancora provvisorio.
live-profile-opponents = Ultimi avversari

live-top-title = Classifiche
live-top-among = Tra
live-top-nobody = Qui nessuno è ancora in classifica.
live-top-unsettled = Fuori classifica
live-top-list-me = Mostrami qui
live-top-opt-in = Questa classifica è visibile a tutti gli utenti del bot, quindi c’è solo chi lo ha chiesto.
app-top-opponents = I miei avversari
app-top-club = Il mio gruppo
app-top-club-with = Gruppo con { $names }
app-top-everybody = Tutte le chat
