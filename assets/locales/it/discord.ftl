discord-option-name = { $option ->
        [board] classifica
        [settings] impostazioni
        [when] quando
        [class] classe
        [puzzles] problemi
        [theme] tema
        [kind] tipo
        [difficulty] difficoltà
        [variant] gioco
        [level] livello
        [colour] colore
        [time] tempo
        [position] posizione
        [opponent] avversario
        [move] mossa
        [code] codice
        [format] formula
        [length] durata
        [start] inizio
        [name] nome
        [season] stagione
        [repeat] ripeti
        [manage] gestisci
        [games] partite
        [message] messaggio
        [mode] modalità
        [opening] apertura
        [analysis] analisi
        [drill] esercizio
        [lesson] lezione
        [comment] commento
        [words] parole
        [file] file
       *[text] testo
    }
discord-option = { $option ->
        [board] Quale classifica, o se comparire in quella di tutte le chat
        [settings] Per esempio: it italiana 10+5 utc+1, oppure: partite
        [when] Un orario come 18:30 utc+1, oppure: stop
        [class] Il codice di una classe, un tempo come 10+5 o un fuso orario
        [puzzles] Per esempio: 1400 8 "Tiri" venerdì, oppure: file 21-40, lezioni 1-3, FEN, un codice
        [theme] Il tema del problema
        [kind] Il problema del giorno, uno sprint o i tuoi errori
        [difficulty] Un rating da 500 a 3000; omettilo per uno vicino al tuo
        [variant] Quale dama
        [level] Quanto forte gioca il bot
        [colour] Il tuo colore
        [time] 5+3 (minuti, più secondi a mossa), 1g (giorni a mossa) o senza
        [position] Una posizione FEN da cui partire
        [opponent] Chi sfidare; omettilo e potrà accettare chiunque
        [move] Per esempio 22-18 o c3-d4
        [code] Il codice della sfida che hai ricevuto
        [format] Chi gioca contro chi
        [length] I turni di uno svizzero o i minuti di un’arena
        [start] Quando inizia, per esempio 19:30, venerdì 19:30 o 14 marzo 19:00
        [name] Come si chiama
        [season] Il nome della stagione per cui vale
        [repeat] Ripetilo ogni settimana
        [manage] Gestisci un torneo aperto o in corso
        [games] Quante partite
        [message] Fino a 200 caratteri
        [mode] Se il risultato cambia i rating
        [opening] Parti da un’apertura sorteggiata
        [analysis] Una posizione FEN, il codice di un’analisi, oppure: elenco
        [lesson] Il numero, da 1 a 10; omettilo per riprendere da dov’eri
        [drill] Il numero nell’elenco; omettilo per vedere l’elenco
        [comment] La tua nota sulla mossa, o - per toglierla
        [words] Le prime mosse, un FEN, un giocatore o un evento
        [file] Un file .pdn
       *[text] Una partita PDN o una posizione FEN
    }
discord-help =
    Tocca una mossa sotto la damiera, o scrivila: /move mossa:22-18
    Scegli le opzioni che vuoi: /play gioco:Internazionale colore:Nero tempo:5+3
discord-done = Fatto.
discord-slow = Il salvataggio è lento e non è ancora confermato. Un attimo…
discord-unknown = Non conosco questo comando. Vedi /help.
discord-permissions-missing = Per giocare qui mi mancano dei permessi: { $names }. Chiedili a un admin del server, o scrivimi in privato.
discord-permission = { $permission ->
        [view] Visualizzare il canale
        [send] Inviare i messaggi
        [threads] Inviare messaggi nei thread
       *[attach] Allegare file
    }
