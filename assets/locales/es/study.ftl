side-to-move = Juegan { $side ->
        [black] negras
       *[white] blancas
    }
position = Posición
no-moves-yet = Esta partida no tiene jugadas.
button-play-from-here = ▶ Jugar desde aquí
button-go-to = 🔢 Ir a jugada
button-main-line = ↩ Principal
button-whole-comment = 💬 Leer más

reviewing = Repasando la partida…
review-after-the-game = El repaso llega al terminar la partida. Hasta entonces tienes /hint, y las partidas pasadas están en /games.
already-reviewing = Ya estoy repasando esa partida.
review-too-long = Repaso partidas de hasta { $most } jugadas.
review-title = Repaso de la partida
review-accuracy = { $name }: { $accuracy }% de precisión
review-points = Momentos clave
review-no-points = Nadie cometió un error grave.
review-point = Momento clave { $number } de { $count }
review-chances = Las opciones bajaron del { $before }% al { $after }%.
review-better = ✅ Mejor: { $line }
button-try-again = 🔁 Probar desde aquí
button-point = { $mark } Jugada { $number }
button-chart = 📈 Gráfico
button-step-through = 👣 Paso a paso

open-what = /open abre un archivo .pdn, las jugadas de una partida o una posición en FEN.
reading-file = Leyendo el archivo…
library-title = { $count } { $count ->
        [one] partida
       *[other] partidas
    } en este archivo
library-round = ronda { $round }
library-found = “{ $search }”: { $found } de { $count } partidas
library-how-to-find = Para buscar por jugador o evento, envía /find y un nombre.
find-what = Envíame un archivo .pdn con varias partidas, y luego /find con un jugador o un evento, de hasta { $most } caracteres.
file-too-large = El archivo es demasiado grande. El límite es { $megabytes } MB.
file-too-many-games = El archivo tiene demasiadas partidas. El límite es { $most }.
file-encoding = El archivo mezcla codificaciones de texto, o usa una que no reconozco. Guárdalo como UTF-8 y envíalo otra vez.
file-no-games = No encontré ahí ninguna partida de damas. Leo archivos PDN y posiciones en FEN.
pdn-broken = No puedo leer esa partida. { $cause }
pdn-bad-move = Jugada { $number } ({ $text }). { $reason }
pdn-not-a-move = Eso no es una jugada.
pdn-fits-no-variant = { $cause } (no encaja en ningún juego)
pdn-other-game = Es un tipo de damas que no juego: { $name }.
pdn-bad-tag = Hay una etiqueta cortada: { $tag }
pdn-unclosed = Hay un “{ $bracket }” sin cerrar.
pdn-too-deep = Sus variantes tienen más de { $most } niveles.
pdn-set-up-mid-game = A la mitad se coloca una posición nueva.
pdn-too-long = Tiene más de { $most } jugadas.

puzzle-task-draw = { side } juegan y hacen tablas
drill-drawn-by-rule = ❌ Se escapa la victoria. { $result }
drill-too-slow = ❌ Se escapa la victoria: ahora llega antes una regla de tablas. { $result }
