challenge-open = { $host } cerca un avversario
challenge-to = { $host } sfida { $guest }
challenge-colour = { $host } ha il { side }
challenge-lifetime = Valida per { $time }.
challenge-send-this = Mandalo a un amico. Poi ognuno gioca nella sua chat con me:
challenge-other-platform = Oppure, da qualsiasi app, può inviarmi:
challenge-to-copy = Ti sfido! { $terms }. Invia al bot Damka /join { $code }
challenge-to-copy-link = O gioca nel browser: { $url }
challenge-accepted = Accettata da { $guest }.
challenge-declined = Sfida rifiutata.
challenge-cancelled = Sfida annullata.
challenge-expired = Nessuno ha accettato in tempo.
challenge-own = Questa sfida è tua. Aspetta un avversario.
challenge-yourself = Non puoi sfidarti da te. Per giocare contro di me: /play
challenge-other-bot = Gli altri bot non accettano sfide. Per giocare contro di me: /play
challenge-crowd = Quel messaggio viene dal gruppo o da un canale, quindi non so chi intendi. Scrivi il nome: /challenge @username
challenge-not-for-you = Questa sfida è per qualcun altro. Lancia la tua: /challenge
challenge-not-yours = Può annullarla solo chi l’ha lanciata.
challenge-one-name = Una sfida può indicare un solo avversario. Senza nome è aperta a tutti.
challenge-level = Il livello vale per le partite contro di me: /play
challenge-name-in-private = Da qui non posso trovare una persona per nome. Invia /challenge senza nome e inoltrale il mio invito.
challenge-taken = Questa sfida è già stata accettata.
challenge-closed = Questa sfida non è più aperta.
join-what = Dopo /join, scrivi il codice dell’invito che hai ricevuto. Per invitare tu qualcuno: /challenge
bad-code = Non conosco sfide con quel codice. Controllalo, o fattene mandare uno nuovo.
play-is-for-the-bot = /play avvia una partita contro di me. Per sfidare una persona usa /challenge @username.
inline-description = Lancia qui una sfida. Hai il { side }.
button-accept = ✅ Accetta
button-decline = ❌ Rifiuta

to-move = Tocca a { $name }
bot-thinks = Sto pensando…
capture-compulsory = La presa è obbligatoria.
how-to-move = { $keyboard ->
        [arrows] Tocca il numero di un pezzo e la direzione.
        [grid] Tocca un pezzo, poi la casella di arrivo.
       *[moves] Tocca una mossa: partenza, poi arrivo.
    }
button-arrows = ⌨ ↖↗
button-list = ⌨ abc
board-closed = Questa partita è chiusa.
pick-a-piece = Scegli un pezzo, poi la mossa.
hint = 💡 Prova { $text }
offer = { $of ->
        [undo] ↩️ { $name } chiede di ritirare una mossa.
        [rematch] 🔄 { $name } vuole la rivincita.
       *[draw] 🤝 { $name } propone la patta.
    }
declined = { $of ->
        [undo] { $name } non fa ritirare la mossa.
        [rematch] { $name } rifiuta la rivincita.
       *[draw] { $name } rifiuta la patta.
    }
offer-closed = { $of ->
        [undo] ↩️ La richiesta di ritirare una mossa
        [rematch] 🔄 La proposta di rivincita
       *[draw] 🤝 La proposta di patta
    } { $fate ->
        [accepted] è stata accettata
        [declined] è stata rifiutata
       *[lapsed] non è più valida
    }.
offer-to-send = Lo mando all’avversario?
button-send-to = 💬 Invia a { $name }
unrated-mark = amichevole
really-resign = 🏳 { $name }, abbandoni la partita?
unrated = Non classificata: { $why ->
        [casual] era un’amichevole
        [guest] ha giocato un ospite
        [hint] è stato usato un aiuto
        [undo] è stata ritirata una mossa
        [shut-out] non potevo scrivere nel gruppo
        [unplayed] non è stata giocata
       *[position] partiva da una posizione impostata
    }.
won = 🏆 Vince { $name }: il { $loser } { $by ->
        [moves] non ha più mosse
        [resignation] ha abbandonato
        [time] ha finito il tempo
        [absence] non ha mosso per { $days } { $days ->
            [one] giorno
           *[other] giorni
        }
       *[pieces] non ha più pezzi
    }.
drawn = 🤝 Patta{ $rule ->
        [repetition] : la stessa posizione si è ripetuta tre volte
        [progress] : { $moves } mosse senza prese né mosse di pedina
        [lone] : la dama sola ha resistito per { $moves } mosse
        [three] : tre o più dame non hanno preso la dama sola in { $moves } mosse
        [balance] : { $moves } mosse senza prese né nuove dame
        [diagonal] : la dama sola ha tenuto la diagonale maggiore per { $moves } mosse
       *[agreed] {" "}per accordo
    }.
