language-name = Italiano
anonymous = Anonimo
side = { $side ->
        [black] Nero
       *[white] Bianco
    }
days = { $days } { $days ->
        [one] giorno
       *[other] giorni
    }
hours = { $hours } { $hours ->
        [one] ora
       *[other] ore
    }
minutes = { $minutes } { $minutes ->
        [one] minuto
       *[other] minuti
    }
each-move = { $time } a mossa

welcome-title = Damka: la dama nella tua chat
welcome =
    Gioca con me, invita un amico o impara dalla prima mossa.

    Aggiungimi a un gruppo per giocare lì. /help elenca i comandi.
more-menu = Trova con chi giocare, organizza un match o un torneo, o riguarda le tue partite.
greeting-title = Ciao, questa è Damka!
greeting-rules = La pedina avanza in diagonale e prende saltando. Se puoi prendere, devi farlo. { $goal ->
        [give] Vinci se perdi tutti i tuoi pezzi.
       *[take] Vinci se prendi o blocchi tutti i pezzi avversari.
    }
greeting-learn = Prima volta a dama? Tocca «Impara». Il menu principale è /start
learn-title = Impara: { $game }
learn = Brevi prove sulla damiera. Le lezioni da 1 a 6 insegnano le regole in cinque minuti, le altre a vincere.
help-title = Comandi
help-move = Tocca una mossa sotto la damiera, o scrivila: /move 22-18
help-move-in-group = Tocca una mossa sotto la damiera, inviala in risposta alla damiera, o scrivi:
help-details = I dettagli vanno in qualsiasi ordine: /play internazionale 5 nero 5+3 amichevole
help =
    Il tempo è 5+3 (minuti, più secondi a mossa) o 1g (giorni a mossa). Senza tempo, perdi dopo { days } senza muovere.
    /open apre un file .pdn, una partita o un FEN.
command = { $name ->
        [play] Gioca contro il bot
        [challenge] Sfida un amico
        [seek] Trova un avversario
        [match] Gioca un match di più partite
        [tournament] Organizza un torneo
        [events] Eventi in arrivo e passati
        [say] Scrivi all’avversario
        [report] Segnala il nome di un avversario
        [learn] Impara a giocare, passo passo
        [puzzle] Trova il tiro vincente
        [drill] Allenati su un finale
        [analyse] Analizza una posizione
        [comment] Commenta una mossa della tua analisi
        [find] Cerca partite per posizione, giocatore o evento
        [move] Scrivi una mossa
        [board] Mostra di nuovo la damiera
        [hint] Chiedi un aiuto
        [undo] Ritira una mossa
        [draw] Proponi la patta
        [resign] Abbandona la partita
        [games] Le tue partite
        [review] Rivedi l’ultima partita
        [replay] La partita in un’animazione
        [pdn] La partita in un file PDN
        [open] Apri una partita PDN o una posizione FEN
        [stats] I tuoi rating e risultati
        [insights] Su che cosa allenarti
        [top] Classifiche
        [join] Raggiungi un amico con il suo codice
        [rules] Le regole, con le figure
        [settings] Lingua, gioco, livello e aspetto
        [club] Impostazioni del gruppo, per gli admin
        [daily] Il problema del giorno, tuo o del gruppo
        [class] Insegna a una classe, o apri la tua
        [homework] Assegna o risolvi i compiti
        [forget] Cancella i tuoi dati
        [help] Tutti i comandi
       *[start] Menu principale
    }
button-app = 📱 Apri l’app
button-learn = 🎓 Impara
button-choose-game = Gioco e livello
button-friend = 👥 Con un amico
button-puzzle = 🧩 Problema
button-games = 📂 Mie partite
button-stats = 📈 Statistiche
button-top = 🏆 Classifica
button-rules = 📖 Regole
button-settings = ⚙️ Impostazioni
button-help = ❔ Guida
button-play = ▶ Gioca
button-back = ← Indietro
button-more = Altro…
button-cancel = Annulla
button-number = n. { $number }

stems-colour = { $colour ->
        [black] nero. neri. nera. nere.
        [random] caso. sorte.
       *[white] bianc
    }
