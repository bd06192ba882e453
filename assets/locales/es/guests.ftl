guest-name = Visitante { $name }
guest-erased = Visitante
guest-link = O en cualquier navegador, sin cuenta:
guests-members-only = Los visitantes no pueden hacer esto. Abre el bot en una app de chat: puedes llevarte allí tus partidas.
guests-turned-off = Este bot no admite visitantes. Entra desde una app de chat.
guests-link-full = Este enlace llegó a su límite de visitantes, que es { $most }. Entra desde una app de chat.
guests-no-room = Ahora no caben más visitantes. Entra desde una app de chat.
guests-bad-name = Escribe un nombre de hasta { $most } caracteres, con alguna letra o cifra.
guests-dead-link = Esta invitación está incompleta o ya no existe. Pide un enlace nuevo.
guests-cannot-sign-out = Un visitante no podría volver a entrar. Pasa tus partidas a una cuenta de chat o bórralas.
guests-not-a-guest = Entraste con una cuenta de chat, no como visitante.
transfer-question =
    ¿Eres { $guest }, que tiene { $games } { $games ->
        [one] partida
       *[other] partidas
    } aquí? Todo pasaría a ser tuyo, y sus rivales verían tu nombre.

    Di que sí solo si acabas de pedir este código tú, en tu propio navegador.
button-transfer-yes = Sí, soy yo
transfer-now-confirm = Falta un paso. Vuelve a la página de visitante en tu navegador y confirma allí antes de { $minutes } minutos.
transfer-declined = No se pasó nada, y ese código ya no sirve.
transfer-done = Las partidas que jugaste como visitante ya son tuyas. Están en /games.
transfer-lapsed = Ese código ya se usó o caducó. Pide otro en la página de visitante.
transfer-in-a-group = Envíame este código por privado.
transfer-in-a-tournament = Estás en la clasificación de un torneo. Podrás pasar tus partidas cuando termine.
transfer-in-a-live-game = Termina primero tu partida con reloj.
transfer-plays-the-account = Estás jugando contra esa misma cuenta. Termina primero esa partida.

invites-to-a-game = { $host } te invita a jugar
invites-to-a-tournament = { $host } te invita a un torneo
invites-to-homework = { $host } te propone unos problemas
invitation-entrants = Jugadores hasta ahora: { $count }
invitation-coach-sees = Tu profe verá tu nombre, tus resultados y tus jugadas erróneas.
invitation-accept = Jugar
invitation-join = Unirme
invitation-begin = Empezar
live-invitation-title = Invitación
live-your-name = Tu nombre
live-as-a-guest = No necesitas cuenta. Este navegador te recordará como visitante, y tus partidas serán sin rating.
live-you-are = Entraste como
live-have-an-account = O usa una app de chat
live-send-the-bot = Envía esto al bot por privado:
live-open-in-telegram = Abrir en Telegram
live-copy-command = Copiar
live-command-copied = Copiado

guest-remembered = Solo este navegador te recuerda. Si no vuelves en { $days } días, tus datos se borran.
transfer-send-this = Envía esto al bot por privado antes de { $minutes } minutos y luego vuelve aquí:
transfer-confirm = ¿Eres “{ $name }” { $platform ->
        [telegram] en Telegram
        [discord] en Discord
       *[browser] en el chat del navegador
    }? Esa cuenta recibe tus partidas y este navegador te olvida. No se puede deshacer.
live-guest-title = Visitante
live-keep-games = Guarda tus partidas
live-keep-games-why = Pásalas a tu cuenta de chat. Allí también puedes jugar con rating, invitar a otros y recibir un aviso cuando te toque.
live-move-games = Pasar a una cuenta
live-move-games-yes = Sí, pasar mis partidas
live-games-moved = Tus partidas ya están en tu cuenta. Sigue en el chat del bot.
live-erase-guest = Borrar mis datos
live-erase-guest-question = ¿Borrar tus datos?
live-erase-guest-detail = Te rindes en tus partidas en curso y sales de tus torneos. Tus rivales conservan sus partidas, sin tu nombre. No se puede deshacer.
live-erase-guest-yes = Borrar
live-guest-erased = Tus datos se borraron.

homework-set-by = Puesta por { $coach }
homework-mark = { $mark ->
        [solved] Resuelto
        [solved-after-mistake] Resuelto tras un error
        [answer-seen] Solución vista
       *[unsolved] Aún sin resolver
    }
live-homework = Tareas
live-no-homework = Aún no hay tareas. Aparecerán aquí cuando abras el enlace de tu profe.
live-homework-solve = Resolver
live-homework-finished = Todo hecho. Tu profe ya puede ver tus resultados.
live-homework-link = El enlace para alumnos
live-homework-pupils = Alumnos
live-homework-no-pupils = Nadie ha empezado aún.
live-homework-try = Pruébala tú
