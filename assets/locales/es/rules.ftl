rules-heading = { $page ->
        [captures] Capturas
        [kings] Damas
        [endings] Resultado
       *[moves] Jugadas
    }
rules-giveaway = El objetivo es perder tus piezas: entrégalas todas y ganas.
rules-board = Cada bando tiene { $men } fichas en las casillas oscuras de un tablero de { $size }×{ $size }. Empiezan las { $first ->
        [white] blancas
       *[black] negras
    }.
rules-letters = Cada casilla tiene una letra y un número: la jugada mostrada es { $example }.
rules-numbers = Las casillas se numeran del 1 al { $last }, así que la jugada mostrada es { $example }.
rules-mirrored = El tablero se coloca con una esquina oscura a la derecha de cada jugador.
rules-step = La ficha avanza una casilla en diagonal.
rules-jump = La ficha captura saltando sobre una pieza rival vecina hasta la casilla vacía de detrás. Capturar es obligatorio y, si la pieza puede volver a saltar, debe hacerlo.
rules-rows-and-files = También se captura por filas y columnas, saltando la siguiente casilla oscura.
rules-kings-are-safe = Una ficha no puede capturar una dama.
rules-both-ways = La ficha captura hacia delante y hacia atrás.
rules-forward-only = La ficha solo captura hacia delante.
rules-free-choice = Si hay varias capturas, elige la que quieras.
rules-king-first = Si puedes capturar con una dama, debes hacerlo con ella. Si no, elige cualquier captura.
rules-most-pieces = Rige la ley de la cantidad: debes capturar el mayor número de piezas, y la dama cuenta como una.
rules-most-kings = Debes capturar el mayor número de piezas (ley de la cantidad) y, a igual número, más damas (ley de la calidad).
rules-highest-rank = Debes capturar el mayor número de piezas. A igual número, captura con dama; luego, llévate más damas; luego, llévate una dama cuanto antes.
rules-greatest-value = Debes elegir la captura de más valor: una dama vale algo menos que dos fichas. A igual valor, hay que capturar con la dama.
rules-removal = Las piezas capturadas se retiran al terminar la jugada, y ninguna se puede saltar dos veces.
rules-crown = La ficha que llega a la última fila corona: se convierte en dama.
rules-short-king = La dama se mueve una casilla y da saltos cortos, como la ficha, pero también hacia atrás.
rules-flying-king = La dama recorre cualquier distancia en diagonal, en cualquier sentido. Captura desde lejos y cae en cualquier casilla vacía de detrás, pero si desde una puede seguir capturando, debe hacerlo.
rules-flying-king-takes-most = La dama recorre cualquier distancia en diagonal, en cualquier sentido. Captura desde lejos y cae en cualquier casilla vacía de detrás, siempre que capture lo máximo.
rules-king-rows-and-files = Por filas y columnas, la dama solo puede capturar.
rules-king-limit = Mientras tengas fichas, una misma dama solo puede hacer tres jugadas seguidas sin capturar. Luego debe capturar, o mueve otra pieza.
rules-crowned-at-once = La ficha que llega a la última fila durante una captura corona al instante y sigue capturando como dama.
rules-crowned-at-the-end = La ficha solo corona si su jugada termina en la última fila. No basta con pasar por ella durante una captura.
rules-crowned-and-stops = La ficha que llega a la última fila durante una captura corona, y su jugada termina ahí.
rules-win = Ganas cuando tu rival se queda sin piezas o sin jugadas.
rules-win-by-giving = Ganas cuando te quedas sin piezas o sin jugadas.
rules-draws = La partida es tablas (empate) por acuerdo o cuando una posición se da por tercera vez.
rules-draws-and-counts = La partida es tablas (empate) por acuerdo, cuando una posición se da por tercera vez, o tras:
rules-no-progress = • { $moves } jugadas solo de damas y sin capturas
rules-endings-fmjd =
    • 16 jugadas con tres piezas, una de ellas dama, contra una dama sola
    • 5 jugadas con una o dos piezas, una de ellas dama, contra una dama sola
rules-endings-fmjd64 =
    • 15 jugadas con tres o más damas contra una dama sola
    • 5 jugadas con tres piezas, una de ellas dama, contra una dama sola en la diagonal mayor
    • con damas en ambos bandos, sin capturar ni coronar: 5 jugadas con 2–3 piezas en el tablero, 30 con 4–5, 60 con 6–7
rules-endings-fpd = • 12 jugadas con tres damas contra una (la forzosa), desde que una de las tres ocupa la diagonal mayor
rules-endings-kings-only =
    • 7 jugadas con dos damas contra una
    • 2 jugadas con una dama por bando
move-king-must-capture = Hay que capturar con la dama: { $moves }
move-take-the-most-kings = A igual número de piezas, captura más damas: { $moves }
move-take-kings-soonest = Entre capturas iguales, llévate una dama cuanto antes: { $moves }
move-take-the-most-value = Haz la captura de más valor, donde una dama vale algo menos que dos fichas: { $moves }
move-man-takes-king = Una ficha no puede capturar una dama.
move-king-must-rest = La dama de { $square } ya hizo tres jugadas seguidas sin capturar. Mueve otra pieza.
won-giveaway = 🏆 Gana { $name }: las { $side ->
        [white] blancas
       *[black] negras
    } { $by ->
        [moves] se quedaron sin jugadas
       *[pieces] entregaron todas sus piezas
    }.
fen-no-such-streak = Ninguna dama en { $square } pudo hacer tantas jugadas seguidas.
