live-hint = Aiuto
live-try-move = Prova
live-premove = premossa
live-captured = Pezzi presi
live-match-points = Punti finora
live-to-tournament = Torneo
rematch-declined = L’avversario ha rifiutato la rivincita.

live-talk = Chat
live-talk-unread = Chat: nuovo messaggio
live-talk-empty = Solo l’avversario vede ciò che scrivi qui.
live-talk-write = Messaggio
live-talk-send = Invia
live-talk-sent = Inviato.
live-talk-you = Tu
live-mute = Silenzia
live-block = Blocca
live-muted = Non ricevi messaggi da questa persona. Non lo saprà.
live-blocked = Non ricevi messaggi né rivincite da questa persona, e la ricerca non vi abbinerà.
phrase = { $phrase ->
        [good_luck] Buona partita!
        [well_played] Ben giocato!
        [oops] Ops!
        [good_game] Bella partita!
        [must_go] Devo andare.
       *[thanks] Grazie!
    }

live-review = Revisione
live-reviewing = Rivedo la partita…
live-accuracy = precisione
live-turning-points = Momenti chiave
live-own-mistakes = I tuoi errori
live-their-mistakes = Gli errori dell’avversario
live-no-own-mistakes = Nessun momento chiave è stato un tuo errore.
live-no-mistakes = Nessuno ha fatto errori gravi.
live-better = Meglio
live-show-better = Mossa migliore
live-as-played = In partita
live-next-mistake = Prossimo errore
live-to-game = Alla partita

live-analyses = Analisi
live-no-analyses = Non hai ancora analisi. Iniziane una qui, o tocca «Analisi» dopo una partita.
live-analyses-kept = Un’analisi con un nome, una mossa o una nota tua resta finché non la elimini. Le altre fanno posto alle nuove.
live-analyses-newer = Più nuove
live-analyses-older = Più vecchie
live-new-analysis = Nuova analisi
live-paste-game = Incolla partita
live-paste-what = Una partita in PDN o una posizione in FEN
live-detect-variant = Ricava dal testo
live-analysis-name = Nome
live-rename-or-delete = Rinomina o elimina
live-really-delete-analysis = Eliminare l’analisi con le sue note?
paste-one-game = Il testo contiene { $count } partite. Incollane una alla volta.
analysis-name-too-long = Un nome ha al massimo { $most } caratteri.
