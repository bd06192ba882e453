tournament-title = { $format ->
        [round-robin] Torneo de liga
        [arena] Torneo arena
        [team] Duelo por equipos
       *[swiss] Torneo suizo
    }
stems-format = { $format ->
        [round-robin] liga. liguilla todos-contra-todos
        [arena] arena
        [team] equipo
       *[swiss] suizo suiza
    }
words-count = ronda rondas partida partidas
rounds = { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }
tournament-host = Organiza: { $host }
tournament-host-starts = Empieza cuando lo diga quien organiza
tournament-starts-at = Empieza el { $day }, { $time }
tournament-in = en { $time }
tournament-under-way = En curso
tournament-players = Jugadores ({ $count }): { $list }
tournament-link = Cada cual juega en su chat conmigo. Con este enlace entra cualquiera:
tournament-link-for-unreachable = Cada cual juega en su chat conmigo. ✉️ Aún no puedo escribirte, así que abre esto para recibir tus partidas:
tournament-other-platform = O envíame por privado, en cualquier app de chat:
tournament-round = Ronda { $round } de { $rounds }
tournament-time-left = Tiempo restante: { $time }
tournament-last-games = Se acabó el tiempo. Las últimas partidas aún cuentan.
tournament-finished = Clasificación final
tournament-cancelled = Cancelado
tournament-entered = Ya estás dentro. Tus partidas llegarán a tu chat privado conmigo.
tournament-write-first = Ya estás dentro, pero aún no puedo escribirte. Envíame /start por privado o abre el enlace del torneo.
tournament-left = Estás fuera. La partida que estés jugando aún cuenta, y con Unirme puedes volver.
tournament-free-round = 🏟 Descansas en la ronda { $round }. Puntos por ella: { $points }.
tournament-waits-for-you = 🏟 Empezó la ronda { $round }. Tu partida comienza cuando termines la actual. Si tardas más de { $time }, pierdes esta ronda por ausencia.
tournament-waits-for-opponent = 🏟 Empezó la ronda { $round }, pero tu rival está terminando otra partida. La tuya comienza después. Si tarda más de { $time }, ganas por ausencia.
tournament-missed-round = 🏟 Seguías en otra partida, así que pierdes la ronda { $round } por ausencia. Continúas en el torneo.
tournament-no-show = No empezaste tu partida, así que la pierdes por ausencia y quedas fuera del torneo.
tournament-come-back = Para seguir, toca Unirme.
tournament-your-place = Tu puesto: { $place } de { $count }. Puntos: { $points }.
tournament-will-end-early = Estos jugadores solo se pueden emparejar sin repetir hasta la ronda { $round }. Será la última, si no entra nadie más.
tournament-ended-early = Terminó tras la ronda { $round } de { $rounds }: no se podía emparejar a los jugadores restantes sin repetir rival o descanso.
tournament-none-here = Aquí no hay ningún torneo que puedas gestionar.
tournament-remove-whom = ¿A quién quieres quitar?
tournament-really-remove = ¿Quitar a { $name }? Sus resultados se mantienen, la partida en curso se termina y no podrá volver.
tournament-removed = { $name } queda fuera del torneo.
tournament-already-out = Esa persona ya salió.
tournament-you-are-removed = 🏟 La organización o un admin te quitó del torneo. La partida que estés jugando aún cuenta.
tournament-really-cancel = ¿Cancelar el torneo para todos? Las partidas en curso siguen como partidas normales.
tournament-mark = ronda { $round }
tournament-needs-clock = Un torneo necesita reloj, como 5+3 o 1d.
tournament-over = Este torneo ya terminó.
tournament-started = Ya es tarde para eso: el torneo está en curso.
tournament-full = Este sistema admite hasta { $most } jugadores.
tournament-not-entered = No estás en este torneo.
tournament-not-host = Eso solo puede hacerlo quien organiza.
tournament-not-host-or-admin = Eso solo puede hacerlo quien organiza, o un admin del grupo donde se abrió.
tournament-barred = Te quitaron de este torneo.
tournament-too-few = Hacen falta dos jugadores a los que pueda escribir por privado.
tournament-bad-length = { $most ->
        [0] Una liga tiene las rondas que necesite. Quita el número.
       *[other] El número son las rondas de un suizo o los minutos de una arena: aquí, de { $least } a { $most }.
    }
