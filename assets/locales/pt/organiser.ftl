keyword = { $keyword ->
        [admins] administradores
        [all] geral
        [bar] barrar barrados
        [anyone] qualquer
        [anywhere] qualquerlugar
        [cancel] cancelar
        [correct] corrigir
        [enter] inscrever adicionar
        [drills] treino treinos
        [file] arquivo livro
        [lessons] lições lição
        [new] novo nova
        [games] partidas
        [here] aqui
        [join] entrar participar
        [leave] sair
        [list] lista
        [name] nome
        [nothreads] semtópicos
        [off] desligar desativar parar
        [pause] pausa pausar
        [remove] remover
        [resume] retomar continuar
        [season] temporada
        [threads] tópicos
        [weekly] semanal semanalmente
       *[other] { $keyword }
    }
words-hours = hora horas
words-am = am
words-pm = pm
words-at = às
unknown-word = Não conheço “{ $word }”. { $command ->
        [tournament] Os sistemas são suíço, rodízio, arena e equipes. O nome vai entre aspas. Por exemplo: /tournament arena brasileiras 3+2 45 min "Noite do clube" sexta 19:30 semanal
        [club] /club sozinho mostra todos os ajustes. Ou, por exemplo: /club pt brasileiras 10+5 America/Sao_Paulo
        [daily] Por exemplo: /daily 18:30 America/Sao_Paulo brasileiras 1400. Para parar: /daily desligar
       *[other] Os jogos são: brasileiras, internacionais, inglesas, russas, pool, italianas, espanholas, tchecas, perde-ganha, antidamas e frísias. Por exemplo: /{ $command } brasileiras{ $command ->
            [play] {" "}4 pretas 5+3
            [challenge] {" "}pretas 5+3
            [match] {" "}5+3 4
            [seek] {" "}5+3
            [puzzle] {" "}1400
           *[other] {""}
        }
    }
bad-time = “{ $word }” não é um horário. Escreva assim: 19:30, 19.30 ou às 19h.
bad-zone = Não conheço o fuso “{ $word }”. Escreva um nome, como America/Sao_Paulo, ou uma diferença, como utc-3.

only-in-groups = Isso é para admins de grupo. Me adicione ao seu grupo e envie lá.
only-admins = Só os admins daqui podem fazer isso.
only-admins-organise = Aqui só admins abrem torneios e passam tarefas.
role-unknown = Não consegui saber se você é admin aqui. Tente de novo e, se continuar assim, me torne admin também.
games-elsewhere = As partidas aqui têm lugar próprio: { $place }
games-not-here = As partidas aqui têm lugar próprio. Pergunte a um admin qual é.

top-title-server = Melhores deste servidor · { $game }
top-title-all = Ranking geral · { $game }
top-rule = Para ter colocação, é preciso um rating firme, obtido contra pelo menos { $opponents } pessoas, e não quase todo contra uma só. Partidas contra o bot não contam.
top-opt-in = Só aparece quem pediu.
top-joined = Seu nome e rating agora podem aparecer no ranking de todos os chats. Para desfazer: /top sair
top-left = Você não está no ranking de todos os chats.
button-top-all = 🌍 Geral
button-top-join = Quero aparecer
button-top-leave = Não aparecer

club-title = Ajustes do clube
club-setting = { $setting ->
        [variant] Jogo
        [clock] Relógio
        [zone] Fuso horário
        [place] Lugar das partidas
        [organisers] Torneios
        [threads] Tópicos
       *[language] Idioma
    }
club-about = { $setting ->
        [variant] O jogo usado aqui quando o comando não cita nenhum.
        [clock] O relógio usado aqui quando o comando não cita nenhum. Para outro, digite: /club 7+2
        [zone] Neste fuso, agora são { $time }. Toque no seu ou digite: /club America/Manaus ou /club utc-3. Um fuso com nome segue o horário de verão.
        [place] As partidas podem ficar num só tópico ou canal. Abra /club lá e escolha “Só aqui”.
        [organisers] Quem pode abrir torneios e passar tarefas.
        [threads] Cada partida pode ter o seu tópico, o que deixa o canal limpo.
       *[language] Depois de escolhido aqui, só admins podem mudar.
    }
