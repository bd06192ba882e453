analysis-title = 🔬 Análise
analysis-thinking = Pensando…
analysis-closed = 🔒 Motor desligado: esta posição é muito parecida com a de uma partida em andamento.
analysis-closed-live = 🔒 Motor desligado até a sua partida ao vivo terminar.
analysis-at-the-start = O tabuleiro está no início, antes do primeiro lance.
analysis-too-large = Uma análise comporta até { $kilobytes } kB de lances e comentários.
analysis-deleted = Análise excluída.
analysis-share = Mande isto num grupo ou a um amigo. Quem abrir ou tocar no tabuleiro recebe a própria cópia.
analyses-title = Análises · { $name }
no-analyses = Nenhuma ainda.
too-many-analyses = Você já tem { $most } análises, que é o limite. Exclua uma: /analyse lista
variation = variante
score-won = ganha
exact-draw = Pelas tabelas, é empate.
exact-win = { side } ganham em { $moves } { $moves ->
        [one] lance
       *[other] lances
    }.
draw-rule-first = ⚠️ Uma regra de empate chega antes dessa vitória. { $result }
comment-how = Para comentar o lance no tabuleiro de análise, envie /comment e o seu texto. “/comment -” apaga o comentário.
comment-too-long = Um comentário pode ter até { $most } caracteres.
really-delete = { $what ->
        [all] Excluir a análise inteira?
       *[line] Excluir este lance e tudo o que vem depois?
    }
button-analyse = 🔬 Analisar
button-analyses = 📚 Análises
button-menu = ☰ Menu
button-promote = ⬆ Principal
button-delete = 🗑 Excluir
button-delete-yes = 🗑 Sim, excluir
button-comment = 💬 Nota
button-flip = 🔄 Girar
button-share = 📤 Enviar

drills-title = 🎯 Treino de finais · { $game }
drills-how = Eu defendo sem errar e aviso no seu primeiro deslize. Acerte um final { $passes } vezes para dominá-lo.
bad-drill = Os finais vão de 1 a { $most }. A lista está em /drill.
no-tables = Não tenho as tabelas desse final. Se acabei de ser instalado, ou se este jogo é novo aqui, tente de novo em alguns minutos.
no-offers-in-drill = No treino não se propõe empate nem se volta lance. Jogue até o fim ou comece outro.
drill-task = { $goal ->
        [draw] Segure o empate por { $moves } lances.
       *[win] Jogue e ganhe.
    }
drill-passed = ✅ Você acertou o final.
drill-held = 🤝 Você segurou o empate.
drill-win-gone = ❌ A vitória escapou: agora é empate.
drill-now-lost = ❌ Esse lance perde.
drill-right-move = O certo era { $text }.
drill-kind = { $kind ->
        [ru-opposition] Pedra contra pedra
        [ru-king-two-men] Dama contra duas pedras
        [ru-two-two] Duas pedras contra duas
        [ru-king-three-men] Dama contra três pedras
        [ru-trap] Duas damas prendem uma
        [ru-save-men] Duas pedras resistem a três
        [ru-long-diagonal] Segurar a grande diagonal
        [ru-four-kings] Quatro damas contra uma
        [ru-petrov] Três damas contra uma: o triângulo de Petrov
        [ru-king-two-men-king] Dama e duas pedras contra dama
        [en-opposition] Dama contra dama: a oposição
        [en-double-corner] Chegar ao canto duplo
        [en-two-kings] Duas damas contra uma
        [en-two-two] Duas pedras contra duas
        [en-three-two-men] Três pedras contra duas
        [en-three-kings] Três damas contra duas
        [en-first-position] Primeira Posição
        [en-third-position] Terceira Posição
        [en-payne] Empate de Payne
        [int-opposition] Pedra contra pedra
        [int-king-two-men] Dama contra duas pedras
        [int-two-one] Duas pedras contra uma
        [int-two-two] Duas pedras contra duas
        [int-king-three-men] Dama contra três pedras
        [int-trap] Duas damas prendem uma
        [int-lone-king] Uma dama resiste a três
        [int-save-men] Duas pedras resistem a dama e pedra
       *[int-three-kings] Três damas prendem uma
    }
button-drills = 🎯 Finais
button-another = 🔁 Outro

stems-ballot = sorteio sortead tablita
ballot = 🎲 Abertura sorteada
ballot-in-tournament = 🎲 Aberturas sorteadas: duas partidas por rodada, que valem por uma
ballot-odd-match = A abertura sorteada é jogada uma vez com cada cor, então o match precisa de um número par de partidas.
drawn-opening = 🎲 Abertura sorteada: { $moves }
button-ballot = 🎲 Sorteio
