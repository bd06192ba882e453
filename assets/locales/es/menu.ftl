language-name = Español
anonymous = Anónimo
side = { $side ->
        [black] Negras
       *[white] Blancas
    }
days = { $days } { $days ->
        [one] día
       *[other] días
    }
hours = { $hours } { $hours ->
        [one] hora
       *[other] horas
    }
minutes = { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
each-move = { $time } por jugada

welcome-title = Damka: damas en tu chat
welcome =
    Juega conmigo, invita a un amigo o aprende desde la primera jugada.

    Agrégame a un grupo para jugar allí. /help muestra los comandos.
more-menu = Busca con quién jugar, organiza un duelo o un torneo, o vuelve a ver tus partidas.
greeting-title = ¡Hola! Esto es Damka.
greeting-rules = La pieza avanza en diagonal y captura saltando. Si puedes capturar, tienes que hacerlo. { $goal ->
        [give] Ganas si pierdes todas tus piezas.
       *[take] Ganas si capturas o bloqueas todas las piezas de tu rival.
    }
greeting-learn = ¿Primera vez con las damas? Toca Aprender. El menú principal es /start
learn-title = Aprende: { $game }
learn = Ejercicios cortos en el tablero. Las lecciones 1 a 6 enseñan las reglas en cinco minutos, y las demás, a ganar.
help-title = Comandos
help-move = Toca una jugada bajo el tablero o escríbela: /move c3-d4
help-move-in-group = Toca una jugada bajo el tablero, envíala como respuesta al tablero o escribe:
help-details = Los detalles van en cualquier orden: /play internacionales 5 negras 5+3 amistosa
help =
    El reloj es 5+3 (minutos, más segundos por jugada) o 1d (días por jugada). Sin reloj, pierdes tras { days } sin mover.
    /open abre un archivo .pdn, una partida o un FEN.
command = { $name ->
        [play] Jugar contra el bot
        [challenge] Retar a un amigo
        [seek] Buscar rival
        [match] Jugar un duelo a varias partidas
        [tournament] Organizar un torneo
        [events] Eventos próximos y pasados
        [say] Escribir a tu rival
        [report] Denunciar el nombre de un rival
        [learn] Aprender a jugar, paso a paso
        [puzzle] Resolver una combinación
        [drill] Practicar un final
        [analyse] Analizar una posición
        [comment] Comentar una jugada de tu análisis
        [find] Buscar partidas por posición, jugador o evento
        [move] Escribir una jugada
        [board] Mostrar otra vez el tablero
        [hint] Pedir una pista
        [undo] Deshacer una jugada
        [draw] Ofrecer tablas
        [resign] Rendirse
        [games] Tus partidas
        [review] Repasar la última partida
        [replay] La partida como animación
        [pdn] La partida como archivo PDN
        [open] Abrir una partida PDN o una posición FEN
        [stats] Tus ratings y resultados
        [insights] Qué practicar ahora
        [top] Rankings
        [join] Unirse con el código de un amigo
        [rules] Las reglas, con diagramas
        [settings] Idioma, juego, nivel y aspecto
        [club] Ajustes del grupo, para admins
        [daily] El problema diario, tuyo o del grupo
        [class] Dar una clase o abrir la tuya
        [homework] Poner o resolver tareas
        [forget] Borrar tus datos
        [help] Todos los comandos
       *[start] Menú principal
    }
button-app = 📱 Abrir la app
button-learn = 🎓 Aprender
button-choose-game = Juego y nivel
button-friend = 👥 Con un amigo
button-puzzle = 🧩 Problema
button-games = 📂 Partidas
button-stats = 📈 Mi progreso
button-top = 🏆 Ranking
button-rules = 📖 Reglas
button-settings = ⚙️ Ajustes
button-help = ❔ Ayuda
button-play = ▶ Jugar
button-back = ← Atrás
button-more = Más…
button-cancel = Cancelar
button-number = #{ $number }

stems-colour = { $colour ->
        [black] negra negro
        [random] aleat azar.
       *[white] blanca blanco
    }
stems-no-clock = sin.
stems-casual = amistos
stems-rated = rating puntuad puntuable
words-without = sin
words-days = día días
words-minutes = minuto minutos
words-move = de del desde a al hasta por come captura
words-resign = me rindo, rendirme, rendirse, abandono
words-draw = tablas, empate, ofrezco tablas
words-help = ayuda, ayúdame, ayuda por favor, comandos, reglas, instrucciones
words-how-to-play = cómo se juega, cómo juego, cómo jugar, cómo puedo jugar, cómo muevo, cómo se mueve, cómo mover, cómo empiezo, cómo funciona, qué hago, cuáles son las reglas, qué puedes hacer, necesito ayuda
words-courtesy = hola, buenas, buenos días, buen día, suerte, buena suerte, buena partida, bien jugado, gracias, muchas gracias
command-names = { $name ->
        [daily] diario
        [class] clase, clases
        [homework] tarea, tareas, deberes
        [play] jugar
        [challenge] reto, retar, desafiar
        [seek] rival
        [match] duelo
        [tournament] torneo
        [events] eventos
        [say] decir
        [report] denunciar
        [puzzle] problema, problemas
        [learn] aprender, lección, lecciones
        [drill] finales, práctica
        [analyse] análisis, analizar
        [comment] comentar, comentario
        [find] buscar
        [move] jugada, mover
        [board] tablero
        [hint] pista
        [undo] deshacer
        [games] partidas
        [review] repaso, repasar
        [replay] animación
        [open] abrir
        [stats] estadísticas, progreso
        [insights] consejos
        [top] ranking, clasificación
        [join] unirme, unirse
        [rules] reglas
        [settings] ajustes, configuración
        [help] ayuda
        [start] inicio, menú
       *[other] { $name }
    }
words-filler = damas nivel de del con por para en el la las los a al y jugada reloj tiempo sistema
argument-unused = /{ $command } no usa “{ $word }”. Envíalo sin eso.
argument-twice = “{ $word }” contradice una palabra anterior. Deja solo una de las dos.
bad-difficulty = La dificultad de un problema es un rating de { $least } a { $most }, como /{ $command } 1200
set-position-is-unrated = Una partida desde una posición preparada nunca tiene rating. Envíalo sin “{ $word }”.
bad-level = Los niveles van del 1 al 8.
bad-clock = El reloj es 5+3 (de 1 a { $minutes } minutos, más hasta { $seconds } segundos por jugada) o 1d (hasta { $days } días por jugada).

settings-title = Ajustes · { $name }
setting = { $setting ->
        [variant] Juego
        [level] Nivel del bot
        [colour] Mi color
        [clock] Reloj
        [theme] Tablero
        [keyboard] Teclado
        [group] Idioma del grupo
       *[language] Idioma
    }
language-auto = Como en mi app
colour-first = El que empieza
colour-random = Al azar
keyboard = { $keyboard ->
        [arrows] Flechas
        [grid] Casillas (solo 8×8)
       *[moves] Lista de jugadas
    }
no-clock = Sin reloj
mode-rated = Con rating
mode-casual = Amistosa
button-make-rated = Jugar con rating
button-make-casual = Jugar amistosa
theme = { $theme ->
        [meadow] Pradera
        [contrast] Alto contraste
       *[wood] Madera
    }

button-forget = Borrar mis datos
button-forget-yes = Sí, borrar
forget-title = ¿Borrar tus datos?
forget-question =
    Esto desaparecerá para siempre: tu nombre, ajustes y ratings; tus partidas contra mí; tus lecciones, problemas, finales y tareas, puestas o resueltas; las clases que das; los consejos sobre tu juego, tus análisis y archivos subidos; los mensajes que enviaste; a quién silenciaste o bloqueaste; y tus sesiones del tablero en vivo.

    Te rendirás en tus partidas en curso y saldrás de tus retos, búsquedas y torneos. Tus rivales conservan sus partidas, contra un jugador anónimo.

    Si te silenciaron, bloquearon, denunciaron, vetaron o expulsaron, guardo un hash con clave de tu cuenta, para que eso siga vigente si vuelves. Una denuncia sobre ti conserva tu nombre y tus palabras 90 días.
forget-cancelled = No se borró nada.
forgotten = Tus datos se borraron.

not-understood = No te entendí. Escribe una jugada, como c3-d4, empieza una partida con /play o mira /help.
courtesy = 🙂 ¡Igualmente! Juego mejor de lo que converso: /play empieza una partida y /help cuenta el resto.
dead-button = Ese botón ya no funciona.
not-your-menu = Este menú es de otra persona. Abre el tuyo con /start.
crowd = Escribes como el grupo o un canal, así que no sé quién juega. Escribe con tu nombre para jugar.
too-fast = Muy rápido. Espera unos segundos.
too-many-games = Tienes { $most } partidas en curso, que es el límite. Termina una primero: /games
opponent-too-many-games = Tu rival tiene demasiadas partidas en curso.
too-many-challenges = Tienes { $most } retos abiertos, que es el límite. Cancela uno o espera una respuesta.
too-many-jobs = El límite es de { $most } pistas, repasos, animaciones y archivos por hora. Prueba de nuevo en un minuto.
jobs-waiting = Sigo trabajando en lo que pediste antes.
chat-busy = Tengo muchos mensajes pendientes en este chat. Prueba de nuevo en un minuto.
replays-busy = Mucha gente espera animaciones. Prueba de nuevo en un par de minutos.
try-again = Ahora no puedo guardar nada, así que nada cambió. Prueba de nuevo en un momento.
fault = Algo falló de mi lado, y nada cambió.
job-failed = No pude terminarlo. Prueba otra vez.
