level-1-name = Pulcino
level-1-face = 🐣
level-1-line = Ho imparato le mosse solo ieri.
level-2-name = Coniglio
level-2-face = 🐰
level-2-line = Prima salto, poi guardo.
level-3-name = Riccio
level-3-face = 🦔
level-3-line = Lascia in giro una pedina e me la porto via.
level-4-name = Gatto
level-4-face = 🐱
level-4-line = Faccio solo finta di dormire.
level-5-name = Volpe
level-5-face = 🦊
level-5-line = Se ti regalo un pezzo, chiediti perché.
level-6-name = Lupo
level-6-face = 🐺
level-6-line = Le mie pedine cacciano in branco.
level-7-name = Gufo
level-7-face = 🦉
level-7-line = Quella mossa l’avevo vista cinque mosse fa.
level-8-name = Damka
level-8-face = 👑
level-8-line = Una patta è già un vanto.

level-rank = { $level ->
        [1] primi passi
        [2] principiante
        [3] apprendista
        [4] dilettante
        [5] da circolo
        [6] esperto
        [7] maestro
       *[8] grande maestro
    }
bot-name = { $name } (livello { $level })
bot-on-record = Damka (livello { $level })
level-greeting = { $face } «{ $line }»

ladder-title = La scalata
ladder-beaten = ✅ superato
ladder-next = 👈 il prossimo
ladder-how = Una vittoria classificata, senza aiuti né mosse ritirate, vale un gradino. Puoi giocare a ogni livello.
