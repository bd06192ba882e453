live-insights-title = Consejos
live-insights-next = Qué practicar
button-insights = 💡 Consejos
button-insights-again = 🔄 Actualizar
insights-title = Consejos: { $name }
insights-too-few = Aún es pronto para decirlo. Hacen falta { $fewest } partidas terminadas de un mismo juego de damas, y tienes { $games }.
insights-basis = { $game }: { $games ->
        [one] tu última partida.
       *[other] tus últimas { $games } partidas.
    }
insights-waiting = { $games ->
        [one] Queda { $games } partida por repasar.
       *[other] Quedan { $games } partidas por repasar.
    }
insights-advice = { $kind ->
        [speed] El reloj te cuesta partidas. Practica encontrar la jugada rápido.
        [endings] Donde más fallas es en el final.
        [theme] Se te suelen escapar las combinaciones de este tema: { $theme }.
       *[combinations] Tus errores son variados. Mantén la vista afinada con problemas.
    }
button-insights-advice = { $kind ->
        [speed] Contrarreloj de 3 min
        [endings] Practicar finales
        [theme] Problemas: { $theme }
       *[combinations] Resolver un problema
    }
insights-by-phase = Errores por fase
insights-by-theme = Combinaciones perdidas o permitidas
insights-by-clock = Los errores y el reloj
insights-by-colour = Puntos por color
insights-by-opening = Puntos por primera jugada
insights-by-variant = Puntos por juego
insights-percent = { $percent }%
insights-of-moves = { $mistakes } en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }
insights-phase = { $phase ->
       *[opening] Apertura
        [middlegame] Medio juego
        [endgame] Final
    }
insights-own-opening = Con { $first }
insights-met-opening = Contra { $first }
insights-calm = Con tiempo para pensar
insights-hurried = En apuros de tiempo
insights-lost-on-time = Derrotas por tiempo
