live-history-title = Histórico
live-history-none = Suas partidas terminadas ficarão aqui.
live-history-none-fit = Nenhuma partida nesta busca.
live-history-play = Jogar
live-history-search = Buscar por adversário
live-history-nobody = Você não jogou com ninguém com esse nome.
live-history-anybody = Ver todos os adversários
live-history-any-variant = Todos os jogos
live-history-result = Resultado
live-history-any-result = Tudo
live-history-wins = Vitórias
live-history-draws = Empates
live-history-losses = Derrotas
live-history-won = Vitória
live-history-drawn = Empate
live-history-lost = Derrota
live-history-older = Mais antigas
live-history-export = Baixar tudo em PDN
app-history-moves = { $count } { $count ->
        [0] lances
        [one] lance
       *[other] lances
    }

live-profile-none = Termine uma partida ou um problema, e seus ratings aparecem aqui.
live-profile-people = Contra pessoas
live-profile-bot = Contra o bot
live-profile-no-rating = Ainda sem rating
live-profile-chart = Rating
live-profile-best = Máximo
live-profile-unsettled = O ? marca um rating ainda provisório.
live-profile-opponents = Últimos adversários

live-top-title = Rankings
live-top-among = Entre
live-top-nobody = Ninguém aqui tem colocação ainda.
live-top-unsettled = Sem colocação
live-top-list-me = Aparecer aqui
live-top-opt-in = Todos os que usam o bot veem esta lista, por isso nela só aparece quem pediu.
app-top-opponents = Meus rivais
app-top-club = Meu grupo
app-top-club-with = Grupo com { $names }
app-top-everybody = Geral
