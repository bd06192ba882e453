quote-not-closed = El nombre va entre comillas, como en "Copa Primavera".
day-needs-time = Indica también la hora. Por ejemplo: /tournament viernes 19:30 semanal
every-needs-weekday = Un torneo solo puede repetirse una vez por semana. Por ejemplo: /tournament cada viernes 19:30
tournament-long-name = El nombre puede tener hasta { $most } caracteres.
tournament-in-the-past = Esa hora ya pasó.
tournament-too-far-ahead = Un torneo se puede programar como mucho a un año.
tournament-needs-time = Ponle primero día y hora.
tournament-weekly = 🔁 Cada semana
tournament-lapsed = La serie semanal terminó: no hubo partidas en { $weeks } semanas seguidas.
tournament-reminder = ⏰ Recuerda que te inscribiste. Tu primera partida llegará aquí. Si no puedes jugar, toca Salir.
tournament-which-day = ¿Qué día empieza?
tournament-which-time = ¿A qué hora del { $day }? La zona horaria es { $zone }.
tournament-how-to-name = Para ponerle nombre, envíalo entre comillas:
tournament-name-example = /tournament nombre "Copa Primavera"
button-when = 🗓 Cuándo…
button-no-date = Sin fecha
button-calendar = 📅 Calendario
button-name = Nombre
button-weekly = 🔁 Cada semana
button-end-series = Terminar la serie
live-tour-cancel-this-week = Sí, cancelar solo esta semana
live-tour-cancel-series = Cancelar y terminar la serie

button-organiser = ⚙️ Gestionar
button-enrol = Inscribir…
live-tour-about-enrolling = Elige a quién inscribir. Recibirá un aviso y podrá salir.
live-tour-nobody-to-enrol = No hay a quién inscribir. Puedes inscribir a quienes usaron el bot en el grupo en los últimos 30 días, y readmitir a quienes salieron.
tournament-enrolled = La organización o un admin te inscribió. Tus partidas llegarán aquí. Si no puedes jugar, toca Salir.
tournament-must-enter-themselves = Esa persona ya está dentro, o tiene que unirse por su cuenta.
button-pause = ⏸ Pausar
button-resume = ⏯ Reanudar
tournament-paused = Ronda { $round } de { $rounds }. La siguiente está en pausa.
tournament-is-paused = 🏟 Hay una pausa tras la ronda { $round }. Tu próxima partida llegará cuando se reanude el torneo.
tournament-no-next-round = Solo se puede pausar un suizo o una liga en curso, antes de su última ronda.
button-correct = Corregir resultado…
tournament-whose-result = ¿De quién es el resultado erróneo?
tournament-which-result = ¿Qué resultado? Cada uno empieza por su ronda.
live-tour-about-correcting = Elige el resultado correcto. La clasificación dirá que se corrigió. Los ratings quedan según la partida jugada.
tournament-no-result = Aún no hay resultados que corregir.
tournament-too-many-corrections = Un torneo admite hasta { $most } correcciones.
tournament-corrected = Ronda { $round }, { $first } – { $second }: corregido de { $was } a { $now }.
tournament-more-corrections = Correcciones anteriores: { $count }.
tournament-result-corrected = 🏟 { $name }: la organización o un admin corrigió tu resultado de la ronda { $round }. Tus puntos en ella: { $points }. Tu rating no cambia.

events-title = 📅 Eventos
events-coming = Ahora y próximos
events-past = Pasados
events-none = Aún no hay nada. Para un torneo cada semana, envía: /tournament "Noche de club" viernes 19:30 semanal
button-events = 📅 Eventos
button-events-latest = ⏮ Recientes
button-events-older = Antiguos ▶
button-new-tournament = ➕ Nuevo torneo

season-named = { $name }, desde { $began }
season-unnamed = Temporada desde { $began }
season-counts = 🏆 Temporada: { $season }
season-so-far = Tras { $count } { $count ->
        [one] torneo
       *[other] torneos
    }
season-final = Clasificación final de { $count } { $count ->
        [one] torneo
       *[other] torneos
    }
season-legend = Puntos y, entre paréntesis, torneos jugados. Desempate: torneos ganados y luego partidas ganadas.
season-needs-name = El nombre de la temporada va entre comillas tras esa palabra. Por ejemplo: /tournament temporada "Liga de invierno"
season-over = Esa temporada terminó, así que sus torneos quedan como están.
season-full = Una temporada tiene hasta { $most } torneos.
season-not-theirs = Solo puede cambiar esa temporada quien la abrió, o un admin de su grupo.
live-season-about = Una temporada suma los puntos de sus torneos en una clasificación. ¿Para cuál cuenta este?
live-season-new = Nueva temporada
live-season-none = Ninguna
live-season-really-end = ¿Cerrar la temporada?
live-season-about-ending = Se entregan sus medallas. Un torneo en curso aún cuenta, y la serie semanal sigue en una nueva temporada.
live-season-end-yes = Sí, cerrarla
button-season = 🏆 Temporada
button-choose-season = Temporada…
button-end-season = Cerrar temporada

button-csv = 🧾 CSV
table-column = { $name ->
        [place] Puesto
        [player] Jugador
        [points] Puntos
        [firsts] Torneos ganados
        [wins] Partidas ganadas
        [played] Torneos jugados
       *[notes] Correcciones
    }

live-tour-name = Nombre (opcional)
live-tour-day = Día
live-tour-about-time = Si no pones hora, lo inicias tú.
live-tour-weekly = Repetir cada semana
live-tour-clubs = Eventos de tus clubes
live-tour-coming = Ahora y próximos
live-tour-club-has-none = Este club aún no ha organizado torneos.
live-tour-new-for-admins = ¿Eres admin de este grupo? Envía /club allí y durante una hora podrás crear sus torneos aquí.
live-tour-calendar = Al calendario
live-tour-csv = Descargar CSV
live-tour-pause = Pausar tras esta ronda
live-tour-resume = Reanudar
live-tour-schedule = Día y hora
live-tour-rename = Renombrar
live-tour-enrol = Inscribir a alguien
live-tour-correct = Corregir resultado
live-tour-no-results = Aquí aún no ha terminado ninguna partida.
live-tour-end-series = Terminar la serie semanal
live-tour-really-end-series = ¿Que esta sea la última semana?
live-seasons = Temporadas
live-season-choose = Temporada
live-season-name = Nombre de la nueva temporada
live-season-end = Cerrar temporada
live-season-empty = La clasificación aparece cuando termina su primer torneo.
live-season-won = Ganó
live-season-played = Jugó
live-season-ties = Se suman los puntos de los torneos. Desempate: torneos ganados y luego partidas ganadas.
