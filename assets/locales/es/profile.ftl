profile-short = Damas con amigos o con el bot, en tu propio chat. Y también problemas, lecciones y torneos.
profile-long = Juega a las damas con amigos o contra el bot, y mira el tablero tras cada jugada. Aprende desde cero, resuelve problemas y repasa tus partidas. Agrega Damka a un grupo para organizar torneos allí.
