live-puzzles-title = Problemas
live-puzzles-rating = Rating em problemas
live-puzzles-none = Ache a combinação que ganha. O primeiro problema já lhe dá um rating.
live-puzzles-solve = Resolver um
live-puzzles-difficulty = Dificuldade
live-puzzles-fitting = Meu nível
live-puzzles-easy = Fácil
live-puzzles-medium = Médio
live-puzzles-hard = Difícil

live-drills-title = Treino de finais
live-drills-next = Próximo
live-drills-learnt = Dominado
live-drills-none = Este jogo não tem treino de finais.
app-drill-record = Acertos: { $passed } de { $tried }

live-learn-title = Como jogar
live-learn-example = Exemplo
live-learn-practise = Agora é com você
live-learn-play = Primeira partida
live-learn-play-detail = Contra o nível mais fácil, sem relógio
live-learn-puzzles-detail = Ache a combinação que ganha
live-learn-drills-detail = Ganhe ou empate contra o jogo perfeito
