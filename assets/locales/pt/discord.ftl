discord-option-name = { $option ->
        [board] ranking
        [settings] ajustes
        [when] quando
        [class] turma
        [puzzles] problemas
        [theme] tema
        [kind] tipo
        [difficulty] dificuldade
        [variant] jogo
        [level] nível
        [colour] cor
        [time] tempo
        [position] posição
        [opponent] adversário
        [move] lance
        [code] código
        [format] sistema
        [length] duração
        [start] início
        [name] nome
        [season] temporada
        [repeat] repetir
        [manage] gerenciar
        [games] partidas
        [message] mensagem
        [mode] modo
        [opening] abertura
        [analysis] análise
        [lesson] lição
        [drill] final
        [comment] comentário
        [words] palavras
        [file] arquivo
       *[text] texto
    }
discord-option = { $option ->
        [board] Qual ranking, ou se você quer aparecer no ranking geral
        [settings] Por exemplo: pt brasileiras 10+5 utc-3, ou: partidas
        [when] Um horário, como 18:30 utc-3, ou: desligar
        [class] O código de uma turma, um relógio como 10+5 ou um fuso horário
        [puzzles] Ex.: 1400 8 "Golpes" sexta, ou: arquivo 21-40, lições 1-3, FENs, um código
        [theme] O tema do problema
        [kind] Seu problema do dia, uma corrida contra o tempo ou seus erros
        [difficulty] Um rating de 500 a 3000; deixe em branco para um perto do seu
        [variant] Qual jogo de damas
        [level] A força do bot
        [colour] Sua cor
        [time] 5+3 (minutos, mais segundos por lance), 1d (dias por lance) ou sem
        [position] Uma posição inicial em FEN
        [opponent] Quem desafiar; deixe em branco para qualquer pessoa aceitar
        [move] Por exemplo, c3-d4 ou 32-28
        [code] O código do desafio do seu amigo
        [format] Quem joga com quem
        [length] As rodadas do suíço ou os minutos da arena
        [start] Quando começa, como 19:30, sexta 19:30 ou 14 março 19:00
        [name] Como se chama
        [season] O nome da temporada para a qual conta
        [repeat] Repetir toda semana
        [manage] Gerenciar um torneio aberto ou em andamento
        [games] Quantas partidas
        [message] Até 200 caracteres
        [mode] Se o resultado muda os ratings
        [opening] Começar de uma abertura sorteada
        [analysis] Uma posição em FEN, o código de uma análise, ou: lista
        [lesson] O número, de 1 a 10; deixe em branco para continuar de onde parou
        [drill] O número na lista; deixe em branco para ver a lista
        [comment] Sua nota sobre o lance, ou - para apagá-la
        [words] Os primeiros lances, um FEN, um jogador ou um evento
        [file] Um arquivo .pdn
       *[text] Uma partida em PDN ou uma posição em FEN
    }
discord-help =
    Toque num lance abaixo do tabuleiro ou digite: /move lance:c3-d4
    Escolha as opções que quiser: /play jogo:Brasileiras cor:Pretas tempo:5+3
discord-done = Pronto.
discord-slow = Está demorando para salvar, e ainda não foi confirmado. Um momento…
discord-unknown = Não conheço esse comando. Veja /help.
discord-permissions-missing = Faltam permissões para eu jogar aqui: { $names }. Peça a um admin do servidor que as conceda, ou me mande uma mensagem direta.
discord-permission = { $permission ->
        [view] Ver canal
        [send] Enviar mensagens
        [threads] Enviar mensagens em tópicos
       *[attach] Anexar arquivos
    }
