setup-bot = Una partida contra mí
setup-friend = Una partida con un amigo
setup-stranger = Una partida con alguien cerca de tu rating
setup-level = Nivel
setup-rated = Con rating: el resultado cambia los ratings.
setup-casual = Amistosa: los ratings no cambian.
setup-which-variant = ¿Con qué reglas?
setup-clocks = 5+3 son 5 minutos por bando para la partida, y 3 segundos más por cada jugada.
setup-games = { $games } { $games ->
        [one] partida
       *[other] partidas
    }
button-match-length = Partidas
button-invite = ✉️ Crear invitación
button-post-challenge = 📣 Lanzar el reto
button-start-looking = 🔎 Buscar
button-change = ✏️ Cambiar
