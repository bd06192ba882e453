keyword = { $keyword ->
        [admins] amministratori
        [all] tutti tutte globale
        [bar] esclusioni esclusi
        [anyone] chiunque
        [anywhere] ovunque
        [cancel] annulla
        [correct] correggi
        [enter] iscrivi aggiungi
        [drills] esercizi esercizio
        [file] libro
        [lessons] lezioni lezione
        [new] nuovo nuova
        [games] partite
        [here] here
        [join] partecipa
        [leave] esci
        [list] elenco lista
        [name] nome
        [off] spegni disattiva
        [pause] pausa
        [remove] escludi rimuovi
        [resume] riprendi
        [season] stagione
        [weekly] settimanale
       *[other] { $keyword }
    }
words-hours = ora ore
words-am = am
words-pm = pm
words-at = alle
unknown-word = Non conosco «{ $word }». { $command ->
        [tournament] Le formule sono svizzero, girone, arena e squadre. Il nome va tra virgolette. Per esempio: /tournament arena italiana 3+2 45 min "Serata al circolo" venerdì 19:30 settimanale
        [club] /club da solo mostra tutte le impostazioni. Oppure, per esempio: /club it italiana 10+5 Europe/Rome
        [daily] Per esempio: /daily 18:30 Europe/Rome italiana 1400. Per smettere: /daily stop
       *[other] I giochi sono russa, inglese, internazionale, brasiliana, pool, italiana, spagnola, ceca, vinciperdi, antidama e frisone. Per esempio: /{ $command } italiana{ $command ->
            [play] {" "}4 nero 5+3
            [challenge] {" "}nero 5+3
            [match] {" "}5+3 4
            [seek] {" "}5+3
            [puzzle] {" "}1400
           *[other] {""}
        }
    }
bad-time = «{ $word }» non è un orario. Scrivilo così: 19:30 o 19.30.
bad-zone = Non conosco il fuso «{ $word }». Scrivi un nome come Europe/Rome, o uno scarto come utc+1.

only-in-groups = È per gli admin di un gruppo. Aggiungimi al tuo gruppo e invialo lì.
only-admins = Qui possono farlo solo gli admin.
only-admins-organise = Qui solo gli admin aprono tornei e assegnano compiti.
role-unknown = Non riesco a sapere se qui sei admin. Riprova e, se non cambia, rendi admin anche me.
games-elsewhere = Qui le partite hanno un posto apposito: { $place }
games-not-here = Qui le partite hanno un posto apposito. Chiedi a un admin dove.

top-title-server = I migliori del server · { $game }
top-title-all = I migliori di tutte le chat · { $game }
top-rule = Per la classifica serve un rating stabile, ottenuto contro almeno { $opponents } persone e non quasi solo contro una. Le partite con il bot non contano.
top-opt-in = Compare solo chi lo ha chiesto.
top-joined = Il tuo nome e il rating ora possono comparire nella classifica di tutte le chat. Per annullare: /top esci
top-left = Non sei nella classifica di tutte le chat.
button-top-all = 🌍 Tutte le chat
button-top-join = Mostrami
button-top-leave = Non mostrarmi

club-title = Impostazioni del circolo
club-setting = { $setting ->
        [variant] Gioco
        [clock] Tempo
        [zone] Fuso orario
        [place] Dove si gioca
        [organisers] Tornei
        [threads] Thread
       *[language] Lingua
    }
club-about = { $setting ->
        [variant] Il gioco che si usa qui quando un comando non ne indica uno.
        [clock] Il tempo che si usa qui quando un comando non ne indica uno. Per un altro, scrivilo: /club 7+2
        [zone] In questo fuso ora sono le { $time }. Tocca il tuo, o scrivilo: /club Europe/Rome o /club utc+1. Un fuso con il nome segue l’ora legale.
        [place] Le partite si possono tenere in un solo argomento o canale. Apri /club lì e scegli «Solo qui».
        [organisers] Chi può aprire tornei e assegnare compiti.
        [threads] Ogni partita può avere il suo thread, così il canale resta libero.
       *[language] Una volta scelta qui, possono cambiarla solo gli admin.
    }
