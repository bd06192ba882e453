no-games-yet = Nenhuma partida ainda. Comece uma com /play.
games-title = Partidas · { $name }
games-state = { $state ->
        [waiting] ⏳ Vez do rival
        [paused] ⏸ Pausada
        [won] 🏆 Vitória
        [lost] ❌ Derrota
        [drawn] 🤝 Empate
       *[turn] ▶️ Sua vez
    }
games-move = lance { $number }
stats-unrated = sem rating { $record }
only-your-own = Isso mostra só as suas partidas. Os outros jogadores estão em /top.
stats-title = Estatísticas · { $name }
stats-practice = { $variant }, treino
stats-puzzles = 🧩 { $game }, problemas: { $rating }
stats-provisional = O ? marca um rating ainda provisório.
stats-opponents = Vitórias, empates e derrotas por adversário
stats-suggestion = { $game }: o nível { $level } deve ser bom para você.
top-title = Melhores deste chat · { $game }
top-unsettled = Sem colocação
top-empty = Ninguém aqui tem colocação ainda.

puzzle-title = Problema, rating { $rating }
puzzle-task = { side } jogam e ganham
puzzle-right = ✅ Certo. Continue.
puzzle-wrong = Não é esse. Tente de novo ou veja a solução.
puzzle-wrong-in-group = Não é esse. Agora os outros podem tentar.
puzzle-one-try = Você já usou sua tentativa neste problema.
puzzle-claimed = Outra pessoa achou o primeiro lance e tem um minuto para o próximo.
puzzle-answer-later = Os outros ainda podem estar pensando. A solução abre em { $time }.
puzzle-over = Este problema já acabou. Para outro: /puzzle
puzzle-race = Uma tentativa para cada. Ganha quem resolver primeiro.
puzzle-solved = ✅ Resolvido
puzzle-won = 🏆 Resolvido por { $name }
puzzle-answer = A solução
puzzle-rating = Rating em problemas: { $rating }
button-answer = 👁 Solução
button-next-puzzle = 🧩 Próximo
