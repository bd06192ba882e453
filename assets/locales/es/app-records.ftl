live-history-title = Historial
live-history-none = Aquí estarán tus partidas terminadas.
live-history-none-fit = Ninguna partida coincide.
live-history-play = Jugar
live-history-search = Buscar por rival
live-history-nobody = No has jugado con nadie de ese nombre.
live-history-anybody = Ver todos los rivales
live-history-any-variant = Todos los juegos
live-history-result = Resultado
live-history-any-result = Todo
live-history-wins = Victorias
live-history-draws = Tablas
live-history-losses = Derrotas
live-history-won = Victoria
live-history-drawn = Tablas
live-history-lost = Derrota
live-history-older = Más antiguas
live-history-export = Descargar todo (PDN)
app-history-moves = { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }

live-profile-none = Termina una partida o un problema y aquí verás tus ratings.
live-profile-people = Contra personas
live-profile-bot = Contra el bot
live-profile-no-rating = Aún sin rating
live-profile-chart = Rating
live-profile-best = Máximo
live-profile-unsettled = El ? marca un rating aún provisional.
live-profile-opponents = Últimos rivales

live-top-title = Rankings
live-top-among = Entre
live-top-nobody = Aquí nadie tiene puesto todavía.
live-top-unsettled = Aún sin puesto
live-top-list-me = Aparecer aquí
live-top-opt-in = Esta lista la ven todos los que usan el bot, así que solo aparece quien lo pide.
app-top-opponents = Mis rivales
app-top-club = Mi grupo
app-top-club-with = Grupo con { $names }
app-top-everybody = General
