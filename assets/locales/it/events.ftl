tournament-title = { $format ->
        [round-robin] Torneo all’italiana
        [arena] Torneo arena
        [team] Incontro a squadre
       *[swiss] Torneo svizzero
    }
stems-format = { $format ->
        [round-robin] giron all’italiana
        [arena] arena
        [team] squadr
       *[swiss] svizzer
    }
words-count = turno turni partita partite
rounds = { $rounds } { $rounds ->
        [one] turno
       *[other] turni
    }
tournament-host = Organizza: { $host }
tournament-host-starts = Inizia al via di chi organizza
tournament-starts-at = Inizia { $day }, ore { $time }
tournament-in = tra { $time }
tournament-under-way = In corso
tournament-players = Giocatori ({ $count }): { $list }
tournament-link = Ognuno gioca nella sua chat con me. Con questo link si iscrive chiunque:
tournament-link-for-unreachable = Ognuno gioca nella sua chat con me. ✉️ Non posso ancora scriverti: apri qui per ricevere le partite:
tournament-other-platform = Oppure, da qualsiasi app, inviami in privato:
tournament-round = Turno { $round } di { $rounds }
tournament-time-left = Tempo rimasto: { $time }
tournament-last-games = Tempo scaduto. Le ultime partite contano ancora.
tournament-finished = Classifica finale
tournament-cancelled = Annullato
tournament-entered = Sei in gara. Le partite arriveranno nella tua chat privata con me.
tournament-write-first = Sei in gara, ma non posso ancora scriverti. Inviami /start in privato, o apri il link del torneo.
tournament-left = Sei fuori. La partita che stai giocando conta ancora, e con «Iscriviti» rientri.
tournament-free-round = 🏟 Al turno { $round } riposi. Punti assegnati: { $points }.
tournament-waits-for-you = 🏟 È iniziato il turno { $round }. Giocherai appena finisce la tua partita in diretta. Se ci vuole più di { $time }, perdi il turno a tavolino.
tournament-waits-for-opponent = 🏟 È iniziato il turno { $round }, ma l’avversario sta finendo un’altra partita. Poi tocca a voi. Se ci vuole più di { $time }, vinci a tavolino.
tournament-missed-round = 🏟 Eri ancora in un’altra partita, quindi perdi a tavolino il turno { $round }. Resti nel torneo.
tournament-no-show = Non hai iniziato la partita, quindi la perdi a tavolino e sei fuori dal torneo.
tournament-come-back = Per continuare, tocca «Iscriviti».
tournament-your-place = Il tuo posto: { $place } su { $count }. Punti: { $points }.
tournament-will-end-early = Questi giocatori si possono abbinare senza ripetizioni solo fino al turno { $round }. Sarà l’ultimo, se non si iscrive nessun altro.
tournament-ended-early = È finito al turno { $round } di { $rounds }: i giocatori rimasti non si potevano abbinare senza una ripetizione o un secondo riposo.
tournament-none-here = Qui non c’è un torneo che tu possa gestire.
tournament-remove-whom = Chi vuoi escludere?
tournament-really-remove = Escludere { $name }? I suoi risultati restano, la partita in corso si finisce e non potrà più iscriversi.
tournament-removed = { $name } è fuori dal torneo.
tournament-already-out = Quel giocatore è già fuori.
tournament-you-are-removed = 🏟 Chi organizza, o un admin, ti ha tolto dal torneo. La partita che stai giocando conta ancora.
tournament-really-cancel = Annullare il torneo per tutti? Le partite in corso continuano come partite normali.
tournament-mark = turno { $round }
tournament-needs-clock = A un torneo serve un tempo, come 5+3 o 1g.
tournament-over = Questo torneo è finito.
tournament-started = È troppo tardi: il torneo è già in corso.
tournament-full = Questa formula ammette al massimo { $most } giocatori.
tournament-not-entered = Non partecipi a questo torneo.
tournament-not-host = Può farlo solo chi organizza.
tournament-not-host-or-admin = Può farlo solo chi organizza, o un admin del gruppo in cui è stato aperto.
tournament-barred = Ti hanno tolto da questo torneo.
tournament-too-few = Servono due giocatori a cui io possa scrivere in privato.
tournament-bad-length = { $most ->
        [0] Un girone all’italiana ha i turni che servono. Ometti il numero.
       *[other] Il numero indica i turni di uno svizzero o i minuti di un’arena: qui, da { $least } a { $most }.
    }
