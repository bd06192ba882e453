analysis-title = 🔬 Analisi
analysis-thinking = Sto pensando…
analysis-closed = 🔒 Niente motore: la posizione è troppo simile a una partita in corso.
analysis-closed-live = 🔒 Niente motore finché non finisce la tua partita in diretta.
analysis-at-the-start = La damiera è all’inizio, prima di ogni mossa.
analysis-too-large = Un’analisi contiene fino a { $kilobytes } kB di mosse e commenti.
analysis-deleted = Analisi eliminata.
analysis-share = Mandala in un gruppo o a un amico. Chi la apre o ne tocca la damiera riceve una copia tutta sua.
analyses-title = Analisi · { $name }
no-analyses = Ancora nessuna.
too-many-analyses = Hai { $most } analisi, che è il limite. Eliminane una: /analyse elenco
variation = variante
score-won = vince
exact-draw = Per le tabelle è patta.
exact-win = Il { side } vince in { $moves } { $moves ->
        [one] mossa
       *[other] mosse
    }.
draw-rule-first = ⚠️ Prima di quella vittoria scatta la patta. { $result }
comment-how = Per commentare la mossa sulla damiera di analisi, invia /comment e il tuo testo. «/comment -» lo toglie.
comment-too-long = Un commento può avere fino a { $most } caratteri.
really-delete = { $what ->
        [all] Eliminare tutta l’analisi?
       *[line] Eliminare questa mossa e tutte le successive?
    }
button-analyse = 🔬 Analizza
button-analyses = 📚 Le mie analisi
button-menu = ☰ Menu
button-promote = ⬆ Principale
button-delete = 🗑 Elimina
button-delete-yes = 🗑 Sì, elimina
button-comment = 💬 Commenta
button-flip = 🔄 Gira
button-share = 📤 Condividi

drills-title = 🎯 Esercizi sui finali · { $game }
drills-how = Mi difendo alla perfezione e ti fermo al primo errore. Supera un esercizio { $passes } volte per impararlo.
bad-drill = Gli esercizi vanno da 1 a { $most }. L’elenco è in /drill.
no-tables = Non ho le tabelle dei finali per questo esercizio. Se il bot è appena stato installato, o questo gioco è nuovo qui, riprova tra qualche minuto.
no-offers-in-drill = In un esercizio non si offre patta né si ritirano mosse. Finiscilo o iniziane un altro.
drill-task = { $goal ->
        [draw] Tieni la patta per { $moves } { $moves ->
            [one] mossa
           *[other] mosse
        }.
       *[win] Muovi e vinci.
    }
drill-passed = ✅ Esercizio superato.
drill-held = 🤝 Hai tenuto la patta.
drill-win-gone = ❌ Così la vittoria sfuma: ora è patta.
drill-now-lost = ❌ Così si perde.
drill-right-move = La mossa giusta era { $text }.
drill-kind = { $kind ->
        [ru-opposition] Pedina contro pedina
        [ru-king-two-men] Dama contro due pedine
        [ru-two-two] Due pedine contro due
        [ru-king-three-men] Dama contro tre pedine
        [ru-trap] Due dame ne intrappolano una
        [ru-save-men] Due pedine resistono a tre
        [ru-long-diagonal] Tenere la diagonale maggiore
        [ru-four-kings] Quattro dame contro una
        [ru-petrov] Tre dame contro una: il triangolo di Petrov
        [ru-king-two-men-king] Dama e due pedine contro dama
        [en-opposition] Dama contro dama: l’opposizione
        [en-double-corner] Raggiungere il biscacco
        [en-two-kings] Due dame contro una
        [en-two-two] Due pedine contro due
        [en-three-two-men] Tre pedine contro due
        [en-three-kings] Tre dame contro due
        [en-first-position] Prima posizione
        [en-third-position] Terza posizione
        [en-payne] La patta di Payne
        [int-opposition] Pedina contro pedina
        [int-king-two-men] Dama contro due pedine
        [int-two-one] Due pedine contro una
        [int-two-two] Due pedine contro due
        [int-king-three-men] Dama contro tre pedine
        [int-trap] Due dame ne intrappolano una
        [int-lone-king] Una dama sola resiste a tre
        [int-save-men] Due pedine resistono a dama e pedina
       *[int-three-kings] Tre dame ne catturano una
    }
button-drills = 🎯 Esercizi
button-another = 🔁 Un altro

stems-ballot = sortegg
ballot = 🎲 Apertura sorteggiata
ballot-in-tournament = 🎲 Aperture sorteggiate: due partite a turno, che contano come una
ballot-odd-match = Un’apertura sorteggiata si gioca una volta per colore, quindi al match serve un numero pari di partite.
drawn-opening = 🎲 Apertura sorteggiata: { $moves }
button-ballot = 🎲 Sorteggio
