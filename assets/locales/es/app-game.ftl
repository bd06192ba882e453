live-hint = Pista
live-try-move = Prueba
live-premove = jugada anticipada
live-captured = Piezas capturadas
live-match-points = Puntos hasta ahora
live-to-tournament = Torneo
rematch-declined = Tu rival rechazó la revancha.

live-talk = Chat
live-talk-unread = Chat: mensaje nuevo
live-talk-empty = Solo tu rival ve lo que escribes aquí.
live-talk-write = Mensaje
live-talk-send = Enviar
live-talk-sent = Enviado.
live-talk-you = Tú
live-mute = Silenciar
live-block = Bloquear
live-muted = No recibes mensajes de esta persona. No se le avisa.
live-blocked = No recibes mensajes ni revanchas de esta persona, y la búsqueda no te emparejará con ella.
phrase = { $phrase ->
        [good_luck] ¡Suerte!
        [well_played] ¡Bien jugado!
        [oops] ¡Uy!
        [good_game] ¡Buena partida!
        [must_go] Tengo que irme.
       *[thanks] ¡Gracias!
    }

live-review = Repaso
live-reviewing = Repasando la partida…
live-accuracy = precisión
live-turning-points = Momentos clave
live-own-mistakes = Tus errores
live-their-mistakes = Errores de tu rival
live-no-own-mistakes = Ningún momento clave fue un error tuyo.
live-no-mistakes = Nadie cometió un error grave.
live-better = Mejor
live-show-better = Mejor jugada
live-as-played = Lo jugado
live-next-mistake = Siguiente error
live-to-game = A la partida

live-analyses = Análisis
live-no-analyses = Aún no tienes análisis. Empieza uno aquí o toca Análisis después de una partida.
live-analyses-kept = Un análisis con un nombre, una jugada o una nota tuya se guarda hasta que lo borres. Los demás dejan lugar a los nuevos.
live-analyses-newer = Recientes
live-analyses-older = Antiguos
live-new-analysis = Nuevo análisis
live-paste-game = Pegar partida
live-paste-what = Una partida en PDN o una posición en FEN
live-detect-variant = Según el texto
live-analysis-name = Nombre
live-rename-or-delete = Renombrar o borrar
live-really-delete-analysis = ¿Borrar este análisis y sus notas?
paste-one-game = Ese texto tiene { $count } partidas. Pégalas de una en una.
analysis-name-too-long = El nombre puede tener hasta { $most } caracteres.
