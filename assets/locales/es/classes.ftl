live-classes = Clases
button-classes = 🎓 Clases
live-class-none = Aún no hay clases. Los alumnos entran con el enlace de su profe.
live-class-about = Una clase reúne a tus alumnos: sus tareas, su trabajo de la semana y sus partidas.
class-how =
    { live-class-about }

    Para crear una con nombre: /class "Infantil" Europe/Madrid
class-usage = Pon el nombre de la nueva clase entre comillas, como en /class "Infantil" españolas 10+5 Europe/Madrid. O escribe el código de una clase.
live-class-new = Nueva clase
live-class-create = Crear
live-class-name = Nombre
class-numbered = Clase { $number }
live-class-you-teach = Tú das la clase
class-coach = Profe: { $coach }
class-headcount = Alumnos: { $pupils } · presentes: { $present }
invites-to-a-class = { $host } te invita a una clase
class-notice = Tu profe ve tu nombre, si estás presente, tus tareas con sus jugadas erróneas y tus partidas de clase. Tus otras lecciones y problemas solo le aparecen si decides compartirlos. Puedes salir cuando quieras.
button-class-join = Unirme a la clase
button-class-open = Abrir la clase
class-joined = Ya estás en la clase. Sus tareas y partidas llegan a nuestro chat privado.
live-class-invite = Invitar
live-class-here = Estoy aquí
live-class-about-here = Mientras estés aquí, tu profe puede asignarte una partida. Se desactiva a las dos horas.
class-you-are-here = Tu profe puede asignarte una partida durante { $hours } { $hours ->
        [one] hora
       *[other] horas
    }.
live-class-share = Compartir mis lecciones y problemas
live-class-leave = Salir de la clase
live-class-really-leave = ¿Salir de la clase? Tu profe ya no verá tu trabajo.
class-left = Saliste de la clase.
live-class-no-homework = Aún no hay tareas.

live-class-roster = Lista
live-class-no-pupils = Aún no hay alumnos. Envíales el enlace de la clase.
class-week = { $monday } – { $sunday }
live-class-earlier = Semana anterior
live-class-later = Semana siguiente
live-class-legend = 📝 tareas hechas · 📖 lecciones · 🧩 problemas resueltos a la primera · ⚔️ partidas de clase · 🟢 presente
class-work-homework = 📝 Tareas hechas: { $done } de { $of }
class-work-lessons = 📖 Lecciones terminadas: { $count }
class-work-games = ⚔️ Partidas de clase: ganó { $won }, empató { $drawn }, perdió { $lost }
class-work-puzzles = 🧩 Problemas resueltos a la primera: { $done } de { $of }
class-work-shared = Incluye la práctica que decidió compartir.
class-work-not-shared = Solo cuenta el trabajo de esta clase.
live-class-present = Presente
live-class-remove = Quitar
live-class-really-remove = ¿Quitar a esta persona? Para que no vuelva a entrar, desactiva los alumnos nuevos en los ajustes.

live-class-pair = Formar las parejas
live-class-boards = Mesas
live-class-no-games = Aún no hay partidas. Los alumnos tocan “Estoy aquí” y tú los emparejas.
class-waiting = Presentes, sin partida: { $names }
class-watch-in-the-app = Para ver todas las mesas a la vez, abre Clases en la app.
class-nobody-to-pair = No hay dos alumnos presentes y libres. Que toquen “Estoy aquí”, o márcalos tú en la lista.

live-class-settings = Ajustes
live-class-zone = Zona horaria
live-class-is-open = Admitir alumnos nuevos
class-settings-how = Para cambiar el nombre o la zona horaria, envía:
class-settings-example = "Infantil" Europe/Madrid
live-class-really-delete = ¿Borrar la clase, con sus tareas y resultados?
class-gone = Esa clase ya no existe, o no estás en ella.
class-only-coach = Eso solo puede hacerlo quien da la clase.
class-not-a-pupil = Eso es solo para alumnos que se unieron a la clase.
class-joins-own = Esta clase la das tú.
class-closed = Esta clase no admite alumnos nuevos. Habla con su profe.
class-full = Una clase tiene como máximo { $most } alumnos.
class-too-many = Puedes estar en { $most } clases como máximo. Antes sal de una o bórrala.
class-bad-name = El nombre tiene de 1 a { $most } caracteres.
class-bad-zone = Indica una zona horaria, como Europe/Madrid o America/Lima.
class-slow-clock = En clase se juega con reloj en minutos, como 10+5.

