side-to-move = { side } jogam
position = Posição
no-moves-yet = Esta partida não tem lances.
button-play-from-here = ▶ Jogar daqui
button-go-to = 🔢 Ir ao lance
button-main-line = ↩ Principal
button-whole-comment = 💬 Ler mais

reviewing = Revisando a partida…
review-after-the-game = A revisão vem quando a partida termina. Até lá há /hint, e as partidas antigas estão em /games.
already-reviewing = Já estou revisando essa partida.
review-too-long = Reviso partidas de até { $most } lances.
review-title = Revisão da partida
review-accuracy = { $name }: { $accuracy }% de precisão
review-points = Momentos decisivos
review-no-points = Nenhum dos lados cometeu erro grave.
review-point = Momento decisivo { $number } de { $count }
review-chances = As chances caíram de { $before }% para { $after }%.
review-better = ✅ Melhor: { $line }
button-try-again = 🔁 Tentar de novo daqui
button-point = { $mark } Lance { $number }
button-chart = 📈 Gráfico
button-step-through = 👣 Lance a lance

open-what = /open abre um arquivo .pdn, os lances de uma partida ou uma posição em FEN.
reading-file = Lendo o arquivo…
library-title = { $count } { $count ->
        [one] partida
       *[other] partidas
    } neste arquivo
library-round = rodada { $round }
library-found = “{ $search }”: { $found } de { $count } partidas
library-how-to-find = Para buscar por jogador ou evento, envie /find e um nome.
find-what = Me mande um arquivo .pdn com várias partidas e depois /find com um jogador ou evento, em até { $most } caracteres.
file-too-large = O arquivo é grande demais. O limite é { $megabytes } MB.
file-too-many-games = O arquivo tem partidas demais. O limite é { $most }.
file-encoding = O arquivo mistura codificações de texto, ou usa uma que não reconheço. Salve em UTF-8 e envie de novo.
file-no-games = Não achei partida de damas aí. Leio arquivos PDN e posições em FEN.
pdn-broken = Não consigo ler essa partida. { $cause }
pdn-bad-move = Lance { $number } ({ $text }). { $reason }
pdn-not-a-move = Isso não é um lance.
pdn-fits-no-variant = { $cause } (nenhum jogo serve)
pdn-other-game = É um tipo de damas que eu não jogo: { $name }.
pdn-bad-tag = Uma tag está incompleta: { $tag }
pdn-unclosed = Um “{ $bracket }” ficou sem fechar.
pdn-too-deep = As variantes passam de { $most } níveis.
pdn-set-up-mid-game = Uma nova posição é montada no meio dela.
pdn-too-long = Ela passa de { $most } lances.

puzzle-task-draw = { side } jogam e empatam
drill-drawn-by-rule = ❌ A vitória escapou. { $result }
drill-too-slow = ❌ A vitória escapou: agora uma regra de empate chega antes. { $result }
