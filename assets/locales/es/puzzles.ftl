puzzle-title-again = Un problema para repetir
puzzle-title-own = De tu partida
puzzle-task-own = Encuentra la combinación.
puzzle-own-missed = Tuviste esta ocasión y se te escapó.
puzzle-own-allowed = Le diste esta ocasión a tu rival. Juégala en su lugar.
puzzle-hint-piece = Fíjate en la pieza de { $square }.
puzzle-hint-move = 💡 Juega { $advice }.
puzzle-missed = ❌ Fallaste.
puzzle-solved-otherwise = ✅ Resuelto: así también se gana
puzzle-intended = La solución del problema: { $moves }
puzzle-returns = { $days ->
        [1] 🔁 Vuelve mañana.
       *[other] 🔁 Vuelve en { $days } días.
    }
puzzle-has-no-hints = En carreras, contrarreloj y tareas no hay pistas. Para una pista en una partida, ábrela primero: /games
puzzle-not-over = Termina primero el problema o mira su solución.
puzzle-is-private = Eso es solo para ti. Pídelo en nuestro chat privado.
puzzle-none-of-theme = Este juego no tiene problemas de ese tema.
puzzle-met-again = No quedan problemas nuevos de este tipo, así que este se repite.
puzzle-nothing-to-repeat = No hay nada pendiente. Aquí vuelven los problemas que fallas y las combinaciones de tus partidas repasadas.
button-puzzle-hint = 💡 Pista
button-puzzle-move = 💡 La jugada
button-puzzle-skip = ⏭ Pasar
button-puzzle-game = 📂 La partida
button-puzzle-menu = ☰ Temas y más

keyword-puzzle = { $keyword ->
        [daily] diario día hoy
        [run] contrarreloj
        [mine] mis míos repetir errores
        [menu] menú
        [themes] temas tema
        [remind] recordar recordatorio aviso
        [easy] fácil fáciles
        [medium] medio medios
       *[hard] difícil difíciles
    }
puzzle-themes-how = Elige la dificultad y luego un tema.
puzzle-due = 🔁 Problemas para repetir: { $count }
button-puzzle-themes = 🏷 Por tema
button-puzzle-daily = 🔥 Problema del día
button-puzzle-run = ⏱ Contrarreloj
button-puzzle-due = 🔁 Repetir ({ $count })
live-puzzles-theme = Tema
live-puzzles-any-theme = Cualquier tema
live-puzzles-repeat = Tus errores
live-puzzles-repeat-detail = Problemas fallados y combinaciones de tus partidas

live-puzzles-daily = Tu problema del día
live-puzzles-remind = Avisarme cada día en el chat
live-puzzles-remind-at = Hora del aviso
streak = 🔥 Racha de { $days } { $days ->
        [one] día
       *[other] días
    }. Tu récord es { $best }.
streak-none = 🔥 Resuelve cada día el problema diario para lograr una racha.
streak-done = El de hoy está resuelto. El próximo sale en { $wait }.
streak-earlier-day = 📅 Este problema es de un día anterior. Solo el de hoy suma a tu racha.
streak-already-set = El problema de hoy ya se eligió, en otro juego.
streak-reminder-on = 🔔 Te aviso los días en que siga sin resolver. Hora: { $time } ({ $zone }).
streak-reminder-off = 🔕 No envío avisos.
streak-reminder-how = Para elegir la hora y tu zona horaria: /daily 9:00 Europe/Madrid
button-streak-remind = 🔔 Avisarme cada día a esta hora
button-streak-no-reminders = 🔕 Sin avisos

live-puzzles-run = Contrarreloj 3 min
live-puzzles-skip = Pasar
live-puzzles-run-again = Otra vez
live-puzzles-show-again = Ver de nuevo
live-puzzles-try-again = Reintentar
run-rules = Resuelve todos los que puedas. La contrarreloj acaba antes con el fallo número { $misses }.
run-standing = Resueltos: { $score } · Fallos: { $misses } de { $most }
run-time-left = ⏱ Tiempo restante: { $time }
run-over = 🏁 Fin de la contrarreloj. Resueltos: { $score }
run-record = 🏆 Es tu nuevo récord.
run-best = Tu mejor marca: { $best }
