challenge-open = { $host } procura um adversário
challenge-to = { $host } desafia { $guest }
challenge-colour = { $host } joga de { $side ->
        [black] pretas
       *[white] brancas
    }
challenge-lifetime = Vale por { $time }.
challenge-send-this = Mande isto a um amigo. Cada um joga no seu próprio chat comigo:
challenge-other-platform = Ou, de qualquer mensageiro, basta me enviar:
challenge-to-copy = Vamos jogar? { $terms }. Envie ao bot Damka: /join { $code }
challenge-to-copy-link = Ou jogue no navegador: { $url }
challenge-accepted = Aceito por { $guest }.
challenge-declined = Desafio recusado.
challenge-cancelled = Desafio cancelado.
challenge-expired = Ninguém aceitou a tempo.
challenge-own = Este desafio é seu. Espere um adversário.
challenge-yourself = Você não pode se desafiar. Para jogar contra mim: /play
challenge-other-bot = Outros bots não aceitam desafios. Para jogar contra mim: /play
challenge-crowd = Essa mensagem veio do grupo ou de um canal, e não sei de quem você fala. Diga o nome: /challenge @username
challenge-not-for-you = Este desafio é para outra pessoa. Lance o seu: /challenge
challenge-not-yours = Só quem desafiou pode cancelar.
challenge-one-name = Um desafio só pode citar um adversário. Sem nome, fica aberto a todos.
challenge-level = O nível é para partidas contra mim: /play
challenge-name-in-private = Daqui não consigo achar alguém pelo nome. Envie /challenge sem o nome e repasse o meu convite.
challenge-taken = Este desafio já foi aceito.
challenge-closed = Este desafio não está mais aberto.
join-what = Depois de /join, escreva o código do convite que você recebeu. Para convidar alguém: /challenge
bad-code = Não conheço desafio com esse código. Confira, ou peça um novo.
play-is-for-the-bot = /play começa uma partida contra mim. Para jogar com uma pessoa, use /challenge @username.
inline-description = Lance um desafio aqui. Você joga de { $side ->
        [black] pretas
       *[white] brancas
    }.
button-accept = ✅ Aceitar
button-decline = ❌ Recusar

to-move = Vez de { $name }
bot-thinks = Pensando…
capture-compulsory = A captura é obrigatória.
how-to-move = { $keyboard ->
        [arrows] Toque no número da peça com a direção.
        [grid] Toque numa peça e depois na casa de destino.
       *[moves] Toque num lance: origem e destino.
    }
button-arrows = ⌨ ↖↗
button-list = ⌨ abc
board-closed = Esta partida foi encerrada.
pick-a-piece = Escolha a peça e depois o lance.
hint = 💡 Tente { $text }
offer = { $of ->
        [undo] ↩️ { $name } pede para voltar um lance.
        [rematch] 🔄 { $name } quer revanche.
       *[draw] 🤝 { $name } propõe empate.
    }
declined = { $of ->
        [undo] { $name } não deixa voltar o lance.
        [rematch] { $name } recusa a revanche.
       *[draw] { $name } recusa o empate.
    }
offer-closed = { $of ->
        [undo] ↩️ A proposta de voltar um lance
        [rematch] 🔄 A proposta de revanche
       *[draw] 🤝 A proposta de empate
    } { $fate ->
        [accepted] foi aceita
        [declined] foi recusada
       *[lapsed] não vale mais
    }.
offer-to-send = Enviar isso ao seu adversário?
button-send-to = 💬 Enviar a { $name }
unrated-mark = sem rating
really-resign = 🏳 { $name }, desistir da partida?
unrated = Sem rating: { $why ->
        [casual] partida amistosa
        [guest] um visitante jogou
        [hint] houve uma dica
        [undo] um lance foi desfeito
        [shut-out] não consegui escrever no grupo
        [unplayed] a partida não foi jogada
       *[position] começou de uma posição montada
    }.
won = 🏆 { $name } vence: as { $side ->
        [black] pretas
       *[white] brancas
    } { $by ->
        [moves] ficaram sem lances
        [resignation] desistiram
        [time] ficaram sem tempo
        [absence] passaram { $days } dias sem jogar
       *[pieces] ficaram sem peças
    }.
drawn = 🤝 Empate{ $rule ->
        [repetition] : a mesma posição apareceu três vezes
        [progress] : { $moves } lances sem captura e sem mover pedra
        [lone] : a dama sozinha resistiu por { $moves } lances
        [three] : três ou mais damas não prenderam a dama sozinha em { $moves } lances
        [balance] : { $moves } lances sem captura e sem dama nova
        [diagonal] : a dama sozinha segurou a grande diagonal por { $moves } lances
       *[agreed] {" "}de comum acordo
    }.
