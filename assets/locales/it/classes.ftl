live-classes = Classi
button-classes = 🎓 Classi
live-class-none = Ancora nessuna classe. Si entra dal link dell’istruttore.
live-class-about = Una classe riunisce i tuoi allievi: i loro compiti, il lavoro della settimana e le partite.
class-how =
    { live-class-about }

    Per crearne una con un nome: /class "Juniores" Europe/Rome
class-usage = Metti tra virgolette il nome della nuova classe, come in /class "Juniores" italiana 10+5 Europe/Rome. Oppure indica il codice di una classe.
live-class-new = Nuova classe
live-class-create = Crea
live-class-name = Nome
class-numbered = Classe { $number }
live-class-you-teach = Qui insegni tu
class-coach = Insegna: { $coach }
class-headcount = Allievi: { $pupils } · presenti: { $present }
invites-to-a-class = { $host } ti invita in una classe
class-notice = L’istruttore vede il tuo nome, se sei presente, i tuoi compiti con le mosse sbagliate e le tue partite di classe. Le altre lezioni e i problemi gli vengono contati solo se scegli di condividerli. Puoi uscire quando vuoi.
button-class-join = Entra in classe
button-class-open = Apri la classe
class-joined = Sei in classe. Compiti e partite arrivano nella nostra chat privata.
live-class-invite = Invita
live-class-here = Presente
live-class-about-here = Finché sei presente, l’istruttore può abbinarti per una partita. Si spegne dopo due ore.
class-you-are-here = L’istruttore può abbinarti per una partita entro { $hours } { $hours ->
        [one] ora
       *[other] ore
    }.
live-class-share = Condividi le mie altre lezioni e i problemi
live-class-leave = Lascia la classe
live-class-really-leave = Lasciare la classe? L’istruttore non vedrà più il tuo lavoro.
class-left = Hai lasciato la classe.
live-class-no-homework = Ancora niente compiti.

live-class-roster = Registro
live-class-no-pupils = Ancora nessun allievo. Manda il link della classe.
class-week = { $monday } – { $sunday }
live-class-earlier = Settimana prima
live-class-later = Settimana dopo
live-class-legend = 📝 compiti fatti · 📖 lezioni · 🧩 problemi risolti al primo colpo · ⚔️ partite di classe · 🟢 presente
class-work-homework = 📝 Compiti fatti: { $done } su { $of }
class-work-lessons = 📖 Lezioni finite: { $count }
class-work-games = ⚔️ Partite di classe: vinte { $won }, patte { $drawn }, perse { $lost }
class-work-puzzles = 🧩 Problemi risolti al primo colpo: { $done } su { $of }
class-work-shared = Comprende l’allenamento che l’allievo condivide.
class-work-not-shared = Conta solo il lavoro per questa classe.
live-class-present = Presente
live-class-remove = Rimuovi
live-class-really-remove = Rimuovere dalla classe? Perché non rientri, chiudi le iscrizioni nelle impostazioni.

live-class-pair = Abbina i presenti
live-class-boards = Damiere
live-class-no-games = Ancora nessuna partita. Gli allievi toccano «Presente», poi tu li abbini.
class-waiting = Presenti senza partita: { $names }
class-watch-in-the-app = Per seguire tutte le damiere insieme, apri «Classi» nell’app.
class-nobody-to-pair = Non ci sono due allievi presenti e liberi. Devono toccare «Presente», o li segni tu nel registro.

live-class-settings = Impostazioni
live-class-zone = Fuso orario
live-class-is-open = Iscrizioni aperte
class-settings-how = Per cambiare il nome o il fuso orario, invia:
class-settings-example = "Juniores" Europe/Rome
live-class-really-delete = Eliminare la classe, con compiti e risultati?
class-gone = La classe non esiste più, o non ne fai parte.
class-only-coach = Può farlo solo chi insegna nella classe.
class-not-a-pupil = È solo per gli allievi iscritti alla classe.
class-joins-own = In questa classe insegni tu.
class-closed = La classe non accetta nuovi allievi. Chiedi all’istruttore.
class-full = Una classe ha al massimo { $most } allievi.
class-too-many = Puoi stare al massimo in { $most } classi. Prima lasciane o eliminane una.
class-bad-name = Un nome ha da 1 a { $most } caratteri.
class-bad-zone = Indica un fuso orario come Europe/Rome.
class-slow-clock = In classe si gioca con un tempo in minuti, come 10+5.

