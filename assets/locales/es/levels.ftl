level-1-name = Pollito
level-1-face = 🐣
level-1-line = Aprendí a mover ayer mismo.
level-2-name = Conejo
level-2-face = 🐰
level-2-line = Primero salto y después miro.
level-3-name = Erizo
level-3-face = 🦔
level-3-line = Pieza que dejas suelta, pieza que me llevo.
level-4-name = Gato
level-4-face = 🐱
level-4-line = Solo parece que duermo.
level-5-name = Zorro
level-5-face = 🦊
level-5-line = Si te regalo una pieza, pregúntate por qué.
level-6-name = Lobo
level-6-face = 🐺
level-6-line = Mis piezas cazan en manada.
level-7-name = Búho
level-7-face = 🦉
level-7-line = Esa jugada la vi venir hace cinco.
level-8-name = Damka
level-8-face = 👑
level-8-line = Hacerme tablas ya es un orgullo.
level-rank = { $level ->
        [1] principiante
        [2] aprendiz
        [3] en progreso
        [4] aficionado
        [5] nivel de club
        [6] experto
        [7] maestro
       *[8] gran maestro
    }
bot-name = { $name } (nivel { $level })
bot-on-record = Damka (nivel { $level })
level-greeting = { $face } “{ $line }”
ladder-title = La escalera
ladder-beaten = ✅ superado
ladder-next = 👈 el siguiente
ladder-how = Si ganas con rating, sin pistas ni deshacer, subes un escalón. Puedes jugar en cualquier nivel.
