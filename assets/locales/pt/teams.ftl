club-unnamed = O clube

team-unnamed = { $team ->
        [home] Mandantes
       *[away] Visitantes
    }
team-captain = No comando: { $name }
team-captain-starts = Começa ao sinal de um capitão
team-final-score = Placar final
team-record = Matches ganhos: { $won }, empatados: { $drawn }, perdidos: { $lost }
team-no-record = Nenhum match ainda
team-won = 🥇 { $club }: vitória no match.
team-drawn = 🤝 O match terminou empatado.
team-more = e mais { $count }
team-how-to-accept = Para aceitar, um admin do outro clube envia isto no grupo dele, no Telegram ou no Discord:
team-how-to-play = Toque em Entrar para jogar pelo seu clube. As partidas chegam no seu chat comigo. Se houver ✉️ ao lado do seu nome, abra isto antes:
team-reserve = 🏟 O match por equipes começou sem você: a outra equipe é menor, e você ficou na reserva.
team-whose-board = Toque em quem joga na mesa { $board }. Quem não tem 📌 segue o rating.
team-all-placed = Todos já têm mesa.
team-column = { $name ->
        [board] Mesa
       *[club] Clube
    }
button-set-boards = 📋 Escalação
button-all-boards = Ver mesas

team-only-admins = O match por equipes é entre dois clubes. Um admin o propõe ou aceita no grupo do clube.
team-only-captains = Só o capitão da equipe pode fazer isso, ou um admin do clube.
team-taken = Já há dois clubes neste match.
team-own-club = Um clube não joga contra si mesmo. Passe o código ao admin do outro clube.
team-no-opponents = Nenhum clube aceitou ainda. Passe o código ao admin do outro clube.
team-empty = Cada equipe precisa de alguém a quem eu possa escrever no privado.
team-in-the-other = Você está na outra equipe, e ninguém joga pelas duas. Saia dela antes.
team-full = Uma equipe tem até { $most } jogadores.
team-in-neither-club = Este é um match entre clubes. Para jogar, toque em Entrar na mensagem dele, no grupo do seu clube. Para aceitá-lo pelo seu clube, envie o código lá.
team-in-both-clubs = Você está nos dois clubes. Toque em Entrar no grupo daquele pelo qual vai jogar.
team-not-your-player = Essa pessoa não é da sua equipe.
team-own-favour = Você só pode corrigir um resultado a favor da outra equipe. Peça esta correção ao capitão dela.
team-unknown-code = Nenhum match por equipes tem esse código.
team-is-one-round = O match por equipes é uma rodada só, jogada uma vez. Não tem duração, repetição semanal nem temporada.

live-team-matches = Matches por equipes
live-team-new = Novo match de equipes
live-team-about = Dois clubes se enfrentam, com uma partida em cada mesa. Você recebe um código para o outro clube.
live-team-accept = Aceitar um desafio
live-team-code = Código do outro clube
live-team-for-admins = Um admin pode propor ou aceitar um match aqui por uma hora, depois de enviar /club no grupo.
live-team-results = Resultados
live-team-rule = Os últimos da equipe maior ficam na reserva. As cores se alternam por mesa. Vitória vale 2 pontos, e empate, 1.
live-team-pass-on = Para aceitar, um admin do outro clube envia isto no grupo dele ou digita no app:
live-team-copy = Copiar
live-team-awaited = Nenhum clube aceitou ainda
live-team-nobody = Ninguém se inscreveu ainda.
live-team-by-rating = Ordenar por rating
live-team-how-to-order = Toque nos jogadores na ordem das mesas. Os demais seguem o rating.
live-team-reserve = reserva
live-team-start = Iniciar o match
app-team-join = Jogar por { $club }