stems-no-clock = senza.
stems-casual = amichevol
stems-rated = classificat
words-without = senza non
words-days = g gg giorno giorni
words-minutes = minuto minuti
words-move = da a in per prende mangia
words-resign = abbandono, abbandona, mi arrendo
words-draw = patta, pari, propongo patta, propongo la patta
words-help = aiuto, aiutami, guida, comandi, regole, istruzioni
words-how-to-play = come si gioca, come gioco, come giocare, come si muove, come muovo, come inizio, come si inizia, come funziona, cosa devo fare, quali sono le regole, cosa sai fare, ho bisogno di aiuto, mi serve aiuto
words-courtesy = ciao, salve, buongiorno, buonasera, buona fortuna, buona partita, in bocca al lupo, buon divertimento, bella partita, ben giocato, grazie
command-names = { $name ->
        [club] circolo
        [daily] giornaliero
        [class] classe, classi
        [homework] compiti, compito
        [play] gioca, giocare
        [challenge] sfida
        [seek] avversario
        [tournament] torneo
        [events] eventi
        [say] scrivi
        [report] segnala
        [puzzle] problema, problemi
        [learn] impara, lezione, lezioni
        [drill] esercizio, esercizi, finali
        [analyse] analisi, analizza
        [comment] commento, commenta
        [find] trova, cerca
        [move] mossa, muovi
        [board] damiera
        [hint] suggerimento
        [undo] ritira
        [games] partite
        [review] revisione, rivedi
        [replay] animazione
        [open] apri
        [stats] statistiche
        [insights] consigli
        [top] classifica, classifiche
        [join] accetta
        [rules] regole
        [settings] impostazioni
        [help] aiuto, guida
        [start] inizio, menu
       *[other] { $name }
    }
words-filler = dama livello con col il la di alla alle a mossa tempo orologio apertura
argument-unused = A /{ $command } non serve «{ $word }». Invia il comando senza.
argument-twice = «{ $word }» contraddice una parola precedente. Tienine una sola.
bad-difficulty = La difficoltà di un problema è un rating da { $least } a { $most }, come in /{ $command } 1200
set-position-is-unrated = Una partita da posizione impostata non è mai classificata. Togli «{ $word }».
bad-level = I livelli vanno da 1 a 8.
bad-clock = Il tempo è 5+3 (da 1 a { $minutes } minuti, più fino a { $seconds } secondi a mossa) o 1g (fino a { $days } giorni a mossa).

settings-title = Impostazioni · { $name }
setting = { $setting ->
        [variant] Gioco
        [level] Livello del bot
        [colour] Il mio colore
        [clock] Tempo
        [theme] Damiera
        [keyboard] Tastiera
        [group] Lingua del gruppo
       *[language] Lingua
    }
language-auto = Come nella mia app
colour-first = Chi muove prima
colour-random = A caso
keyboard = { $keyboard ->
        [arrows] Frecce
        [grid] Griglia (solo 8×8)
       *[moves] Elenco mosse
    }
no-clock = Senza tempo
mode-rated = Classificata
mode-casual = Amichevole
button-make-rated = Rendi classificata
button-make-casual = Rendi amichevole
theme = { $theme ->
        [meadow] Prato
        [contrast] Alto contrasto
       *[wood] Legno
    }

button-forget = Cancella i miei dati
button-forget-yes = Sì, cancella
forget-title = Cancellare i tuoi dati?
forget-question =
    Spariranno per sempre: nome, impostazioni e rating; le partite contro di me; lezioni, problemi, esercizi e compiti, assegnati o risolti; le classi in cui insegni; i consigli sul tuo gioco, le analisi e i file caricati; i messaggi che hai inviato; l’elenco di chi hai silenziato o bloccato; gli accessi alla damiera live.

    Abbandonerai le partite in corso e lascerai sfide, ricerche e tornei. Agli avversari restano le partite, contro un giocatore anonimo.

    Se il tuo account è stato silenziato, bloccato, segnalato, escluso o bandito, ne conservo un hash con chiave, perché ciò valga anche se torni. Una segnalazione su di te conserva il tuo nome e le tue parole per 90 giorni.
forget-cancelled = Non ho cancellato nulla.
forgotten = I tuoi dati sono stati cancellati.

not-understood = Non ho capito. Scrivi una mossa come 22-18, inizia una partita con /play, o vedi /help.
courtesy = 🙂 Altrettanto! Me la cavo meglio a dama che a parole: /play inizia una partita, /help spiega il resto.
dead-button = Quel pulsante non funziona più.
not-your-menu = Questo menu è di qualcun altro. Apri il tuo con /start.
crowd = Scrivi a nome del gruppo o di un canale, quindi non so chi gioca. Per giocare, scrivi a nome tuo.
too-fast = Troppo in fretta. Aspetta qualche secondo.
too-many-games = Hai { $most } partite in corso, che è il limite. Prima finiscine una: /games
opponent-too-many-games = L’avversario ha troppe partite in corso.
too-many-challenges = Hai { $most } sfide aperte, che è il limite. Annullane una, o aspetta una risposta.
too-many-jobs = Il limite è di { $most } tra aiuti, revisioni, replay e file all’ora. Riprova tra un minuto.
jobs-waiting = Sto ancora lavorando alle tue richieste precedenti.
chat-busy = Questa chat ha molti miei messaggi in coda. Riprova tra un minuto.
replays-busy = In molti aspettano un replay. Riprova tra un paio di minuti.
try-again = Ora non riesco a salvare, quindi non è cambiato nulla. Riprova tra un attimo.
fault = Ho avuto un guasto, e non è cambiato nulla.
job-failed = Non ce l’ho fatta. Riprova, per favore.
