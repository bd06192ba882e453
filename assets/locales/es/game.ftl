challenge-open = { $host } busca rival
challenge-to = { $host } reta a { $guest }
challenge-colour = { $host } juega con { $side ->
        [black] negras
       *[white] blancas
    }
challenge-lifetime = Abierto durante { $time }.
challenge-send-this = Envía esto a un amigo. Cada cual jugará en su propio chat conmigo:
challenge-other-platform = O que me envíe, desde cualquier app de chat:
challenge-to-copy = ¿Jugamos? { $terms }. Envía al bot Damka: /join { $code }
challenge-to-copy-link = O juega en el navegador: { $url }
challenge-accepted = Aceptado por { $guest }.
challenge-declined = Reto rechazado.
challenge-cancelled = Reto cancelado.
challenge-expired = Nadie aceptó a tiempo.
challenge-own = Este reto es tuyo. Espera a un rival.
challenge-yourself = No puedes retarte a ti. Para jugar contra mí: /play
challenge-other-bot = Otros bots no aceptan retos. Para jugar contra mí: /play
challenge-crowd = Ese mensaje viene del grupo o de un canal, así que no sé a quién te refieres. Pon su nombre: /challenge @username
challenge-not-for-you = Este reto es para otra persona. Lanza el tuyo: /challenge
challenge-not-yours = Solo puede cancelarlo quien lo lanzó.
challenge-one-name = Un reto solo puede nombrar a un rival. Sin nombre, queda abierto a todos.
challenge-level = El nivel es para jugar contra mí: /play
challenge-name-in-private = Desde aquí no puedo buscar a nadie por su nombre. Envía /challenge sin el nombre y pásale mi invitación.
challenge-taken = Este reto ya fue aceptado.
challenge-closed = Este reto ya no está abierto.
join-what = Después de /join, escribe el código de la invitación que recibiste. Para invitar a alguien: /challenge
bad-code = No conozco ningún reto con ese código. Revísalo o pide uno nuevo.
play-is-for-the-bot = /play empieza una partida contra mí. Para jugar con una persona, usa /challenge @username.
inline-description = Lanza un reto aquí. Juegas con { $side ->
        [black] negras
       *[white] blancas
    }.
button-accept = ✅ Aceptar
button-decline = ❌ Rechazar

to-move = Juega { $name }
bot-thinks = Pensando…
capture-compulsory = Capturar es obligatorio.
how-to-move = { $keyboard ->
        [arrows] Toca el número de la pieza con su dirección.
        [grid] Toca una pieza y luego la casilla a la que va.
       *[moves] Toca una jugada: origen y destino.
    }
button-arrows = ⌨ ↖↗
button-list = ⌨ abc
board-closed = Esta partida está cerrada.
pick-a-piece = Elige una pieza y luego su jugada.
hint = 💡 Prueba { $text }
offer = { $of ->
        [undo] ↩️ { $name } pide deshacer una jugada.
        [rematch] 🔄 { $name } quiere la revancha.
       *[draw] 🤝 { $name } ofrece tablas.
    }
declined = { $of ->
        [undo] { $name } no acepta deshacer la jugada.
        [rematch] { $name } rechaza la revancha.
       *[draw] { $name } rechaza las tablas.
    }
offer-closed = { $of ->
        [undo] ↩️ La petición de deshacer una jugada
        [rematch] 🔄 La oferta de revancha
       *[draw] 🤝 La oferta de tablas
    } { $fate ->
        [accepted] fue aceptada
        [declined] fue rechazada
       *[lapsed] ya no está vigente
    }.
offer-to-send = ¿Se lo envío a tu rival?
button-send-to = 💬 Enviar a { $name }
unrated-mark = sin rating
really-resign = 🏳 { $name }, ¿te rindes?
unrated = Sin rating: { $why ->
        [casual] partida amistosa
        [guest] jugó un visitante
        [hint] se usó una pista
        [undo] se deshizo una jugada
        [shut-out] no pude escribir en el grupo
        [unplayed] la partida no se jugó
       *[position] empezó en una posición preparada
    }.
won = 🏆 Gana { $name }: las { $side ->
        [black] negras
       *[white] blancas
    } { $by ->
        [moves] se quedaron sin jugadas
        [resignation] se rindieron
        [time] se quedaron sin tiempo
        [absence] pasaron { $days } días sin mover
       *[pieces] se quedaron sin piezas
    }.
drawn = 🤝 Tablas{ $rule ->
        [repetition] : la misma posición se dio tres veces
        [progress] : { $moves } jugadas solo de damas y sin capturas
        [lone] : la dama sola resistió { $moves } jugadas
        [three] : tres o más damas no atraparon a la dama sola en { $moves } jugadas
        [balance] : { $moves } jugadas sin capturar ni coronar
        [diagonal] : la dama sola mantuvo la diagonal mayor { $moves } jugadas
       *[agreed] {" "}de común acuerdo
    }.
