discord-option-name = { $option ->
        [board] ranking
        [settings] ajustes
        [when] cuándo
        [class] clase
        [puzzles] problemas
        [theme] tema
        [kind] tipo
        [difficulty] dificultad
        [variant] juego
        [level] nivel
        [colour] color
        [time] tiempo
        [position] posición
        [opponent] rival
        [move] jugada
        [code] código
        [format] sistema
        [length] duración
        [start] inicio
        [name] nombre
        [season] temporada
        [repeat] repetir
        [manage] gestionar
        [games] partidas
        [message] mensaje
        [mode] modo
        [opening] apertura
        [analysis] análisis
        [lesson] lección
        [drill] final
        [comment] comentario
        [words] palabras
        [file] archivo
       *[text] texto
    }
discord-option = { $option ->
        [board] Qué ranking, o si quieres aparecer en el general
        [settings] Por ejemplo: es españolas 10+5 utc-5, o: partidas
        [when] Una hora, como 18:30 utc-5, o: desactivar
        [class] El código de una clase, un reloj como 10+5 o una zona horaria
        [puzzles] Ej.: 1400 8 "Golpes" viernes, o: archivo 21-40, lecciones 1-3, varios FEN, un código
        [theme] De qué trata el problema
        [kind] Tu problema del día, una contrarreloj o tus errores
        [difficulty] Un rating de 500 a 3000; omítelo para uno cercano al tuyo
        [variant] Qué damas
        [level] La fuerza del bot
        [colour] Tu color
        [time] 5+3 (minutos, más segundos por jugada), 1d (días por jugada) o sin
        [position] Una posición inicial en FEN
        [opponent] A quién retar; omítelo para que acepte cualquiera
        [move] Por ejemplo, c3-d4 o 32-28
        [code] El código del reto de tu amigo
        [format] Quién juega con quién
        [length] Las rondas de un suizo o los minutos de una arena
        [start] Cuándo empieza, como 19:30, viernes 19:30 o 14 marzo 19:00
        [name] Cómo se llama
        [season] El nombre de la temporada para la que cuenta
        [repeat] Repetirlo cada semana
        [manage] Gestionar un torneo abierto o en curso
        [games] Cuántas partidas
        [message] Hasta 200 caracteres
        [mode] Si el resultado cambia los ratings
        [opening] Empezar con una apertura sorteada
        [analysis] Una posición en FEN, el código de un análisis, o: lista
        [lesson] Su número, del 1 al 10; omítelo para seguir donde lo dejaste
        [drill] Su número en la lista; omítelo para ver la lista
        [comment] Tu nota sobre la jugada, o - para borrarla
        [words] Las primeras jugadas, un FEN, un jugador o un evento
        [file] Un archivo .pdn
       *[text] Una partida en PDN o una posición en FEN
    }
discord-help =
    Toca una jugada bajo el tablero o escríbela: /move jugada:c3-d4
    Elige las opciones que quieras: /play juego:Españolas color:Negras tiempo:5+3
discord-done = Listo.
discord-slow = Está tardando en guardarse y aún no se confirma. Un momento…
discord-unknown = No conozco ese comando. Mira /help.
discord-permissions-missing = Me faltan permisos para jugar aquí: { $names }. Pídeselos a un admin del servidor o envíame un mensaje directo.
discord-permission = { $permission ->
        [view] Ver canal
        [send] Enviar mensajes
        [threads] Enviar mensajes en hilos
       *[attach] Adjuntar archivos
    }