live-homework-set = Assegna compiti
live-homework-made-of = Contenuto
live-homework-puzzles = Problemi
live-homework-lessons = Lezioni
live-homework-drills = Esercizi
live-homework-book = Libro
live-homework-no-books = Invia un file PDN al bot in privato e comparirà qui.
live-homework-whole-book = Tutto il libro
live-homework-files-game = Il gioco del file
live-homework-theme = Tema
live-homework-any-theme = Ogni tema
live-homework-how-many = Quanti
live-homework-from = Da
live-homework-to = A
button-homework-from = Da { $number }
button-homework-to = Fino a { $number }
homework-part = Posizioni da { $first } a { $last }, su { $of } del tuo ultimo file
live-homework-name = Nome (facoltativo)
live-homework-last-day = Scadenza (facoltativa)
button-homework-on = Avanti: scadenza
homework-choose-deadline = Scegli quanto tempo hanno, e il compito è assegnato.
homework-no-deadline = Senza scadenza
live-homework-solving = Il motore sta controllando le posizioni. Alla fine il compito sarà assegnato, anche se lasci questa pagina.
live-homework-edit = Modifica
homework-edit-how = I pulsanti contano la nuova scadenza da oggi. Per dare un nome o un giorno, invia:
homework-edit-example = "Primi tiri" venerdì
live-homework-really-delete = Eliminare il compito con i suoi risultati?
homework-deleted = Compito eliminato.
homework-bad-deadline = La scadenza può andare da oggi a { $days } giorni dopo l’assegnazione del compito.
homework-bad-date = Indica la scadenza con una data, come 2027-03-01.
homework-no-such-part = Scegli due numeri da 1 a { $last }, prima il più basso.
homework-part-too-large = Un compito contiene fino a { $most } posizioni. Scegline una parte, come in /homework file 1-100
homework-nothing-usable = Non ho assegnato nulla: nessuna di queste posizioni ha una soluzione utilizzabile.
homework-few-puzzles = Problemi su quel tema in questo gioco: { $count }. Chiedine meno, o cambia tema.

homework-numbered = Compito { $number }
homework-lessons = { $count } { $count ->
        [one] lezione
       *[other] lezioni
    }
homework-drills = { $count } { $count ->
        [one] esercizio
       *[other] esercizi
    }
homework-due = Scadenza: { $date } ({ $zone })
homework-left-out = Escluse perché illeggibili o senza soluzione utilizzabile ({ $count }): { $numbers }
homework-played-out = Da giocare contro il bot, perché senza soluzione unica ({ $count }).
homework-disproved = Le tabelle dei finali smentiscono il risultato del file, e vale il loro ({ $count }): { $numbers }
homework-goal = { $goal ->
        [draw] Muovi e patta.
       *[win] Muovi e vinci.
    }
live-homework-play-how = Queste posizioni si giocano contro il bot. Raggiungi l’obiettivo di ognuna senza aiuti.
homework-no-position-left = Hai giocato tutte le posizioni di questi compiti.
homework-for-the-class = Ora ce l’hanno tutti gli allievi della classe.
homework-tasks-how = Finisci ogni lezione e supera ogni esercizio una volta senza aiuti.
homework-finishers = Hanno finito: { $count } su { $of }
homework-not-begun = — non iniziato
homework-legend-coach = ✗ prima mossa sbagliata · ⏰ in ritardo
live-homework-most-missed = I più sbagliati
homework-missed = { $item }: sbagliato da { $missed } su { $tried }
homework-tried = Tentativi: { $moves }
homework-solution = Soluzione: { $moves }
homework-column = { $column ->
        [pupil] Allievo
        [solved] Risolti
        [of] Su
       *[late] In ritardo
    }
homework-column-wrong-move = { $item }: mossa sbagliata
