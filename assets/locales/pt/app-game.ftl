live-hint = Dica
live-try-move = Tente
live-premove = pré-lance
live-captured = Peças capturadas
live-match-points = Pontos até agora
live-to-tournament = Torneio
rematch-declined = Seu adversário recusou a revanche.

live-talk = Chat
live-talk-unread = Chat: nova mensagem
live-talk-empty = Só o seu adversário vê o que você escreve aqui.
live-talk-write = Mensagem
live-talk-send = Enviar
live-talk-sent = Enviada.
live-talk-you = Você
live-mute = Silenciar
live-block = Bloquear
live-muted = Você não recebe mensagens desta pessoa. Ela não fica sabendo.
live-blocked = Você não recebe mensagens nem revanches desta pessoa, e a busca não junta vocês.
phrase = { $phrase ->
        [good_luck] Boa sorte!
        [well_played] Jogou bem!
        [oops] Ops!
        [good_game] Boa partida!
        [must_go] Preciso ir.
       *[thanks] Valeu!
    }

live-review = Revisão
live-reviewing = Revisando a partida…
live-accuracy = precisão
live-turning-points = Momentos decisivos
live-own-mistakes = Seus erros
live-their-mistakes = Erros do adversário
live-no-own-mistakes = Nenhum momento decisivo foi erro seu.
live-no-mistakes = Nenhum dos lados cometeu erro grave.
live-better = Melhor
live-show-better = Lance melhor
live-as-played = Como foi
live-next-mistake = Próximo erro
live-to-game = Ir à partida

live-analyses = Análises
live-no-analyses = Você ainda não tem análises. Comece uma aqui ou toque em Análise depois de uma partida.
live-analyses-kept = Uma análise com nome, lance ou nota sua fica guardada até você excluir. As outras dão lugar às mais novas.
live-analyses-newer = Recentes
live-analyses-older = Antigas
live-new-analysis = Nova análise
live-paste-game = Colar partida
live-paste-what = Uma partida em PDN ou uma posição em FEN
live-detect-variant = Detectar pelo texto
live-analysis-name = Nome
live-rename-or-delete = Renomear ou excluir
live-really-delete-analysis = Excluir esta análise e suas notas?
paste-one-game = Esse texto tem { $count } partidas. Cole uma de cada vez.
analysis-name-too-long = O nome pode ter até { $most } caracteres.
