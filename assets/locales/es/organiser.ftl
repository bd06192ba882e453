keyword = { $keyword ->
        [admins] administradores
        [all] general
        [bar] vetar veto vetos
        [anyone] cualquiera
        [anywhere] dondesea
        [cancel] cancelar
        [correct] corregir
        [enter] inscribir agregar añadir
        [drills] práctica prácticas
        [file] archivo libro
        [lessons] lecciones lección
        [new] nuevo nueva
        [games] partidas
        [here] aquí acá
        [join] unirme entrar participar
        [leave] salir
        [list] lista
        [name] nombre
        [nothreads] sinhilos
        [off] desactivar apagar parar
        [pause] pausa pausar
        [remove] quitar
        [resume] reanudar continuar
        [season] temporada
        [threads] hilos
        [weekly] semanal semanalmente
       *[other] { $keyword }
    }
words-hours = hora horas hs
words-am = am
words-pm = pm
words-at = las
unknown-word = No conozco “{ $word }”. { $command ->
        [tournament] Los sistemas son suizo, liga, arena y equipos. El nombre va entre comillas. Por ejemplo: /tournament arena españolas 3+2 45 min "Noche de club" viernes 19:30 semanal
        [club] /club a secas muestra todos los ajustes. O, por ejemplo: /club es españolas 10+5 Europe/Madrid
        [daily] Por ejemplo: /daily 18:30 America/Mexico_City españolas 1400. Para pararlo: /daily desactivar
       *[other] Los juegos son: españolas, internacionales, inglesas, rusas, brasileñas, pool, italianas, checas, ganapierde, antidamas y frisonas. Por ejemplo: /{ $command } españolas{ $command ->
            [play] {" "}4 negras 5+3
            [challenge] {" "}negras 5+3
            [match] {" "}5+3 4
            [seek] {" "}5+3
            [puzzle] {" "}1400
           *[other] {""}
        }
    }
bad-time = “{ $word }” no es una hora. Escríbela así: 19:30, 19.30 o 7:30pm.
bad-zone = No conozco la zona horaria “{ $word }”. Escribe un nombre, como Europe/Madrid, o una diferencia, como utc-5.

only-in-groups = Eso es para los admins de un grupo. Agrégame a tu grupo y envíalo allí.
only-admins = Eso solo pueden hacerlo los admins de aquí.
only-admins-organise = Aquí solo los admins abren torneos y ponen tareas.
role-unknown = No pude saber si eres admin aquí. Prueba otra vez y, si sigue igual, hazme admin a mí también.
games-elsewhere = Aquí las partidas tienen su propio lugar: { $place }
games-not-here = Aquí las partidas tienen su propio lugar. Pregunta a un admin cuál es.

top-title-server = Mejores de este servidor · { $game }
top-title-all = Ranking general · { $game }
top-rule = Para tener puesto hace falta un rating estable, logrado contra al menos { $opponents } personas y no sobre todo contra una. Las partidas contra el bot no cuentan.
top-opt-in = Solo aparece quien lo pide.
top-joined = Tu nombre y tu rating ya pueden aparecer en el ranking de todos los chats. Para deshacerlo: /top salir
top-left = No estás en el ranking de todos los chats.
button-top-all = 🌍 General
button-top-join = Quiero aparecer
button-top-leave = No aparecer

club-title = Ajustes del club
club-setting = { $setting ->
        [variant] Juego
        [clock] Reloj
        [zone] Zona horaria
        [place] Lugar de juego
        [organisers] Torneos
        [threads] Hilos
       *[language] Idioma
    }
club-about = { $setting ->
        [variant] El juego que se usa aquí si el comando no indica ninguno.
        [clock] El reloj que se usa aquí si el comando no indica ninguno. Para otro, escríbelo: /club 7+2
        [zone] Hora actual en esta zona: { $time }. Toca la tuya o escríbela: /club America/Bogota o /club utc-5. Una zona con nombre sigue el horario de verano.
        [place] Las partidas pueden limitarse a un tema o canal. Abre /club allí y elige “Solo aquí”.
        [organisers] Quién puede abrir torneos y poner tareas.
        [threads] Cada partida puede tener su propio hilo, y así el canal queda despejado.
       *[language] Una vez elegido aquí, solo los admins pueden cambiarlo.
    }
