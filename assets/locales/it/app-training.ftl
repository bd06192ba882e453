live-puzzles-title = Problemi
live-puzzles-rating = Il tuo rating nei problemi
live-puzzles-none = Trova il tiro vincente. Il primo problema ti dà un rating.
live-puzzles-solve = Risolvi un problema
live-puzzles-difficulty = Difficoltà
live-puzzles-fitting = Per me
live-puzzles-easy = Facile
live-puzzles-medium = Medio
live-puzzles-hard = Difficile

live-drills-title = Esercizi sui finali
live-drills-next = Prossimo
live-drills-learnt = Imparato
live-drills-none = Questo gioco non ha esercizi.
app-drill-record = Superati: { $passed } su { $tried }

live-learn-title = Come si gioca
live-learn-example = Esempio
live-learn-practise = Ora prova tu
live-learn-play = La tua prima partita
live-learn-play-detail = Contro il livello più facile, senza tempo
live-learn-puzzles-detail = Trova il tiro vincente
live-learn-drills-detail = Vinci o resisti al gioco perfetto