too-many-tournaments = Organizzi già { $most } tornei. Prima finiscine o annullane uno.
no-undo-in-tournament = In torneo non si ritirano le mosse.
no-draw-before-play = In torneo si può concordare la patta solo dopo che entrambi hanno mosso.
forfeited = 🏆 { $name } vince a tavolino: il { $loser } non ha giocato.
arena-has-no-rounds = Un’arena dura un certo tempo, non «{ $word }». Per esempio: /tournament arena 5+3 45 min
arena-days-unclear = «{ $word }» è il tempo di gioco o la durata dell’arena? Indicali entrambi, come in /tournament arena 1g 10 giorni o /tournament arena 5+3 2 giorni
zone-needs-time = Accanto a «{ $word }» serve l’ora di inizio. Per esempio: /tournament 19:30 utc+1
bye = Riposo
points-short = Pt
tie-breaks = Spareggi: { $list }.
tie-break = { $name ->
        [median-solkoff] Solkoff mediano
        [short-solkoff] Solkoff ridotto
        [direct] scontri diretti
        [sonneborn-berger] Sonneborn–Berger
       *[wins] vittorie
    }
tie-break-short = { $name ->
        [median-solkoff] SM
        [short-solkoff] SR
        [direct] SD
        [sonneborn-berger] SB
       *[wins] V
    }
button-tournament = 🏟 Torneo
button-join = ✅ Iscriviti
button-leave = Ritirati
button-start = ▶ Avvia
button-format = Formula
button-cancel-tournament = Sì, annullalo
button-entrants = Escludi…
button-remove-entrant = Sì, escludi
button-crosstable = 📊 Tabellone

match-length = Match di { $games } { $games ->
        [one] partita
       *[other] partite
    }
match-game = Partita { $number } di { $games }
match-over = Match finito
series-score = Punteggio
bad-match-length = Un match ha da 1 a { $most } partite.
match-with-the-bot = Un match si gioca tra persone. Contro di me usa /play: «Rivincita» tiene il punteggio.
button-match = ⚔️ Match

seek-title = Cerco un avversario…
seek-waiting = Cerco qualcuno vicino al tuo rating, poi allargo, al massimo per { $time }. La damiera arriverà qui.
seek-found = Avversario trovato.
seek-cancelled = Non cerco più un avversario.
seek-expired = Non è arrivato nessuno. Riprova con /seek
seek-in-another-game = Hai iniziato un’altra partita in diretta, quindi non cerco più. Dopo, invia di nuovo /seek.
seek-during-live-game = Stai giocando una partita in diretta. Finiscila prima di cercarne un’altra.
button-seek = 🔎 Avversario
button-bot-meanwhile = ▶ Intanto sfida me
say-length = Dopo /say, scrivi fino a { $most } caratteri per l’avversario.
say-here = L’avversario gioca in questa chat: scrivi pure qui.
say-to-the-bot = Quella partita è contro di me, e io gioco soltanto.
say-too-often = Sono tanti messaggi. Aspetta un minuto.
say-sent = Inviato.
button-mute = 🔇 Silenzia
button-block = 🚫 Blocca
block-state = { $state ->
        [muted] Non ti passerò più i suoi messaggi. Tocca ancora per annullare.
        [blocked] Blocco attivo: niente messaggi né rivincite, e /seek non vi abbinerà. Tocca ancora per annullare.
       *[none] Questa persona non è più silenziata né bloccata.
    }

button-private = 🔒 In privato
suggest-private = 🐢 Questo gruppo rallenta le damiere. Tocca «In privato» per giocare lì.
played-in-private = 🔒 Si gioca nelle chat private
private-write-first = Non posso ancora scrivere a { $name }. Prima deve inviarmi /start in privato.
