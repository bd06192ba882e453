live-puzzles-title = Problemas
live-puzzles-rating = Tu rating en problemas
live-puzzles-none = Encuentra la combinación ganadora. Con el primer problema ya tendrás rating.
live-puzzles-solve = Resolver uno
live-puzzles-difficulty = Dificultad
live-puzzles-fitting = Mi nivel
live-puzzles-easy = Fácil
live-puzzles-medium = Medio
live-puzzles-hard = Difícil

live-drills-title = Práctica de finales
live-drills-next = Siguiente
live-drills-learnt = Dominado
live-drills-none = Este juego no tiene finales para practicar.
app-drill-record = Superado { $passed } de { $tried }

live-learn-title = Cómo se juega
live-learn-example = Ejemplo
live-learn-practise = Ahora prueba tú
live-learn-play = Primera partida
live-learn-play-detail = Contra el nivel más fácil, sin reloj
live-learn-puzzles-detail = Encuentra la combinación ganadora
live-learn-drills-detail = Gana o resiste ante un juego perfecto
