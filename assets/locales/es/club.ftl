no-games-yet = Aún no hay partidas. Empieza una con /play.
games-title = Partidas · { $name }
games-state = { $state ->
        [waiting] ⏳ Juega tu rival
        [paused] ⏸ En pausa
        [won] 🏆 Victoria
        [lost] ❌ Derrota
        [drawn] 🤝 Tablas
       *[turn] ▶️ Te toca
    }
games-move = jugada { $number }
stats-unrated = sin rating { $record }
only-your-own = Eso muestra solo tus partidas. Los demás jugadores están en /top.
stats-title = Estadísticas · { $name }
stats-practice = { $variant }, práctica
stats-puzzles = 🧩 { $game }, problemas: { $rating }
stats-provisional = El ? marca un rating aún provisional.
stats-opponents = Victorias, tablas y derrotas por rival
stats-suggestion = { $game }: el nivel { $level } debería irte bien.
top-title = Mejores de este chat · { $game }
top-unsettled = Aún sin puesto
top-empty = Aquí nadie tiene puesto todavía.

puzzle-title = Problema, rating { $rating }
puzzle-task = { side } juegan y ganan
puzzle-right = ✅ Correcto. Sigue.
puzzle-wrong = No es esa. Prueba otra vez o mira la solución.
puzzle-wrong-in-group = No es esa. Ahora pueden probar los demás.
puzzle-one-try = Ya usaste tu intento en este problema.
puzzle-claimed = Otra persona encontró la primera jugada y tiene un minuto para la siguiente.
puzzle-answer-later = Puede que los demás sigan pensando. La solución se abre en { $time }.
puzzle-over = Este problema ya terminó. Para otro: /puzzle
puzzle-race = Un intento por persona. Gana quien lo resuelva primero.
puzzle-solved = ✅ Resuelto
puzzle-won = 🏆 Resuelto por { $name }
puzzle-answer = La solución
puzzle-rating = Rating en problemas: { $rating }
button-answer = 👁 Solución
button-next-puzzle = 🧩 Siguiente