aborted = Annullata prima che entrambi muovessero: non conta.
reminder = , tocca a te contro { $opponent }. Tempo rimasto: { $time }.
button-hint = 💡 Aiuto
button-undo = ↩️ Ritira
button-draw = 🤝 Patta
button-resign = 🏳 Abbandona
button-resign-yes = 🏳 Sì, abbandono
button-play-on = Continua
button-allow = ✅ Consenti
button-accept-draw = 🤝 Accetta
button-rematch = 🔄 Rivincita
button-try-level = { $face } Prova livello { $level }
button-review = 🔍 Revisione
button-replay = 🎞 Replay
button-pdn = 📄 PDN
button-show-board = Mostra la damiera

not-your-game = Non giochi in questa partita. Iniziane una con /challenge o /play.
not-your-turn = Non tocca a te.
not-your-question = Questa domanda è per l’avversario.
old-board = Quella damiera è vecchia. Usa l’ultima, o invia /board.
game-over = Questa partita è finita.
out-of-time = Il tempo è scaduto.
no-game-here = Qui non hai partite in corso. Iniziane una con /play o /challenge.
which-game = { $why ->
        [game-over] Quella partita è finita. Ne intendevi un’altra?
        [puzzle-over] Quel problema è finito. Intendevi una di queste?
        [puzzle] Eri su un problema. Intendevi una partita?
        [analysis] Eri su una damiera di analisi. Intendevi una partita?
        [file] Stavi guardando un’altra partita. Intendevi una di queste?
        [fits-another] Nella partita attuale non si può giocare. Ne intendevi un’altra?
        [whom] Per chi è questo messaggio?
       *[unclear] Quale partita intendi?
    }
answer-first = Prima rispondi alla proposta dell’avversario.
rematch-running = La rivincita è già iniziata. È in /games.
nothing-to-undo = Non hai mosse da ritirare.
already-offered = Hai già fatto una proposta. Aspetta la risposta.
already-declined = La risposta era no. Puoi richiederlo dopo la prossima mossa.
no-offer = Non hai proposte a cui rispondere.
draw-too-early = Continuiamo. In una partita classificata valuto la patta dopo { $moves } mosse.
opponent-in-live-game = Sta giocando un’altra partita in diretta. Riprova quando sarà finita.
opponent-gone = L’avversario non c’è più. Trovane un altro con /challenge.
no-help-between-people = Niente aiuti né analisi durante una partita tra persone.
no-help-in-live-game = Prima finisci la partita in diretta. Fino ad allora niente aiuti, revisioni o analisi, e non gioco con te.
bot-waits = ⏸ { $why ->
        [near-game] Questa posizione somiglia troppo alla tua partita in corso con una persona. Muoverò quando quella sarà andata avanti.
       *[live-game] Questa partita e il suo orologio aspettano che finisca la tua partita in diretta con una persona.
    }
say-to-nobody = Non hai un avversario a cui scrivere. Trovane uno con /challenge o /seek.
say-out-of-reach = Non inviato: l’avversario non ha una chat privata con me, e nei gruppi non inoltro messaggi.
position-over = In quella posizione non si può giocare: un colore non ha pezzi o mosse.
move-unreadable = Non sembra una mossa. Scrivi partenza e arrivo, per esempio { $example }
no-such-square = Su questa damiera non c’è la casella scura «{ $square }».
move-no-piece = Non c’è nessun pezzo in { $square }.
move-not-yours = Il pezzo in { $square } è dell’avversario.
move-occupied = La casella { $square } è occupata.
move-must-capture = Devi prendere: { $moves }
move-take-the-most = Prendi più pezzi che puoi: { $count } ({ $moves })
move-unfinished = La presa va portata fino in fondo: { $moves }
move-steps-back = La pedina non torna indietro.
move-captures-back = In questo gioco la pedina non prende all’indietro.
move-not-diagonal = I pezzi muovono in diagonale, sulle caselle scure.
move-too-far = Quel pezzo muove di una sola casella.
move-blocked = C’è un altro pezzo di mezzo.
move-ambiguous = Può essere più di una mossa. Quale intendi: { $moves }?
move-illegal = Questa mossa non è permessa.
bad-position = Non riesco a leggere la posizione. { $cause }
fen-shape = Un FEN indica chi muove, poi i pezzi di ogni colore: W:Wa1,c3,Kd4:Bb8 o B:W21-32:B1-12
fen-shared-square = Ci sono due pezzi in { $square }.
fen-uncrowned = La pedina in { $square } sarebbe già dama: scrivi K{ $square }.
fen-too-many = Il { side } ha più di { $most } pezzi.
fen-empty = La damiera è vuota.
