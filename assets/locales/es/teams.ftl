club-unnamed = El club

team-unnamed = { $team ->
        [home] Locales
       *[away] Visitantes
    }
team-captain = Capitanea: { $name }
team-captain-starts = Empieza cuando lo diga un capitán
team-final-score = Marcador final
team-record = Duelos ganados: { $won }, empatados: { $drawn }, perdidos: { $lost }
team-no-record = Aún no hay duelos
team-won = 🥇 { $club } ganó el duelo.
team-drawn = 🤝 El duelo terminó en empate.
team-more = y { $count } más
team-how-to-accept = Para aceptar, un admin del otro club envía esto en su grupo, en Telegram o Discord:
team-how-to-play = Toca Unirme para jugar por tu club. Las partidas llegan a tu chat conmigo. Si hay ✉️ junto a tu nombre, abre esto primero:
team-reserve = 🏟 El duelo por equipos empezó sin ti: el otro equipo es más pequeño y quedaste de suplente.
team-whose-board = Toca a quien jugará en la mesa { $board }. Los que no tienen 📌 van por rating.
team-all-placed = Todos tienen mesa.
team-column = { $name ->
        [board] Mesa
       *[club] Club
    }
button-set-boards = 📋 Alineación
button-all-boards = Ver mesas

team-only-admins = Un duelo por equipos es entre dos clubes. Un admin lo propone o lo acepta en el grupo del club.
team-only-captains = Eso solo puede hacerlo quien capitanea el equipo, o un admin de su club.
team-taken = Ya hay dos clubes en este duelo.
team-own-club = Un club no puede jugar contra sí mismo. Pasa el código al admin del otro club.
team-no-opponents = Ningún club ha aceptado aún. Pasa el código al admin del otro club.
team-empty = Cada equipo necesita a alguien a quien pueda escribir por privado.
team-in-the-other = Estás en el otro equipo, y nadie juega por los dos. Sal de él primero.
team-full = Un equipo tiene hasta { $most } jugadores.
team-in-neither-club = Este es un duelo entre clubes. Para jugar, toca Unirme en su mensaje, en el grupo de tu club. Para aceptarlo por tu club, envía allí su código.
team-in-both-clubs = Estás en los dos clubes. Toca Unirme en el grupo de aquel por el que vas a jugar.
team-not-your-player = Esa persona no está en tu equipo.
team-own-favour = Solo puedes corregir un resultado a favor del otro equipo. Pide esta corrección a su capitán.
team-unknown-code = Ningún duelo por equipos tiene ese código.
team-is-one-round = Un duelo por equipos es una sola ronda, y se juega una vez. No tiene duración, repetición semanal ni temporada.

live-team-matches = Duelos por equipos
live-team-new = Nuevo duelo de equipos
live-team-about = Se enfrentan dos clubes, con una partida en cada mesa. Recibes un código para el otro club.
live-team-accept = Aceptar un reto
live-team-code = Código del otro club
live-team-for-admins = Un admin puede proponer o aceptar un duelo aquí durante una hora tras enviar /club en el grupo.
live-team-results = Resultados
live-team-rule = Los últimos del equipo más grande son suplentes. Los colores se alternan por mesa. La victoria da 2 puntos, y las tablas, 1.
live-team-pass-on = Para aceptar, un admin del otro club envía esto en su grupo o lo escribe en la app:
live-team-copy = Copiar
live-team-awaited = Ningún club ha aceptado aún
live-team-nobody = Aún no hay nadie inscrito.
live-team-by-rating = Ordenar por rating
live-team-how-to-order = Toca a tus jugadores en el orden de sus mesas. El resto va por rating.
live-team-reserve = suplente
live-team-start = Iniciar el duelo
app-team-join = Jugar por { $club }