aborted = Anulada antes de que movieran los dos bandos; no cuenta.
reminder = , te toca contra { $opponent }. Tiempo restante: { $time }.
button-hint = 💡 Pista
button-undo = Deshacer
button-draw = 🤝 Tablas
button-resign = Rendirme
button-resign-yes = 🏳 Sí, me rindo
button-play-on = Seguir
button-allow = ✅ Permitir
button-accept-draw = 🤝 Aceptar
button-rematch = 🔄 Revancha
button-try-level = { $face } Probar nivel { $level }
button-review = 🔍 Repaso
button-replay = 🎞 GIF
button-pdn = 📄 PDN
button-show-board = Ver el tablero

not-your-game = No juegas en esta partida. Empieza la tuya con /challenge o /play.
not-your-turn = No es tu turno.
not-your-question = Esa pregunta es para tu rival.
old-board = Ese tablero es antiguo. Usa el más reciente o envía /board.
game-over = Esta partida ya terminó.
out-of-time = Se acabó el tiempo.
no-game-here = No tienes ninguna partida en curso aquí. Empieza una con /play o /challenge.
which-game = { $why ->
        [game-over] Esa partida ya terminó. ¿Te refieres a otra?
        [puzzle-over] Ese problema ya terminó. ¿Te refieres a una de estas?
        [puzzle] Estabas en un problema. ¿Te refieres a una partida?
        [analysis] Estabas en un análisis. ¿Te refieres a una partida?
        [file] Estabas viendo otra partida. ¿Te refieres a una de estas?
        [fits-another] No puedes jugar eso en tu partida actual. ¿Te refieres a otra?
        [whom] ¿Para quién es ese mensaje?
       *[unclear] ¿A qué partida te refieres?
    }
answer-first = Responde primero a la propuesta de tu rival.
rematch-running = La revancha ya empezó. Está en /games.
nothing-to-undo = No tienes ninguna jugada que deshacer.
already-offered = Ya hiciste una propuesta. Espera la respuesta.
already-declined = Eso ya se rechazó. Puedes pedirlo otra vez tras la próxima jugada.
no-offer = No tienes ninguna propuesta que responder.
draw-too-early = Sigamos jugando. Con rating, solo considero las tablas después de { $moves } jugadas.
opponent-in-live-game = Esa persona está en otra partida en vivo. Prueba de nuevo cuando termine.
opponent-gone = Tu rival se fue. Busca otro con /challenge.
no-help-between-people = No hay pistas ni análisis durante una partida entre personas.
no-help-in-live-game = Termina primero tu partida en vivo. Hasta entonces no te doy pistas, repasos ni análisis, ni juego contigo.
bot-waits = ⏸ { $why ->
        [near-game] Esta posición se parece demasiado a la de tu partida contra una persona. Moveré cuando esa partida avance.
       *[live-game] Esta partida y su reloj esperan a que termine tu partida en vivo contra una persona.
    }
say-to-nobody = No tienes rival a quien escribir. Busca uno con /challenge o /seek.
say-out-of-reach = No se envió: tu rival no tiene chat privado conmigo, y no paso mensajes a grupos.
position-over = No hay nada que jugar en esa posición: un bando no tiene piezas o jugadas.
move-unreadable = Eso no parece una jugada. Escribe el origen y el destino, como { $example }
no-such-square = En este tablero no hay una casilla oscura “{ $square }”.
move-no-piece = No hay ninguna pieza en { $square }.
move-not-yours = La pieza de { $square } es de tu rival.
move-occupied = La casilla { $square } está ocupada.
move-must-capture = Tienes que capturar: { $moves }
move-take-the-most = Por la ley de la cantidad, captura { $count } piezas: { $moves }
move-unfinished = La captura debe seguir hasta el final: { $moves }
move-steps-back = La ficha no retrocede.
move-captures-back = En este juego la ficha no captura hacia atrás.
move-not-diagonal = Las piezas se mueven en diagonal, por las casillas oscuras.
move-too-far = Esa pieza solo se mueve una casilla.
move-blocked = Hay otra pieza en el camino.
move-ambiguous = Encaja más de una jugada. ¿Cuál quieres: { $moves }?
move-illegal = Esa jugada no está permitida.
bad-position = No puedo leer esa posición. { $cause }
fen-shape = Un FEN indica quién juega y luego las piezas de cada bando: W:Wa1,c3,Kd4:Bb8 o B:W21-32:B1-12
fen-shared-square = Hay dos piezas en { $square }.
fen-uncrowned = La ficha de { $square } ya habría coronado: escribe K{ $square }.
fen-too-many = Las { $side ->
        [black] negras
       *[white] blancas
    } tienen más de { $most } piezas.
fen-empty = El tablero está vacío.
