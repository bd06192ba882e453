live-insights-title = Raio-X
live-insights-next = O que treinar
button-insights = 💡 Raio-X
button-insights-again = 🔄 Atualizar
insights-title = Raio-X: { $name }
insights-too-few = Ainda é cedo para dizer. O raio-X precisa de { $fewest } partidas terminadas de um mesmo jogo de damas, e você tem { $games }.
insights-basis = { $game }: { $games ->
        [one] sua última partida.
       *[other] suas últimas { $games } partidas.
    }
insights-waiting = { $games ->
        [one] Falta revisar { $games } partida.
       *[other] Falta revisar { $games } partidas.
    }
insights-advice = { $kind ->
        [speed] O relógio está custando partidas. Treine achar o lance depressa.
        [endings] É no final que você mais erra.
        [theme] Você costuma deixar passar combinações deste tema: { $theme }.
       *[combinations] Seus erros são variados. Mantenha o olho afiado com problemas.
    }
button-insights-advice = { $kind ->
        [speed] Corrida de 3 minutos
        [endings] Treinar finais
        [theme] Problemas: { $theme }
       *[combinations] Resolver um problema
    }
insights-by-phase = Erros por fase
insights-by-theme = Combinações perdidas ou permitidas
insights-by-clock = Os erros e o relógio
insights-by-colour = Pontos por cor
insights-by-opening = Pontos por lance inicial
insights-by-variant = Pontos por jogo
insights-percent = { $percent }%
insights-of-moves = { $mistakes } em { $moves } { $moves ->
        [0] lances
        [one] lance
       *[other] lances
    }
insights-phase = { $phase ->
       *[opening] Abertura
        [middlegame] Meio-jogo
        [endgame] Final
    }
insights-own-opening = Com { $first }
insights-met-opening = Contra { $first }
insights-calm = Com tempo para pensar
insights-hurried = No apuro de tempo
insights-lost-on-time = Derrotas por tempo
