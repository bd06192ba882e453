rules-heading = { $page ->
        [captures] Prese
        [kings] Dame
        [endings] Risultato
       *[moves] Mosse
    }
rules-giveaway = Lo scopo è perdere i pezzi: cedili tutti e hai vinto.
rules-board = Ognuno ha { $men } pedine sulle caselle scure di una damiera { $size }×{ $size }. Muove per primo il { $first ->
        [white] Bianco
       *[black] Nero
    }.
rules-letters = Ogni casella ha una lettera e un numero, quindi la mossa mostrata è { $example }.
rules-numbers = Le caselle sono numerate da 1 a { $last }, quindi la mossa mostrata è { $example }.
rules-mirrored = La damiera si mette con il cantone scuro alla destra di chi gioca.
rules-step = La pedina avanza di una casella in diagonale.

rules-jump = La pedina prende saltando un pezzo avversario vicino, fino alla casella vuota dietro di esso. La presa è obbligatoria e, se si può saltare ancora, si deve.
rules-rows-and-files = Si prende anche lungo righe e colonne, saltando la casella scura successiva.
rules-kings-are-safe = La pedina non può prendere la dama.
rules-both-ways = La pedina prende in avanti e all’indietro.
rules-forward-only = La pedina prende solo in avanti.
rules-free-choice = Se hai più prese, scegli quella che vuoi.
rules-king-first = Se può prendere una dama, tocca a lei. Altrimenti scegli la presa che vuoi.
rules-most-pieces = Devi scegliere la presa con più pezzi; una dama conta come uno.
rules-most-kings = Devi scegliere la presa con più pezzi e, a parità, quella con più dame.
rules-highest-rank = Devi scegliere la presa con più pezzi. A parità, prendi con la dama; poi scegli quella con più dame; poi quella che incontra prima una dama.
rules-greatest-value = Devi scegliere la presa di maggior valore: una dama vale poco meno di due pedine. A pari valore, deve prendere la dama.
rules-removal = I pezzi presi si tolgono a mossa finita, e nessuno si può saltare due volte.

rules-crown = La pedina che arriva all’ultima riga diventa dama.
rules-short-king = La dama muove di una casella e fa salti corti, come la pedina, ma anche all’indietro.
rules-flying-king = La dama muove in diagonale di quante caselle vuole, in ogni direzione. Prende a distanza e si ferma su una qualsiasi casella vuota dietro il pezzo, ma se da una di esse può prendere ancora, deve farlo.
rules-flying-king-takes-most = La dama muove in diagonale di quante caselle vuole, in ogni direzione. Prende a distanza e si ferma su una qualsiasi casella vuota dietro il pezzo, purché prenda il massimo.
rules-king-rows-and-files = Lungo righe e colonne la dama può solo prendere.
rules-king-limit = Finché hai pedine, una dama può fare solo tre mosse semplici di fila. Poi deve prendere, o deve muovere un altro pezzo.
rules-crowned-at-once = La pedina che arriva all’ultima riga durante una presa diventa subito dama, e continua a prendere da dama.
rules-crowned-at-the-end = La pedina diventa dama solo se la mossa finisce sull’ultima riga. Passarci durante una presa non basta.
rules-crowned-and-stops = La pedina che arriva all’ultima riga durante una presa diventa dama, e la mossa finisce lì.

rules-win = Vinci quando l’avversario non ha più pezzi o mosse.
rules-win-by-giving = Vinci quando non hai più pezzi o mosse.
rules-draws = La partita è patta per accordo, o quando una posizione si presenta per la terza volta.
rules-draws-and-counts = La partita è patta per accordo, quando una posizione si presenta per la terza volta, o dopo:
rules-no-progress = • { $moves } mosse senza prese né mosse di pedina
rules-endings-fmjd =
    • 16 mosse con tre pezzi, tra cui una dama, contro una dama sola
    • 5 mosse con uno o due pezzi, tra cui una dama, contro una dama sola
rules-endings-fmjd64 =
    • 15 mosse con tre o più dame contro una dama sola
    • 5 mosse con tre pezzi, tra cui una dama, contro una dama sola sulla diagonale maggiore
    • se entrambi hanno dame, senza prese né nuove dame: 5 mosse con 2–3 pezzi sulla damiera, 30 con 4–5, 60 con 6–7
rules-endings-fpd = • 12 mosse con tre dame contro una, da quando una delle tre occupa la diagonale maggiore
rules-endings-kings-only =
    • 7 mosse con due dame contro una
    • 2 mosse con una dama a testa

move-king-must-capture = Devi prendere con la dama: { $moves }
move-take-the-most-kings = A parità di pezzi, prendi più dame: { $moves }
move-take-kings-soonest = A parità di presa, scegli dove incontri prima una dama: { $moves }
move-take-the-most-value = Prendi il valore maggiore; una dama vale poco meno di due pedine: { $moves }
move-man-takes-king = La pedina non può prendere la dama.
move-king-must-rest = La dama in { $square } ha fatto tre mosse semplici di fila. Muovi un altro pezzo.
won-giveaway = 🏆 Vince { $name }: il { $side ->
        [white] Bianco
       *[black] Nero
    } { $by ->
        [moves] non ha più mosse
       *[pieces] ha ceduto tutti i pezzi
    }.
fen-no-such-streak = Nessuna dama in { $square } può aver fatto tante mosse di fila.
