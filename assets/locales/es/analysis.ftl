analysis-title = 🔬 Análisis
analysis-thinking = Pensando…
analysis-closed = 🔒 Sin motor: esta posición se parece demasiado a la de una partida en curso.
analysis-closed-live = 🔒 Sin motor hasta que termine tu partida en vivo.
analysis-at-the-start = El tablero está al inicio, antes de la primera jugada.
analysis-too-large = En un análisis caben hasta { $kilobytes } kB de jugadas y comentarios.
analysis-deleted = Análisis borrado.
analysis-share = Envía esto a un grupo o a un amigo. Quien lo abra o toque su tablero tendrá su propia copia.
analyses-title = Análisis · { $name }
no-analyses = Aún no hay.
too-many-analyses = Ya tienes { $most } análisis, que es el límite. Borra uno: /analyse lista
variation = variante
score-won = gana
exact-draw = Según la base de finales, tablas.
exact-win = { side } ganan en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }.
draw-rule-first = ⚠️ Antes de ganar se aplica una regla de tablas. { $result }
comment-how = Para comentar la jugada de tu tablero de análisis, envía /comment y tu texto. “/comment -” lo borra.
comment-too-long = Un comentario puede tener hasta { $most } caracteres.
really-delete = { $what ->
        [all] ¿Borrar todo el análisis?
       *[line] ¿Borrar esta jugada y todo lo que sigue?
    }
button-analyse = 🔬 Analizar
button-analyses = 📚 Mis análisis
button-menu = ☰ Menú
button-promote = ⬆ Principal
button-delete = 🗑 Borrar
button-delete-yes = 🗑 Sí, borrar
button-comment = 💬 Nota
button-flip = 🔄 Girar
button-share = 📤 Compartir

drills-title = 🎯 Práctica de finales · { $game }
drills-how = Defiendo sin fallos y te aviso al primer error. Supera un final { $passes } veces para dominarlo.
bad-drill = Los finales van del 1 al { $most }. La lista está en /drill.
no-tables = No tengo la base de ese final. Si me acaban de instalar, o este juego es nuevo aquí, prueba otra vez en unos minutos.
no-offers-in-drill = En la práctica no se ofrecen tablas ni se deshacen jugadas. Termínala o empieza otra.
drill-task = { $goal ->
        [draw] Aguanta las tablas { $moves } jugadas.
       *[win] Juega y gana.
    }
drill-passed = ✅ Final superado.
drill-held = 🤝 Lograste las tablas.
drill-win-gone = ❌ Se escapa la victoria: ahora son tablas.
drill-now-lost = ❌ Esa jugada pierde.
drill-right-move = Lo correcto era { $text }.
drill-kind = { $kind ->
        [ru-opposition] Ficha contra ficha
        [ru-king-two-men] Dama contra dos fichas
        [ru-two-two] Dos fichas contra dos
        [ru-king-three-men] Dama contra tres fichas
        [ru-trap] Dos damas atrapan a una
        [ru-save-men] Dos fichas resisten ante tres
        [ru-long-diagonal] Mantener la diagonal mayor
        [ru-four-kings] Cuatro damas contra una
        [ru-petrov] Tres damas contra una: la forzosa (triángulo de Petrov)
        [ru-king-two-men-king] Dama y dos fichas contra dama
        [en-opposition] Dama contra dama: la oposición
        [en-double-corner] Llegar a la esquina doble
        [en-two-kings] Dos damas contra una
        [en-two-two] Dos fichas contra dos
        [en-three-two-men] Tres fichas contra dos
        [en-three-kings] Tres damas contra dos
        [en-first-position] Primera Posición
        [en-third-position] Tercera Posición
        [en-payne] Tablas de Payne
        [int-opposition] Ficha contra ficha
        [int-king-two-men] Dama contra dos fichas
        [int-two-one] Dos fichas contra una
        [int-two-two] Dos fichas contra dos
        [int-king-three-men] Dama contra tres fichas
        [int-trap] Dos damas atrapan a una
        [int-lone-king] Una dama resiste ante tres
        [int-save-men] Dos fichas resisten ante dama y ficha
       *[int-three-kings] Tres damas atrapan a una
    }
button-drills = 🎯 Finales
button-another = 🔁 Otro

stems-ballot = sorteo sortead
ballot = 🎲 Apertura sorteada
ballot-in-tournament = 🎲 Aperturas sorteadas: dos partidas por ronda, que puntúan como una
ballot-odd-match = La apertura sorteada se juega una vez con cada color, así que el duelo necesita un número par de partidas.
drawn-opening = 🎲 Apertura sorteada: { $moves }
button-ballot = 🎲 Sorteo
