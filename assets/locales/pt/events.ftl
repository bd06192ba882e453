tournament-title = { $format ->
        [round-robin] Torneio em rodízio
        [arena] Torneio arena
        [team] Match por equipes
       *[swiss] Torneio suíço
    }
stems-format = { $format ->
        [round-robin] rodízio schuring todos-contra-todos
        [arena] arena
        [team] equipe
       *[swiss] suíço suíça
    }
words-count = rodada rodadas partida partidas
rounds = { $rounds } { $rounds ->
        [one] rodada
       *[other] rodadas
    }
tournament-host = Organização: { $host }
tournament-host-starts = Começa ao sinal da organização
tournament-starts-at = Início: { $day }, às { $time }
tournament-in = em { $time }
tournament-under-way = Em andamento
tournament-players = Jogadores ({ $count }): { $list }
tournament-link = Cada um joga no seu chat comigo. Qualquer pessoa entra por este link:
tournament-link-for-unreachable = Cada um joga no seu chat comigo. ✉️ Ainda não consigo escrever para você, então abra isto para receber suas partidas:
tournament-other-platform = Ou, em qualquer mensageiro, me mande no privado:
tournament-round = Rodada { $round } de { $rounds }
tournament-time-left = Tempo restante: { $time }
tournament-last-games = Acabou o tempo. As últimas partidas ainda valem.
tournament-finished = Classificação final
tournament-cancelled = Cancelado
tournament-entered = Inscrição feita. Suas partidas chegam no seu chat privado comigo.
tournament-write-first = Inscrição feita, mas ainda não consigo escrever para você. Me mande /start no privado ou abra o link do torneio.
tournament-left = Você saiu. A partida em andamento ainda vale, e basta tocar em Entrar para voltar.
tournament-free-round = 🏟 Você folga na rodada { $round }. Pontos por ela: { $points }.
tournament-waits-for-you = 🏟 A rodada { $round } começou. Sua partida começa quando a atual terminar. Se demorar mais de { $time }, você perde esta rodada por W.O.
tournament-waits-for-opponent = 🏟 A rodada { $round } começou, mas seu adversário está terminando outra partida. A sua começa depois. Se demorar mais de { $time }, você ganha por W.O.
tournament-missed-round = 🏟 Você ainda estava em outra partida e perdeu a rodada { $round } por W.O., mas continua no torneio.
tournament-no-show = Você não começou sua partida, então perdeu por W.O. e está fora do torneio.
tournament-come-back = Para voltar, toque em Entrar.
tournament-your-place = Sua colocação: { $place }º de { $count }. Pontos: { $points }.
tournament-will-end-early = Só dá para emparceirar estes jogadores sem repetir até a rodada { $round }. Ela será a última, se ninguém mais entrar.
tournament-ended-early = Terminou após a rodada { $round } de { $rounds }: não dava para emparceirar os jogadores restantes sem repetir um confronto ou uma folga.
tournament-none-here = Não há torneio aqui para você gerenciar.
tournament-remove-whom = Quem você quer remover?
tournament-really-remove = Remover { $name }? Os resultados ficam, a partida em andamento vai até o fim, e a pessoa não pode voltar.
tournament-removed = { $name } está fora do torneio.
tournament-already-out = Essa pessoa já saiu.
tournament-you-are-removed = 🏟 A organização ou um admin removeu você do torneio. A partida em andamento ainda vale.
tournament-really-cancel = Cancelar o torneio para todos? As partidas em andamento seguem como partidas comuns.
tournament-mark = rodada { $round }
tournament-needs-clock = Um torneio precisa de relógio, como 5+3 ou 1d.
tournament-over = Este torneio terminou.
tournament-started = Tarde demais: o torneio já começou.
tournament-full = Este sistema aceita até { $most } jogadores.
tournament-not-entered = Você não está neste torneio.
tournament-not-host = Só quem organiza pode fazer isso.
tournament-not-host-or-admin = Só quem organiza pode fazer isso, ou um admin do grupo em que o torneio foi aberto.
tournament-barred = Removeram você deste torneio.
tournament-too-few = São precisos dois jogadores a quem eu possa escrever no privado.
tournament-bad-length = { $most ->
        [0] O rodízio tem quantas rodadas precisar. Tire o número.
       *[other] O número são as rodadas do suíço ou os minutos da arena: aqui, de { $least } a { $most }.
    }
