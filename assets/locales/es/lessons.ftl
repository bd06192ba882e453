lesson-title = { $lesson ->
        [move] Mover
        [capture] Capturar
        [must_capture] Hay que capturar
        [chains] Captura en cadena
        [crowning] Coronar
        [king] La dama
        [two_for_one] { $aim ->
            [give] Dos a la vez
           *[take] Dos por una
        }
        [breakthrough] { $aim ->
            [give] Dejar pasar una ficha
           *[take] La ruptura
        }
        [opposition] La oposición
       *[endings] Finales básicos
    }
lesson-idea = { $idea ->
        [step] Tus piezas se llaman fichas. { rules-step }
        [jump] Para capturar, salta sobre la pieza de tu rival y cae en la casilla vacía de detrás.
        [backward] La ficha nunca retrocede, pero puede capturar hacia atrás.
        [forward] { rules-forward-only }
        [straight] { rules-rows-and-files }
        [safe] Tu rival captura igual que tú. ¡Mira antes de avanzar!
        [must] Si puedes capturar, tienes que hacerlo. No vale otra jugada.
        [offer] En este juego quieres perder tus piezas, y tu rival también tiene que capturar.
        [chain] Si tras capturar puedes saltar otra vez, tienes que hacerlo. Todo es una sola jugada.
        [most] Si hay varias capturas, tienes que hacer la que se lleva más piezas.
        [crown] { rules-crown }
        [crowned-at-once] { rules-crowned-at-once }
        [crowned-at-the-end] { rules-crowned-at-the-end }
        [crowned-and-stops] { rules-crowned-and-stops }
        [flying-king] La dama recorre las casillas que quiera en diagonal, hacia delante o hacia atrás.
        [far-capture] La dama captura desde lejos. Si puede caer donde vuelve a capturar, tiene que hacerlo.
        [short-king] La dama se mueve una casilla en diagonal, hacia delante o hacia atrás.
        [near-capture] La dama también captura hacia atrás.
        [safe-king] { rules-kings-are-safe }
        [king-first] { rules-king-first }
        [win] { rules-win }
        [win-by-giving] { rules-win-by-giving }
        [two-for-one] Entrega una ficha, para que tu rival caiga donde puedas capturar dos.
        [two-for-three] A veces entregas dos veces antes de capturar. Da dos y captura tres.
        [breakthrough] Una dama vale más que una ficha. Entrega fichas para abrir camino a la última fila.
        [opposition] Frena la última ficha, para que cualquier jugada suya pierda. Eso es la oposición.
        [opposition-two] Con más fichas es igual: deja a tu rival solo jugadas que pierden.
        [king-and-men] Pon tu dama donde vigile las casillas por las que debe pasar la ficha.
        [trap] A una dama sola se la puede atrapar. Quítale las casillas seguras u oblígala a capturar.
        [give-two] Alinea tus fichas, para que una captura se lleve dos.
        [give-all] Entrega una ficha para llevar a tu rival hasta las demás.
        [let-through] Una dama captura más que una ficha. Deja que tu rival corone y luego dale de comer a la dama.
        [give-opposition] Gana quien ofrece una pieza primero. Cuenta los pasos para que seas tú.
        [feed-king] La dama tiene que capturar desde lejos, así que es fácil darle de comer.
        [give-king] Es difícil entregar una dama. Espera en una casilla desde la que pueda ponerse ante una ficha.
       *[other] { $idea }
    }
lesson-task-move = { $side ->
        [white] Juegas con blancas. Haz una jugada.
       *[black] Juegas con negras. Haz una jugada.
    }
lesson-task-safe = Avanza adonde no puedan capturarte.
lesson-task-take = { $count ->
        [one] Captura una pieza.
       *[other] Captura { $count } piezas en una jugada.
    }
lesson-task-give = Obliga a tu rival a capturar.
lesson-task-crown = { $moves ->
        [one] Corona una dama.
       *[other] Corona una dama en { $moves } jugadas.
    }
lesson-task-win = { $moves ->
        [one] Gana con una jugada.
       *[other] Gana en { $moves } jugadas.
    }
lesson-letters = La letra del botón es la casilla donde termina la jugada.
lesson-go-on = 👍 ¡Bien! Sigue.
lesson-wrong = ❌ Esa no. Prueba otra vez.
lesson-jump-on = Salta las piezas una por una, hasta el final.
lesson-take-the-most = Otra captura se lleva más piezas, así que debes hacer esa.
lesson-solved = ✅ ¡Muy bien!
lesson-done = ⭐ ¡Lección terminada!
lesson-rules-done = 🎉 ¡Ya sabes las reglas! Es hora de jugar de verdad.
lesson-course-done = 🏆 ¡Era la última lección! Ahora vienen los problemas y los finales.
bad-lesson = Las lecciones van de la 1 a la { $most }. /learn sigue donde lo dejaste.
button-lessons = 🎓 Lecciones
button-lesson-next = Seguir ▶
button-other-game = Otro juego…
button-first-game = ▶ Tu primera partida
button-course-begin = ▶ { live-lessons-begin }
button-course-continue = ▶ { live-lessons-continue }
button-same-position = ↩ { live-same-position }
live-lessons-begin = Empezar el curso
live-lessons-continue = Continuar
live-lessons-rules = Las reglas en cinco minutos
live-lessons-ideas = Cómo ganar
live-lessons-finished = Terminada
live-lesson-next = Seguir
live-lesson-how = Toca tu pieza y luego la casilla a la que va.
live-learn-rules = Todas las reglas
live-same-position = Otra vez
