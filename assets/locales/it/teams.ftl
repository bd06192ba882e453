club-unnamed = Il circolo

team-unnamed = { $team ->
        [home] Locali
       *[away] Ospiti
    }
team-captain = Capitano: { $name }
team-captain-starts = Inizia al via di un capitano
team-final-score = Risultato finale
team-record = Incontri vinti: { $won }, pari: { $drawn }, persi: { $lost }
team-no-record = Ancora nessun incontro
team-won = 🥇 { $club }: incontro vinto.
team-drawn = 🤝 L’incontro finisce pari.
team-more = e { $count } in più
team-how-to-accept = Per accettare, un admin dell’altro circolo invia questo nel suo gruppo, su Telegram o Discord:
team-how-to-play = Tocca «Iscriviti» per giocare per il tuo circolo. Le partite arrivano nella tua chat con me. Se hai ✉️ accanto al nome, prima apri qui:
team-reserve = 🏟 L’incontro è iniziato senza di te: l’altra squadra è più piccola, e tu eri riserva.
team-whose-board = Tocca chi gioca sulla damiera { $board }. Chi non ha 📌 segue il rating.
team-all-placed = Ogni giocatore ha la sua damiera.
team-column = { $name ->
        [board] Damiera
       *[club] Circolo
    }
button-set-boards = 📋 Formazione
button-all-boards = Tutte le damiere

team-only-admins = Un incontro a squadre è tra due circoli. Un admin lo propone o lo accetta nel gruppo del circolo.
team-only-captains = Può farlo solo il capitano della squadra, o un admin del suo circolo.
team-taken = In questo incontro ci sono già due circoli.
team-own-club = Un circolo non può sfidare se stesso. Passa il codice all’admin dell’altro circolo.
team-no-opponents = Nessun circolo ha ancora accettato. Passa il codice all’admin dell’altro circolo.
team-empty = A ogni squadra serve un giocatore a cui io possa scrivere in privato.
team-in-the-other = Sei nell’altra squadra, e nessuno gioca per entrambe. Prima lasciala.
team-full = Una squadra ha al massimo { $most } giocatori.
team-in-neither-club = È un incontro tra circoli. Per giocare, tocca «Iscriviti» sul suo messaggio nel gruppo del tuo circolo. Per accettarlo a nome del circolo, invia lì il suo codice.
team-in-both-clubs = Sei in entrambi i circoli. Tocca «Iscriviti» nel gruppo di quello per cui giocherai.
team-not-your-player = Quel giocatore non è nella tua squadra.
team-own-favour = Puoi correggere un risultato solo a favore dell’altra squadra. Chiedi questa correzione al suo capitano.
team-unknown-code = Nessun incontro a squadre ha quel codice.
team-is-one-round = Un incontro a squadre ha un solo turno e si gioca una volta. Non ha durata, ripetizione né stagione.

live-team-matches = Incontri a squadre
live-team-new = Nuovo incontro a squadre
live-team-about = Due circoli si incontrano, con una partita per damiera. Ricevi un codice per l’altro circolo.
live-team-accept = Accetta una sfida
live-team-code = Il codice dell’altro circolo
live-team-for-admins = Dopo aver inviato /club nel gruppo, un admin ha un’ora per proporre o accettare qui un incontro.
live-team-results = Risultati
live-team-rule = Gli ultimi della squadra più numerosa sono riserve. I colori si alternano per damiera. La vittoria vale 2 punti, la patta 1.
live-team-pass-on = Per accettare, un admin dell’altro circolo lo invia nel suo gruppo, o lo inserisce nell’app:
live-team-copy = Copia
live-team-awaited = Nessun circolo ha ancora accettato
live-team-nobody = Ancora nessuna iscrizione.
live-team-by-rating = Ordina per rating
live-team-how-to-order = Tocca i tuoi giocatori nell’ordine delle damiere. Gli altri seguono il rating.
live-team-reserve = riserva
live-team-start = Avvia l’incontro
app-team-join = Gioca per { $club }
