guest-name = Visitante { $name }
guest-erased = Visitante
guest-link = Ou em qualquer navegador, sem conta:
guests-members-only = Visitantes não podem fazer isso. Abra o bot num mensageiro: dá para levar suas partidas para lá.
guests-turned-off = Este bot não aceita visitantes. Entre por um mensageiro.
guests-link-full = Este link chegou ao limite de visitantes, que é { $most }. Entre por um mensageiro.
guests-no-room = Não há vaga para mais visitantes agora. Entre por um mensageiro.
guests-bad-name = Informe um nome de até { $most } caracteres, com alguma letra ou número.
guests-dead-link = Este convite está incompleto ou não existe mais. Peça um novo link.
guests-cannot-sign-out = Um visitante não conseguiria entrar de novo. Leve suas partidas para uma conta de mensageiro ou apague-as.
guests-not-a-guest = Você entrou com uma conta de mensageiro, não como visitante.
transfer-question =
    Você é { $guest }, que tem { $games } { $games ->
        [0] partidas
        [one] partida
       *[other] partidas
    } aqui? Tudo passaria a ser seu, e os adversários veriam o seu nome.

    Só diga sim se você acabou de pedir este código, no seu próprio navegador.
button-transfer-yes = Sim, sou eu
transfer-now-confirm = Falta um passo. Volte à página de visitante no navegador e confirme lá em até { $minutes } minutos.
transfer-declined = Nada foi transferido, e esse código não vale mais.
transfer-done = As partidas que você jogou como visitante agora são suas. Veja em /games.
transfer-lapsed = Esse código já foi usado ou venceu. Pegue outro na página de visitante.
transfer-in-a-group = Me mande este código no privado.
transfer-in-a-tournament = Você está na tabela de um torneio. Dá para transferir as partidas quando ele terminar.
transfer-in-a-live-game = Termine antes a partida com relógio.
transfer-plays-the-account = Você está jogando contra essa mesma conta. Termine essa partida antes.

invites-to-a-game = { $host } convida você para jogar
invites-to-a-tournament = { $host } convida você para um torneio
invites-to-homework = { $host } passou problemas para você
invitation-entrants = Jogadores até agora: { $count }
invitation-coach-sees = O professor verá seu nome, seus resultados e seus lances errados.
invitation-accept = Jogar
invitation-join = Entrar
invitation-begin = Começar
live-invitation-title = Convite
live-your-name = Seu nome
live-as-a-guest = Não precisa de conta. Este navegador vai lembrar de você como visitante, e suas partidas não valem rating.
live-you-are = Você entrou como
live-have-an-account = Ou use um mensageiro
live-send-the-bot = Envie isto ao bot no privado:
live-open-in-telegram = Abrir no Telegram
live-copy-command = Copiar
live-command-copied = Copiado

guest-remembered = Só este navegador lembra de você. Se ficar { $days } dias sem voltar, seus dados são apagados.
transfer-send-this = Envie isto ao bot no privado em até { $minutes } minutos e depois volte aqui:
transfer-confirm = “{ $name }” { $platform ->
        [telegram] no Telegram
        [discord] no Discord
       *[browser] no chat do navegador
    } é você? Essa conta recebe suas partidas, e este navegador esquece você. Não dá para desfazer.
live-guest-title = Visitante
live-keep-games = Guarde suas partidas
live-keep-games-why = Leve-as para a sua conta do mensageiro. Lá você também joga valendo rating, convida pessoas e recebe aviso quando é a sua vez.
live-move-games = Levar para uma conta
live-move-games-yes = Sim, levar as partidas
live-games-moved = Suas partidas já estão na sua conta. Continue no chat do bot.
live-erase-guest = Apagar meus dados
live-erase-guest-question = Apagar seus dados?
live-erase-guest-detail = Você desiste das partidas em andamento e sai dos torneios. Os adversários ficam com as partidas, sem o seu nome. Não dá para desfazer.
live-erase-guest-yes = Apagar
live-guest-erased = Seus dados foram apagados.

homework-set-by = Passada por { $coach }
homework-mark = { $mark ->
        [solved] Resolvido
        [solved-after-mistake] Resolvido após um erro
        [answer-seen] Solução vista
       *[unsolved] Ainda não resolvido
    }
live-homework = Tarefas
live-no-homework = Nenhuma tarefa ainda. Ela aparece aqui quando você abrir o link do professor.
live-homework-solve = Resolver
live-homework-finished = Tudo feito. O professor já pode ver seus resultados.
live-homework-link = O link para os alunos
live-homework-pupils = Alunos
live-homework-no-pupils = Ninguém começou ainda.
live-homework-try = Experimentar