club-choice = { $choice ->
        [here] Solo aquí
        [anywhere] Donde sea
        [admins] Solo admins
        [anyone] Cualquiera
        [threads] Uno por partida
        [nothreads] Ninguno
       *[own] El de cada jugador
    }
club-main-chat = el chat principal
threads-only-on-discord = Un hilo por partida es solo para servidores de Discord.
threads-not-allowed = No puedo abrir hilos aquí. Prueba en un canal de texto donde tenga los permisos Crear hilos públicos y Enviar mensajes en hilos.
game-in-thread = El tablero está abajo.
club-games-title = Partidas del club
club-game-running = en curso
club-no-finished-games = Aún no ha terminado ninguna partida en un lugar que vea todo el club.
file-part = Parte { $number } de { $count }
file-no-finished-games = Aún no hay partidas terminadas para este archivo.
button-club = 🛠 Ajustes del club
button-club-games = 📂 Partidas del club
button-club-pdn = 📄 Todo en PDN

daily-title = Problema del día
daily-on = Cada día, { $time } ({ $zone }). El próximo sale en { $wait }.
daily-off = Está desactivado. La zona horaria es { $zone }.
daily-kind = { $game }, rating cercano a { $rating }
daily-how = Toca una hora o escríbela: /daily 9:30. El problema llega adonde se eligió la hora.
difficulty = { $rating ->
        [900] Fácil
        [1700] Difícil
       *[other] Medio
    }
button-daily = 📅 Problema del día
button-daily-off = Desactivar

homework-title = Tarea
homework-how =
    Los alumnos la resuelven por privado, y quien la puso ve quién resolvió qué.

    Un botón pone { $count } problemas ({ $game }). Para un tema, lecciones, finales o un plazo, toca “Más…”.
    Para usar tus posiciones, pon sus FEN después de /homework, o envíame un archivo PDN por privado y toca “De mi archivo”.
homework-usage = Indica un juego, una dificultad de 500 a 3000, un tema y un número de problemas, como en /homework españolas 1400 8. O indica varios FEN, o una parte, como “archivo 21-40”, “lecciones 1-3” o “práctica 2”. Puedes agregar un nombre entre comillas, un último día y el código de una clase.
homework-size = Una tarea tiene de 1 a { $most } problemas.
homework-no-file = Envíame primero un archivo PDN. Por privado, tus alumnos no verán las soluciones.
homework-unreadable = Posición { $number }: { $cause }
homework-broken = No se puede leer la posición { $number } de tu archivo. La lista del archivo dice por qué.
homework-too-long = La solución de la posición { $number } pasa de { $most } jugadas. Un problema parte de una posición preparada, con etiqueta FEN.
homework-unsolvable = En la posición { $number } no encuentro una única jugada ganadora, así que no se puso nada. Quítala o da su solución en un archivo PDN.
homework-solving = Resolviendo tus posiciones…
homework-count = { $count } { $count ->
        [one] problema
       *[other] problemas
    }
homework-from = Tarea de { $coach }
homework-invitation = Resuélvela conmigo por privado. Quien la puso verá tu nombre, tus resultados y tus jugadas erróneas.
homework-to-a-group = Para publicarla en un grupo, envía allí:
homework-write-to-me = No puedo escribirte primero. Abre un chat privado conmigo y envía: /join { $code }
homework-sent = Está en nuestro chat privado.
homework-gone = Esa tarea ya no está abierta.
homework-not-yours = Solo quien puso la tarea ve sus resultados.
homework-puzzle = Tarea, { $number } de { $of }
homework-results = Resultados de la tarea
homework-nobody-yet = Nadie ha empezado aún.
homework-legend = ✅ resuelto · ☑️ resuelto tras un error · ❌ vio la solución · ⬜ aún no
homework-done = Tarea terminada
button-homework = 📝 Tarea
button-homework-file = De mi archivo
button-homework-solve = ✏️ Resolver
button-homework-results = 📋 Resultados
button-homework-next = ▶ Continuar
button-refresh = 🔄 Actualizar