live-homework-set = Poner tarea
live-homework-made-of = Contenido
live-homework-puzzles = Problemas
live-homework-lessons = Lecciones
live-homework-drills = Finales
live-homework-book = Libro
live-homework-no-books = Envía al bot un archivo PDN por privado y aparecerá aquí.
live-homework-whole-book = Todo el libro
live-homework-files-game = El juego del archivo
live-homework-theme = Tema
live-homework-any-theme = Cualquier tema
live-homework-how-many = Cuántos
live-homework-from = Desde
live-homework-to = Hasta
button-homework-from = Desde { $number }
button-homework-to = Hasta { $number }
homework-part = Posiciones { $first } a { $last }, de las { $of } de tu último archivo
live-homework-name = Nombre (opcional)
live-homework-last-day = Último día (opcional)
button-homework-on = Ahora, el plazo
homework-choose-deadline = Elige el plazo y la tarea queda puesta.
homework-no-deadline = Sin plazo
live-homework-solving = El motor está comprobando tus posiciones. La tarea se pondrá cuando termine, aunque salgas de esta página.
live-homework-edit = Cambiar
homework-edit-how = Los botones cuentan un nuevo plazo desde hoy. Para darle un nombre o un día, envía:
homework-edit-example = "Primeros golpes" viernes
live-homework-really-delete = ¿Borrar esta tarea y sus resultados?
homework-deleted = Tarea borrada.
homework-bad-deadline = El último día puede ser desde hoy hasta { $days } días después de puesta la tarea.
homework-bad-date = Indica el último día con una fecha, como 2027-03-01.
homework-no-such-part = Elige números del 1 al { $last }, primero el menor.
homework-part-too-large = En una tarea caben hasta { $most } posiciones. Elige una parte, como en /homework archivo 1-100
homework-nothing-usable = No se puso nada: ninguna de estas posiciones tiene una solución que me sirva.
homework-few-puzzles = Problemas de ese tema en este juego: { $count }. Pide menos o elige otro tema.

homework-numbered = Tarea { $number }
homework-lessons = { $count } { $count ->
        [one] lección
       *[other] lecciones
    }
homework-drills = { $count } { $count ->
        [one] final
       *[other] finales
    }
homework-due = Último día: { $date } ({ $zone })
homework-left-out = Omitidas por ilegibles o sin solución utilizable ({ $count }): { $numbers }
homework-played-out = Se juegan contra el bot, por no tener solución única ({ $count }).
homework-disproved = Las bases de finales refutan el resultado del archivo, y vale el suyo ({ $count }): { $numbers }
homework-goal = { $goal ->
        [draw] Juega y haz tablas.
       *[win] Juega y gana.
    }
live-homework-play-how = Estas posiciones se juegan contra el bot. Logra el objetivo de cada una sin pistas.
homework-no-position-left = Ya has jugado todas las posiciones de esta tarea.
homework-for-the-class = Ya la tienen todos los alumnos de la clase.
homework-tasks-how = Termina cada lección y supera cada final una vez, sin pistas.
homework-finishers = Terminaron: { $count } de { $of }
homework-not-begun = — sin empezar
homework-legend-coach = ✗ primera jugada errónea · ⏰ con retraso
live-homework-most-missed = Lo más fallado
homework-missed = { $item }: fallos, { $missed } de { $tried }
homework-tried = Intentos: { $moves }
homework-solution = Solución: { $moves }
homework-column = { $column ->
        [pupil] Alumno
        [solved] Resueltos
        [of] Total
       *[late] Con retraso
    }
homework-column-wrong-move = { $item }: jugada errónea