club-choice = { $choice ->
        [here] Solo qui
        [anywhere] Ovunque
        [admins] Solo admin
        [anyone] Chiunque
        [threads] Uno per partita
        [nothreads] Nessuno
       *[own] A scelta di ognuno
    }
club-main-chat = la chat principale
threads-only-on-discord = Un thread per partita è possibile solo nei server Discord.
threads-not-allowed = Qui non posso aprire thread. Prova in un canale testuale dove ho i permessi «Creare thread pubblici» e «Inviare messaggi nei thread».
game-in-thread = La damiera è qui sotto.
club-games-title = Le partite del circolo
club-game-running = in corso
club-no-finished-games = Nessuna partita è ancora finita in un posto visibile a tutto il circolo.
file-part = Parte { $number } di { $count }
file-no-finished-games = Non ci sono ancora partite finite da mettere nel file.
button-club = 🛠 Gestisci circolo
button-club-games = 📂 Partite del circolo
button-club-pdn = 📄 Tutte in PDN

daily-title = Problema del giorno
daily-on = Ogni giorno alle { $time } ({ $zone }). Il prossimo è tra { $wait }.
daily-off = È disattivato. Fuso orario: { $zone }.
daily-kind = { $game }, rating circa { $rating }
daily-how = Tocca un orario, o scrivilo: /daily 9:30. Il problema arriva dove è stato scelto l’orario.
difficulty = { $rating ->
        [900] Facile
        [1700] Difficile
       *[other] Medio
    }
button-daily = 📅 Del giorno
button-daily-off = Disattiva

homework-title = Compiti
homework-how =
    Gli allievi li risolvono in privato, e chi li assegna vede chi ha risolto cosa.

    Un pulsante assegna { $count } problemi ({ $game }). Per un tema, lezioni, esercizi o una scadenza, tocca «Altro…».
    Per posizioni tue, metti i loro FEN dopo /homework, o inviami un file PDN in privato e poi tocca «Dall’ultimo file».
homework-usage = Indica un gioco, una difficoltà da 500 a 3000, un tema e il numero di problemi, come in /homework italiana 1400 8. Oppure dei FEN, o una parte come «file 21-40», «lezioni 1-3» o «esercizi 2». Puoi aggiungere un nome tra virgolette, una scadenza e il codice di una classe.
homework-size = Un compito ha da 1 a { $most } problemi.
homework-no-file = Prima inviami un file PDN. In privato, gli allievi non vedranno le soluzioni.
homework-unreadable = Posizione { $number }: { $cause }
homework-broken = La posizione { $number } del file non si legge. Il motivo è nell’elenco del file.
homework-too-long = La soluzione della posizione { $number } supera le { $most } mosse. Un problema parte da una posizione impostata, con un tag FEN.
homework-unsolvable = Nella posizione { $number } non trovo un’unica mossa vincente, quindi non ho assegnato nulla. Toglila, o dai la soluzione in un file PDN.
homework-solving = Risolvo le tue posizioni…
homework-count = { $count } { $count ->
        [one] problema
       *[other] problemi
    }
homework-from = Compiti da { $coach }
homework-invitation = Risolvili in privato con me. Chi li ha assegnati vedrà il tuo nome, i risultati e le mosse sbagliate.
homework-to-a-group = Per pubblicarli in un gruppo, invia lì:
homework-write-to-me = Non posso iniziare io la chat. Scrivimi in privato: /join { $code }
homework-sent = È nella nostra chat privata.
homework-gone = Quel compito non è più aperto.
homework-not-yours = Solo chi ha assegnato il compito ne vede i risultati.
homework-puzzle = Compiti, { $number } di { $of }
homework-results = Risultati dei compiti
homework-nobody-yet = Nessuno ha ancora iniziato.
homework-legend = ✅ risolto · ☑️ risolto dopo un errore · ❌ soluzione vista · ⬜ da fare
homework-done = Compiti finiti
button-homework = 📝 Compiti
button-homework-file = Dall’ultimo file
button-homework-solve = ✏️ Risolvi
button-homework-results = 📋 Risultati
button-homework-next = ▶ Continua
button-refresh = 🔄 Aggiorna
