language-name = Português
anonymous = Anônimo
side = { $side ->
        [black] Pretas
       *[white] Brancas
    }
days = { $days } { $days ->
        [one] dia
       *[other] dias
    }
hours = { $hours } { $hours ->
        [one] hora
       *[other] horas
    }
minutes = { $minutes } { $minutes ->
        [0] minutos
        [one] minuto
       *[other] minutos
    }
each-move = { $time } por lance

welcome-title = Damka: damas no seu chat
welcome =
    Jogue comigo, convide um amigo ou aprenda o jogo desde o primeiro lance.

    Me adicione a um grupo para jogar lá. /help mostra os comandos.
more-menu = Ache alguém para jogar, organize um match ou um torneio, ou reveja suas partidas.
greeting-title = Boas-vindas ao Damka!
greeting-rules = A peça anda para a frente na diagonal e captura pulando. Se dá para capturar, é obrigatório. { $goal ->
        [give] Ganha quem perder todas as peças.
       *[take] Ganha quem capturar ou travar todas as peças do adversário.
    }
greeting-learn = Nunca jogou damas? Toque em Aprender. O menu principal é /start
learn-title = Aprenda: { $game }
learn = Exercícios curtos no tabuleiro. As lições 1 a 6 ensinam as regras em cinco minutos, e as outras, a ganhar.
help-title = Comandos
help-move = Toque num lance abaixo do tabuleiro ou digite: /move c3-d4
help-move-in-group = Toque num lance abaixo do tabuleiro, envie-o em resposta ao tabuleiro ou digite:
help-details = Os detalhes vão em qualquer ordem: /play internacionais 5 pretas 5+3 amistosa
help =
    O relógio é 5+3 (minutos, mais segundos por lance) ou 1d (dias por lance). Sem relógio, você perde após { days } sem jogar.
    /open abre um arquivo .pdn, uma partida ou um FEN.
command = { $name ->
        [play] Jogar contra o bot
        [challenge] Desafiar um amigo
        [seek] Achar um adversário
        [match] Jogar um match de várias partidas
        [tournament] Organizar um torneio
        [events] Eventos futuros e passados
        [say] Escrever ao adversário
        [report] Denunciar o nome de um adversário
        [learn] Aprender a jogar, passo a passo
        [puzzle] Resolver uma combinação
        [drill] Treinar um final
        [analyse] Analisar uma posição
        [comment] Comentar um lance da sua análise
        [find] Buscar partidas por posição, jogador ou evento
        [move] Digitar um lance
        [board] Mostrar o tabuleiro de novo
        [hint] Pedir uma dica
        [undo] Voltar um lance
        [draw] Propor empate
        [resign] Desistir da partida
        [games] Suas partidas
        [review] Revisar a última partida
        [replay] A partida em animação
        [pdn] A partida em arquivo PDN
        [open] Abrir partida PDN ou posição FEN
        [stats] Seus ratings e resultados
        [insights] O que treinar agora
        [top] Rankings
        [join] Entrar com o código de um amigo
        [rules] As regras, com diagramas
        [settings] Idioma, jogo, nível e visual
        [club] Ajustes do grupo, para admins
        [daily] O problema do dia, seu ou do grupo
        [class] Dar aula ou abrir sua turma
        [homework] Passar ou resolver tarefas
        [forget] Apagar seus dados
        [help] Todos os comandos
       *[start] Menu principal
    }
button-app = 📱 Abrir o app
button-learn = 🎓 Aprender
button-choose-game = Jogo e nível
button-friend = 👥 Com um amigo
button-puzzle = 🧩 Problema
button-games = 📂 Partidas
button-stats = 📈 Desempenho
button-top = 🏆 Ranking
button-rules = 📖 Regras
button-settings = ⚙️ Ajustes
button-help = ❔ Ajuda
button-play = ▶ Jogar
button-back = ← Voltar
button-more = Mais…
button-cancel = Cancelar
button-number = nº { $number }

stems-colour = { $colour ->
        [black] preta preto
        [random] aleat sortear
       *[white] branca branco
    }