too-many-tournaments = Ya organizas { $most } torneos. Antes termina o cancela uno.
no-undo-in-tournament = En un torneo no se deshacen jugadas.
no-draw-before-play = En un torneo solo se pueden acordar tablas cuando ya movieron los dos bandos.
forfeited = 🏆 { $name } gana por ausencia: las { $loser } no jugaron.
arena-has-no-rounds = Una arena dura un tiempo, no “{ $word }”. Por ejemplo: /tournament arena 5+3 45 min
arena-days-unclear = ¿“{ $word }” es el reloj o lo que dura la arena? Indica ambos, como en /tournament arena 1d 10 días o /tournament arena 5+3 2 días
zone-needs-time = “{ $word }” necesita al lado una hora de inicio. Por ejemplo: /tournament 19:30 utc-5
bye = Descansa
points-short = Pts
tie-breaks = Desempate: { $list }.
tie-break = { $name ->
        [median-solkoff] Solkoff mediano
        [short-solkoff] Solkoff reducido
        [direct] resultado particular
        [sonneborn-berger] Sonneborn–Berger
       *[wins] victorias
    }
tie-break-short = { $name ->
        [median-solkoff] SM
        [short-solkoff] SR
        [direct] RP
        [sonneborn-berger] SB
       *[wins] V
    }
button-tournament = 🏟 Torneo
button-join = ✅ Unirme
button-leave = Salir
button-start = ▶ Iniciar
button-format = Sistema
button-cancel-tournament = Sí, cancelar
button-entrants = Quitar…
button-remove-entrant = Sí, quitar
button-crosstable = 📊 Cuadro

match-length = Duelo a { $games } { $games ->
        [one] partida
       *[other] partidas
    }
match-game = Partida { $number } de { $games }
match-over = Fin del duelo
series-score = Marcador
bad-match-length = Un duelo tiene de 1 a { $most } partidas.
match-with-the-bot = Los duelos son entre personas. Contra mí, usa /play: Revancha lleva el marcador.
button-match = ⚔️ Duelo

seek-title = Buscando rival…
seek-waiting = Busco a alguien cerca de tu rating, y luego más lejos, durante un máximo de { $time }. El tablero llegará aquí.
seek-found = Ya tienes rival.
seek-cancelled = Ya no busco rival.
seek-expired = No vino nadie. Prueba otra vez con /seek
seek-in-another-game = Empezaste otra partida en vivo, así que dejé de buscar. Envía /seek de nuevo al terminarla.
seek-during-live-game = Estás jugando una partida en vivo. Termínala antes de buscar otra.
button-seek = 🔎 Rival
button-bot-meanwhile = ▶ Mientras, contra mí
say-length = Después de /say, escribe hasta { $most } caracteres para tu rival.
say-here = Tu rival juega en este chat, así que escríbele aquí.
say-to-the-bot = Esa partida es contra mí, y yo solo juego.
say-too-often = Son muchos mensajes. Espera un minuto.
say-sent = Enviado.
button-mute = 🔇 Silenciar
button-block = 🚫 Bloquear
block-state = { $state ->
        [muted] Persona silenciada: no te pasaré nada suyo. Toca otra vez para deshacerlo.
        [blocked] Persona bloqueada: ni mensajes ni revanchas, y /seek no te emparejará con ella. Toca otra vez para deshacerlo.
       *[none] Esa persona ya no está silenciada ni bloqueada.
    }

button-private = 🔒 Privado
suggest-private = 🐢 Este grupo retrasa los tableros. Toca Privado para jugar por privado.
played-in-private = 🔒 Se juega en chats privados
private-write-first = Aún no puedo escribir a { $name }. Antes tiene que enviarme /start por privado.
