guest-name = Ospite { $name }
guest-erased = Ospite
guest-link = O in qualsiasi browser, senza account:

guests-members-only = Gli ospiti non possono farlo. Apri il bot in un’app di messaggi: potrai portarci le tue partite.
guests-turned-off = Questo bot non accetta ospiti. Entra da un’app di messaggi.
guests-link-full = Questo link ha raggiunto il limite di ospiti, che è { $most }. Entra da un’app di messaggi.
guests-no-room = Ora non c’è posto per altri ospiti. Entra da un’app di messaggi.
guests-bad-name = Scegli un nome di massimo { $most } caratteri, con almeno una lettera o una cifra.
guests-dead-link = L’invito è incompleto o non esiste più. Chiedi un nuovo link.
guests-cannot-sign-out = Come ospite non potresti più rientrare. Sposta le partite su un account, o cancellale.
guests-not-a-guest = Hai fatto l’accesso con un account, non come ospite.

transfer-question =
    Sei tu { $guest }, che qui ha { $games ->
        [one] una partita
       *[other] { $games } partite
    }? Tutto passerebbe a te, e gli avversari vedrebbero il tuo nome.

    Rispondi sì solo se hai appena chiesto tu questo codice, dal tuo browser.
button-transfer-yes = Sì, sono io
transfer-now-confirm = Manca un passo. Torna alla pagina dell’ospite nel browser e conferma lì entro { $minutes } minuti.
transfer-declined = Non è stato spostato nulla, e quel codice non vale più.
transfer-done = Le partite giocate da ospite ora sono tue. Le trovi in /games.
transfer-lapsed = Il codice è già stato usato o è scaduto. Prendine uno nuovo nella pagina dell’ospite.
transfer-in-a-group = Inviami questo codice in privato.
transfer-in-a-tournament = Sei nella classifica di un torneo. Potrai spostare le partite quando sarà finito.
transfer-in-a-live-game = Prima finisci la partita a tempo.
transfer-plays-the-account = Stai giocando proprio contro quell’account. Prima finisci la partita.

invites-to-a-game = { $host } ti invita a giocare
invites-to-a-tournament = { $host } ti invita a un torneo
invites-to-homework = { $host } ti ha assegnato dei problemi
invitation-entrants = Giocatori finora: { $count }
invitation-coach-sees = L’istruttore vedrà il tuo nome, i risultati e le mosse sbagliate.
invitation-accept = Gioca
invitation-join = Iscriviti
invitation-begin = Inizia
live-invitation-title = Invito
live-your-name = Il tuo nome
live-as-a-guest = Non serve un account. Questo browser ti ricorderà come ospite, e le tue partite saranno amichevoli.
live-you-are = Accesso come
live-have-an-account = O usa un’app di messaggi
live-send-the-bot = Invia questo al bot in privato:
live-open-in-telegram = Apri in Telegram
live-copy-command = Copia
live-command-copied = Copiato

guest-remembered = Solo questo browser ti ricorda. Se non torni per { $days } giorni, i tuoi dati vengono cancellati.
transfer-send-this = Invia questo al bot in privato entro { $minutes } minuti, poi torna qui:
transfer-confirm = Sei tu «{ $name }» { $platform ->
        [telegram] su Telegram
        [discord] su Discord
       *[browser] nella chat del browser
    }? Quell’account riceve le tue partite e questo browser ti dimentica. Non si può annullare.
live-guest-title = Ospite
live-keep-games = Tieni le tue partite
live-keep-games-why = Spostale sul tuo account in un’app di messaggi. Lì puoi anche giocare partite classificate, invitare altri e sapere quando tocca a te.
live-move-games = Sposta su un account
live-move-games-yes = Sì, sposta le partite
live-games-moved = Le partite ora sono nel tuo account. Continua nella chat del bot.
live-erase-guest = Cancella i miei dati
live-erase-guest-question = Cancellare i tuoi dati?
live-erase-guest-detail = Abbandoni le partite in corso e lasci i tornei. Agli avversari restano le partite, senza il tuo nome. Non si può annullare.
live-erase-guest-yes = Cancella
live-guest-erased = I tuoi dati sono stati cancellati.

homework-set-by = Assegnato da { $coach }
homework-mark = { $mark ->
        [solved] Risolto
        [solved-after-mistake] Risolto dopo un errore
        [answer-seen] Soluzione vista
       *[unsolved] Da risolvere
    }
live-homework = Compiti
live-no-homework = Ancora niente compiti. Compaiono qui quando apri il link di un istruttore.
live-homework-solve = Risolvi
live-homework-finished = Tutto fatto. L’istruttore può vedere i tuoi risultati.
live-homework-link = Il link per gli allievi
live-homework-pupils = Allievi
live-homework-no-pupils = Nessuno ha ancora iniziato.
live-homework-try = Provalo tu