aborted = Anulada antes de os dois lados jogarem; não conta.
reminder = , é a sua vez contra { $opponent }. Tempo restante: { $time }.
button-hint = 💡 Dica
button-undo = Desfazer
button-draw = 🤝 Empate
button-resign = Desistir
button-resign-yes = 🏳 Sim, desisto
button-play-on = Continuar
button-allow = ✅ Permitir
button-accept-draw = 🤝 Aceitar
button-rematch = 🔄 Revanche
button-try-level = { $face } Tentar nível { $level }
button-review = 🔍 Revisão
button-replay = 🎞 Replay
button-pdn = 📄 PDN
button-show-board = Ver o tabuleiro

not-your-game = Você não joga nesta partida. Comece a sua com /challenge ou /play.
not-your-turn = Não é a sua vez.
not-your-question = Essa pergunta é para o seu adversário.
old-board = Esse tabuleiro é antigo. Use o mais recente ou envie /board.
game-over = Esta partida terminou.
out-of-time = O tempo acabou.
no-game-here = Você não tem partida em andamento aqui. Comece uma com /play ou /challenge.
which-game = { $why ->
        [game-over] Essa partida terminou. Era para outra?
        [puzzle-over] Esse problema já acabou. Era para uma destas?
        [puzzle] Você estava num problema. Era para uma partida?
        [analysis] Você estava numa análise. Era para uma partida?
        [file] Você estava vendo outra partida. Era para uma destas?
        [fits-another] Esse lance não cabe na partida atual. Era para outra?
        [whom] Para quem é essa mensagem?
       *[unclear] De qual partida você fala?
    }
answer-first = Responda antes à proposta do adversário.
rematch-running = A revanche já começou. Está em /games.
nothing-to-undo = Você não tem lance para desfazer.
already-offered = Você já fez uma proposta. Espere a resposta.
already-declined = Isso foi recusado. Você pode pedir de novo após o próximo lance.
no-offer = Não há proposta para você responder.
draw-too-early = Vamos jogar mais. Valendo rating, só penso em empate depois de { $moves } lances.
opponent-in-live-game = Essa pessoa está em outra partida ao vivo. Tente de novo quando acabar.
opponent-gone = Seu adversário saiu. Ache outro com /challenge.
no-help-between-people = Nada de dicas nem análise durante uma partida entre pessoas.
no-help-in-live-game = Termine antes a sua partida ao vivo. Até lá, não dou dicas, revisões nem análises, e não jogo com você.
bot-waits = ⏸ { $why ->
        [near-game] Esta posição parece demais com a da sua partida contra uma pessoa. Eu jogo quando aquela partida avançar.
       *[live-game] Esta partida e o relógio esperam até terminar a sua partida ao vivo contra uma pessoa.
    }
say-to-nobody = Você não tem adversário a quem escrever. Ache um com /challenge ou /seek.
say-out-of-reach = Não enviada: seu adversário não tem chat privado comigo, e não repasso mensagens a grupos.
position-over = Não há o que jogar nessa posição: um lado está sem peças ou sem lances.
move-unreadable = Isso não parece um lance. Escreva a origem e o destino, como { $example }
no-such-square = Não há casa escura “{ $square }” neste tabuleiro.
move-no-piece = Não há peça em { $square }.
move-not-yours = A peça em { $square } é do adversário.
move-occupied = A casa { $square } está ocupada.
move-must-capture = Você tem de capturar: { $moves }
move-take-the-most = Pela lei da maioria, capture { $count } peças: { $moves }
move-unfinished = A captura tem de ir até o fim: { $moves }
move-steps-back = A pedra não anda para trás.
move-captures-back = Neste jogo, a pedra não captura para trás.
move-not-diagonal = As peças andam na diagonal, pelas casas escuras.
move-too-far = Essa peça anda só uma casa.
move-blocked = Há outra peça no caminho.
move-ambiguous = Mais de um lance serve. Qual deles: { $moves }?
move-illegal = Esse lance não é permitido.
bad-position = Não consigo ler essa posição. { $cause }
fen-shape = O FEN diz quem joga e depois as peças de cada lado: W:Wa1,c3,Kd4:Bb8 ou B:W21-32:B1-12
fen-shared-square = Há duas peças em { $square }.
fen-uncrowned = A pedra em { $square } já teria virado dama: escreva K{ $square }.
fen-too-many = As { $side ->
        [black] pretas
       *[white] brancas
    } têm mais de { $most } peças.
fen-empty = O tabuleiro está vazio.