stems-no-clock = sem.
stems-casual = amistos
stems-rated = rating valendo ranquead
words-without = sem não
words-days = dia dias
words-minutes = minuto minutos
words-move = de para pra a captura come toma
words-resign = desisto, eu desisto, desistir, abandono, abandonar
words-draw = empate, proponho empate
words-help = ajuda, me ajuda, me ajude, socorro, comandos, regras, instruções
words-how-to-play = como jogar, como joga, como se joga, como eu jogo, como jogo, como mover, como eu movo, como mexer, como começar, como funciona, o que eu faço, o que faço, quais são as regras, o que você faz, preciso de ajuda
words-courtesy = oi, olá, e aí, bom dia, boa tarde, boa noite, boa sorte, bom jogo, boa partida, jogou bem, obrigado, obrigada, valeu, vlw
command-names = { $name ->
        [club] clube
        [daily] diário
        [class] turma, turmas
        [homework] tarefa, tarefas
        [play] jogar
        [challenge] desafio, desafiar
        [seek] procurar, adversário
        [tournament] torneio
        [events] eventos
        [say] dizer
        [report] denunciar
        [puzzle] problema, problemas
        [learn] aprender, lição, lições
        [drill] finais, treino
        [analyse] análise, analisar
        [comment] comentar, comentário
        [find] buscar
        [move] lance
        [board] tabuleiro
        [hint] dica
        [undo] desfazer
        [games] partidas
        [review] revisão, revisar
        [replay] animação
        [open] abrir
        [stats] estatísticas, desempenho
        [insights] raiox
        [top] ranking
        [join] entrar
        [rules] regras
        [settings] ajustes, configurações
        [help] ajuda
        [start] início, menu
       *[other] { $name }
    }
words-filler = damas nível de da do com por para em na o a as os e lance relógio tempo sistema
argument-unused = /{ $command } não usa “{ $word }”. Envie sem isso.
argument-twice = “{ $word }” contradiz uma palavra anterior. Use só uma das duas.
bad-difficulty = A dificuldade de um problema é um rating de { $least } a { $most }, como /{ $command } 1200
set-position-is-unrated = Partida de posição montada nunca vale rating. Envie sem “{ $word }”.
bad-level = Os níveis vão de 1 a 8.
bad-clock = O relógio é 5+3 (de 1 a { $minutes } minutos, mais até { $seconds } segundos por lance) ou 1d (até { $days } dias por lance).

settings-title = Ajustes · { $name }
setting = { $setting ->
        [variant] Jogo
        [level] Nível do bot
        [colour] Minha cor
        [clock] Relógio
        [theme] Tabuleiro
        [keyboard] Teclado
        [group] Idioma do grupo
       *[language] Idioma
    }
language-auto = Como no meu app
colour-first = Quem começa
colour-random = Sortear
keyboard = { $keyboard ->
        [arrows] Setas
        [grid] Grade (só 8×8)
       *[moves] Lista de lances
    }
no-clock = Sem relógio
mode-rated = Com rating
mode-casual = Amistosa
button-make-rated = Valer rating
button-make-casual = Tornar amistosa
theme = { $theme ->
        [meadow] Campo
        [contrast] Alto contraste
       *[wood] Madeira
    }

button-forget = Apagar meus dados
button-forget-yes = Sim, apagar
forget-title = Apagar seus dados?
forget-question =
    Tudo isto some para sempre: seu nome, ajustes e ratings; suas partidas contra mim; suas lições, problemas, treinos e tarefas, passadas ou resolvidas; as turmas em que você dá aula; o raio-X do seu jogo, suas análises e arquivos enviados; as mensagens que você mandou; quem você silenciou ou bloqueou; e seus acessos ao app.

    Você desiste das partidas em andamento e sai dos desafios, buscas e torneios. Seus adversários ficam com as partidas, contra um jogador anônimo.

    Se alguém silenciou, bloqueou, denunciou, barrou ou baniu você, guardo um hash com chave da sua conta, para que isso continue valendo se você voltar. Uma denúncia contra você guarda seu nome e suas palavras por 90 dias.
forget-cancelled = Nada foi apagado.
forgotten = Seus dados foram apagados.

not-understood = Não entendi. Digite um lance, como c3-d4, comece uma partida com /play ou veja /help.
courtesy = 🙂 Igualmente! Sou melhor de damas que de conversa: /play começa uma partida, e /help conta o resto.
dead-button = Esse botão não funciona mais.
not-your-menu = Este menu é de outra pessoa. Abra o seu com /start.
crowd = Você está escrevendo como grupo ou canal, e não sei quem joga. Escreva em seu nome para jogar.
too-fast = Rápido demais. Espere uns segundos.
too-many-games = Você tem { $most } partidas em andamento, que é o limite. Termine uma antes: /games
opponent-too-many-games = Seu adversário tem partidas demais em andamento.
too-many-challenges = Você tem { $most } desafios abertos, que é o limite. Cancele um ou espere uma resposta.
too-many-jobs = O limite é de { $most } dicas, revisões, replays e arquivos por hora. Tente de novo em um minuto.
jobs-waiting = Ainda estou cuidando dos seus pedidos anteriores.
chat-busy = Tenho muitas mensagens na fila deste chat. Tente de novo em um minuto.
replays-busy = Há muita gente esperando replays. Tente de novo em alguns minutos.
try-again = Não consigo salvar nada agora, então nada mudou. Tente de novo daqui a pouco.
fault = Algo deu errado do meu lado, e nada mudou.
job-failed = Não consegui terminar. Tente de novo.