club-choice = { $choice ->
        [here] Só aqui
        [anywhere] Em todo lugar
        [admins] Só admins
        [anyone] Todos
        [threads] Um por partida
        [nothreads] Nenhum
       *[own] O de cada jogador
    }
club-main-chat = o chat principal
threads-only-on-discord = Um tópico por partida só existe em servidores do Discord.
threads-not-allowed = Não consigo abrir tópicos aqui. Tente num canal de texto onde eu tenha as permissões Criar tópicos públicos e Enviar mensagens em tópicos.
game-in-thread = O tabuleiro está abaixo.
club-games-title = Partidas do clube
club-game-running = em andamento
club-no-finished-games = Ainda não terminou nenhuma partida num lugar que o clube todo possa ver.
file-part = Parte { $number } de { $count }
file-no-finished-games = Ainda não há partida terminada para pôr neste arquivo.
button-club = 🛠 Ajustes do clube
button-club-games = 📂 Partidas do clube
button-club-pdn = 📄 Tudo em PDN

daily-title = Problema do dia
daily-on = Todo dia às { $time } ({ $zone }). O próximo sai em { $wait }.
daily-off = Está desligado. O fuso é { $zone }.
daily-kind = { $game }, rating perto de { $rating }
daily-how = Toque num horário ou digite um: /daily 9:30. O problema chega onde o horário foi escolhido.
difficulty = { $rating ->
        [900] Fácil
        [1700] Difícil
       *[other] Médio
    }
button-daily = 📅 Problema do dia
button-daily-off = Desligar

homework-title = Tarefa
homework-how =
    Os alunos resolvem no privado, e quem passou a tarefa vê quem resolveu o quê.

    Um botão passa { $count } problemas ({ $game }). Para tema, lições, finais ou prazo, toque em “Mais…”.
    Para usar suas posições, ponha os FENs depois de /homework, ou me mande um arquivo PDN no privado e toque em “Do meu arquivo”.
homework-usage = Informe o jogo, uma dificuldade de 500 a 3000, um tema e o número de problemas, como em /homework brasileiras 1400 8. Ou informe FENs, ou uma parte, como “arquivo 21-40”, “lições 1-3” ou “treino 2”. Dá para incluir um nome entre aspas, o último dia e o código de uma turma.
homework-size = Uma tarefa tem de 1 a { $most } problemas.
homework-no-file = Me mande antes um arquivo PDN. No privado, seus alunos não veem as soluções.
homework-unreadable = Posição { $number }: { $cause }
homework-broken = Não dá para ler a posição { $number } do seu arquivo. A lista do arquivo diz por quê.
homework-too-long = A solução da posição { $number } passa de { $most } lances. Um problema parte de uma posição montada, com a tag FEN.
homework-unsolvable = Na posição { $number } não acho um lance único que ganhe, então nada foi passado. Tire-a ou dê a solução num arquivo PDN.
homework-solving = Resolvendo suas posições…
homework-count = { $count } { $count ->
        [one] problema
       *[other] problemas
    }
homework-from = Tarefa de { $coach }
homework-invitation = Resolva no privado comigo. Quem passou a tarefa verá seu nome, seus resultados e seus lances errados.
homework-to-a-group = Para postar num grupo, envie lá:
homework-write-to-me = Não posso escrever primeiro. Abra um chat privado comigo e envie: /join { $code }
homework-sent = Está no nosso chat privado.
homework-gone = Essa tarefa não está mais aberta.
homework-not-yours = Só quem passou a tarefa vê os resultados.
homework-puzzle = Tarefa, { $number } de { $of }
homework-results = Resultados da tarefa
homework-nobody-yet = Ninguém começou ainda.
homework-legend = ✅ resolveu · ☑️ resolveu após um erro · ❌ viu a solução · ⬜ ainda não
homework-done = Tarefa concluída
button-homework = 📝 Tarefa
button-homework-file = Do meu arquivo
button-homework-solve = ✏️ Resolver
button-homework-results = 📋 Resultados
button-homework-next = ▶ Continuar
button-refresh = 🔄 Atualizar
