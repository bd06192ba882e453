side-to-move = Muove il { side }
position = Posizione
no-moves-yet = Questa partita non ha mosse.
button-play-from-here = ▶ Gioca da qui
button-go-to = 🔢 Vai a mossa
button-main-line = ↩ Principale
button-whole-comment = 💬 Leggi tutto

reviewing = Rivedo la partita…
review-after-the-game = La revisione si fa a partita finita. Intanto c’è /hint, e le partite passate sono in /games.
already-reviewing = Sto già rivedendo quella partita.
review-too-long = Rivedo partite fino a { $most } mosse.
review-title = Revisione della partita
review-accuracy = { $name }: precisione { $accuracy }%
review-points = Momenti chiave
review-no-points = Nessuno ha fatto errori gravi.
review-point = Momento chiave { $number } di { $count }
review-chances = Le possibilità calano: { $before }% → { $after }%.
review-better = ✅ Meglio: { $line }
button-try-again = 🔁 Riprova da qui
button-point = { $mark } Mossa { $number }
button-chart = 📈 Grafico
button-step-through = 👣 Passo passo

open-what = /open apre un file .pdn, le mosse di una partita o una posizione FEN.
reading-file = Leggo il file…
library-title = { $count } { $count ->
        [one] partita
       *[other] partite
    } in questo file
library-round = turno { $round }
library-found = «{ $search }»: { $found } su { $count } { $count ->
        [one] partita
       *[other] partite
    }
library-how-to-find = Per cercare un giocatore o un evento, invia /find e un nome.
find-what = Inviami un file .pdn con più partite, poi /find con un giocatore o un evento, in massimo { $most } caratteri.
file-too-large = Il file è troppo grande. Il limite è { $megabytes } MB.
file-too-many-games = Il file ha troppe partite. Il limite è { $most }.
file-encoding = Il file mescola più codifiche, o ne usa una che non riconosco. Salvalo in UTF-8 e invialo di nuovo.
file-no-games = Non ci ho trovato partite di dama. Leggo file PDN e posizioni FEN.
pdn-broken = Non riesco a leggere la partita. { $cause }
pdn-bad-move = Mossa { $number } ({ $text }). { $reason }
pdn-not-a-move = Non è una mossa.
pdn-fits-no-variant = { $cause } (nessun gioco corrisponde)
pdn-other-game = È un tipo di dama a cui non gioco: { $name }.
pdn-bad-tag = Un tag è troncato: { $tag }
pdn-unclosed = Una «{ $bracket }» non viene mai chiusa.
pdn-too-deep = Le varianti si annidano per più di { $most } livelli.
pdn-set-up-mid-game = A metà partita viene impostata una nuova posizione.
pdn-too-long = Supera le { $most } mosse.

puzzle-task-draw = Il { side } muove e patta
drill-drawn-by-rule = ❌ Così la vittoria sfuma. { $result }
drill-too-slow = ❌ Così la vittoria sfuma: ora scatta prima la patta. { $result }
