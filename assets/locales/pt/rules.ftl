rules-heading = { $page ->
        [captures] Capturas
        [kings] Damas
        [endings] Resultado
       *[moves] Lances
    }
rules-giveaway = O objetivo é perder as peças: entregue todas e você ganha.
rules-board = Cada lado tem { $men } pedras nas casas escuras de um tabuleiro { $size }×{ $size }. As { $first ->
        [white] brancas
       *[black] pretas
    } começam.
rules-letters = Cada casa tem uma letra e um número, e o lance mostrado é { $example }.
rules-numbers = As casas são numeradas de 1 a { $last }, e o lance mostrado é { $example }.
rules-mirrored = O tabuleiro fica com um canto escuro à direita de cada jogador.
rules-step = A pedra anda uma casa para a frente, na diagonal.
rules-jump = A pedra captura pulando uma peça adversária vizinha e caindo na casa vazia logo atrás. A captura é obrigatória e, se a peça puder pular de novo, tem de pular.
rules-rows-and-files = Também se captura na horizontal e na vertical, pulando a próxima casa escura.
rules-kings-are-safe = A pedra não pode capturar a dama.
rules-both-ways = A pedra captura para a frente e para trás.
rules-forward-only = A pedra só captura para a frente.
rules-free-choice = Se houver várias capturas, escolha qualquer uma.
rules-king-first = Se uma dama pode capturar, é ela que captura. Se não, escolha qualquer captura.
rules-most-pieces = Vale a lei da maioria: é obrigatório capturar o maior número de peças, e a dama conta como uma.
rules-most-kings = É obrigatório capturar o maior número de peças e, em caso de igualdade, o maior número de damas.
rules-highest-rank = É obrigatório capturar o maior número de peças. Em caso de igualdade, capture com a dama; depois, leve mais damas; depois, leve uma dama mais cedo.
rules-greatest-value = É obrigatório fazer a captura de maior valor: a dama vale pouco menos que duas pedras. Com valor igual, quem captura é a dama.
rules-removal = As peças capturadas saem do tabuleiro no fim do lance, e nenhuma pode ser pulada duas vezes.
rules-crown = A pedra que chega à última fileira vira dama.
rules-short-king = A dama anda uma casa e dá saltos curtos, como a pedra, mas também para trás.
rules-flying-king = A dama anda quantas casas quiser na diagonal, em qualquer sentido. Captura de longe e cai em qualquer casa vazia atrás da peça, mas, se de uma delas puder continuar capturando, tem de continuar.
rules-flying-king-takes-most = A dama anda quantas casas quiser na diagonal, em qualquer sentido. Captura de longe e cai em qualquer casa vazia atrás da peça, respeitando a lei da maioria.
rules-king-rows-and-files = Na horizontal e na vertical, a dama só captura.
rules-king-limit = Enquanto você tiver pedras, a mesma dama só pode fazer três lances seguidos sem capturar. Depois, ela captura ou outra peça joga.
rules-crowned-at-once = A pedra que chega à última fileira durante uma captura vira dama na hora e segue capturando como dama.
rules-crowned-at-the-end = A pedra só vira dama se o lance terminar na última fileira. Passar por ela durante uma captura não basta.
rules-crowned-and-stops = A pedra que chega à última fileira durante uma captura vira dama, e o lance termina ali.
rules-win = Você ganha quando o adversário fica sem peças ou sem lances.
rules-win-by-giving = Você ganha quando fica sem peças ou sem lances.
rules-draws = A partida empata por acordo ou quando uma posição aparece pela terceira vez.
rules-draws-and-counts = A partida empata por acordo, quando uma posição aparece pela terceira vez, ou após:
rules-no-progress = • { $moves } lances sem captura e sem mover pedra
rules-endings-fmjd =
    • 16 lances com três peças, sendo uma dama, contra uma dama sozinha
    • 5 lances com uma ou duas peças, sendo uma dama, contra uma dama sozinha
rules-endings-fmjd64 =
    • 15 lances com três ou mais damas contra uma dama sozinha
    • 5 lances com três peças, sendo uma dama, contra uma dama sozinha na grande diagonal
    • com damas dos dois lados, sem captura nem dama nova: 5 lances com 2–3 peças no tabuleiro, 30 com 4–5, 60 com 6–7
rules-endings-fpd = • 12 lances com três damas contra uma, a contar de quando uma das três ocupa a grande diagonal
rules-endings-kings-only =
    • 7 lances com duas damas contra uma
    • 2 lances com uma dama de cada lado
move-king-must-capture = Quem tem de capturar é a dama: { $moves }
move-take-the-most-kings = Entre capturas iguais, leve mais damas: { $moves }
move-take-kings-soonest = Entre capturas iguais, leve uma dama mais cedo: { $moves }
move-take-the-most-value = Faça a captura de maior valor, em que a dama vale pouco menos que duas pedras: { $moves }
move-man-takes-king = A pedra não pode capturar a dama.
move-king-must-rest = A dama em { $square } já fez três lances seguidos sem capturar. Jogue outra peça.
won-giveaway = 🏆 { $name } vence: as { $side ->
        [white] brancas
       *[black] pretas
    } { $by ->
        [moves] ficaram sem lances
       *[pieces] entregaram todas as peças
    }.
fen-no-such-streak = Nenhuma dama em { $square } pode ter feito tantos lances seguidos.