too-many-tournaments = Você já organiza { $most } torneios. Termine ou cancele um antes.
no-undo-in-tournament = Em torneio não se volta lance.
no-draw-before-play = Em torneio, só dá para combinar empate depois que os dois lados jogarem.
forfeited = 🏆 { $name } vence por W.O.: as { $loser } não jogaram.
arena-has-no-rounds = A arena dura um tempo, e não “{ $word }”. Por exemplo: /tournament arena 5+3 45 min
arena-days-unclear = “{ $word }” é o relógio ou a duração da arena? Informe os dois, como em /tournament arena 1d 10 dias ou /tournament arena 5+3 2 dias
zone-needs-time = “{ $word }” precisa de um horário de início ao lado. Por exemplo: /tournament 19:30 utc-3
bye = Folga
points-short = Pts
tie-breaks = Desempate: { $list }.
tie-break = { $name ->
        [median-solkoff] Solkoff mediano
        [short-solkoff] Solkoff reduzido
        [direct] confronto direto
        [sonneborn-berger] Sonneborn–Berger
       *[wins] vitórias
    }
tie-break-short = { $name ->
        [median-solkoff] SM
        [short-solkoff] SR
        [direct] CD
        [sonneborn-berger] SB
       *[wins] V
    }
button-tournament = 🏟 Torneio
button-join = ✅ Entrar
button-leave = Sair
button-start = ▶ Iniciar
button-format = Sistema
button-cancel-tournament = Sim, cancelar
button-entrants = Remover…
button-remove-entrant = Sim, remover
button-crosstable = 📊 Tabela

match-length = Match de { $games } { $games ->
        [one] partida
       *[other] partidas
    }
match-game = Partida { $number } de { $games }
match-over = Fim do match
series-score = Placar
bad-match-length = Um match tem de 1 a { $most } partidas.
match-with-the-bot = Match é entre pessoas. Contra mim, use /play: a Revanche mantém o placar.
button-match = ⚔️ Match

seek-title = Procurando adversário…
seek-waiting = Procuro alguém perto do seu rating, depois amplio a busca, por até { $time }. O tabuleiro chega aqui.
seek-found = Adversário encontrado.
seek-cancelled = Parei de procurar adversário.
seek-expired = Ninguém apareceu. Tente de novo com /seek
seek-in-another-game = Você começou outra partida ao vivo, então parei de procurar. Envie /seek de novo depois dela.
seek-during-live-game = Você está numa partida ao vivo. Termine-a antes de procurar outra.
button-seek = 🔎 Adversário
button-bot-meanwhile = ▶ Por ora, jogue comigo
say-length = Depois de /say, escreva até { $most } caracteres para o seu adversário.
say-here = Seu adversário joga neste chat, então escreva aqui mesmo.
say-to-the-bot = Essa partida é contra mim, e eu só sei jogar.
say-too-often = São muitas mensagens. Espere um minuto.
say-sent = Enviada.
button-mute = 🔇 Silenciar
button-block = 🚫 Bloquear
block-state = { $state ->
        [muted] Pessoa silenciada: não repasso nada dela. Toque de novo para desfazer.
        [blocked] Pessoa bloqueada: sem mensagens nem revanches dela, e o /seek não junta vocês. Toque de novo para desfazer.
       *[none] Essa pessoa não está mais silenciada nem bloqueada.
    }

button-private = 🔒 Privado
suggest-private = 🐢 Este grupo está atrasando os tabuleiros. Toque em Privado para jogar no privado.
played-in-private = 🔒 Jogada em chats privados
private-write-first = Ainda não consigo escrever para { $name }, que precisa me mandar /start no privado antes.
