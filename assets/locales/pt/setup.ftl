setup-bot = Uma partida contra mim
setup-friend = Uma partida com um amigo
setup-stranger = Uma partida com alguém perto do seu rating
setup-level = Nível
setup-rated = Com rating: o resultado muda os ratings.
setup-casual = Amistosa: os ratings não mudam.
setup-which-variant = Com quais regras?
setup-clocks = 5+3 são 5 minutos para cada um na partida, e mais 3 segundos a cada lance feito.
setup-games = { $games } { $games ->
        [one] partida
       *[other] partidas
    }
button-match-length = Partidas
button-invite = ✉️ Criar convite
button-post-challenge = 📣 Lançar o desafio
button-start-looking = 🔎 Procurar
button-change = ✏️ Alterar
