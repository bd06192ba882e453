level-1-name = Pintinho
level-1-face = 🐣
level-1-line = Aprendi a mexer as peças ontem.
level-2-name = Coelho
level-2-face = 🐰
level-2-line = Primeiro eu pulo, depois eu olho.
level-3-name = Ouriço
level-3-face = 🦔
level-3-line = Peça dando sopa, eu levo embora.
level-4-name = Gato
level-4-face = 🐱
level-4-line = Só parece que estou dormindo.
level-5-name = Raposa
level-5-face = 🦊
level-5-line = Se eu der uma peça, desconfie.
level-6-name = Lobo
level-6-face = 🐺
level-6-line = Minhas peças caçam em bando.
level-7-name = Coruja
level-7-face = 🦉
level-7-line = Vi esse lance chegando há cinco lances.
level-8-name = Damka
level-8-face = 👑
level-8-line = Empatar comigo já é um feito.
level-rank = { $level ->
        [1] iniciante
        [2] aprendiz
        [3] em evolução
        [4] amador
        [5] nível de clube
        [6] craque
        [7] mestre
       *[8] grande mestre
    }
bot-name = { $name } (nível { $level })
bot-on-record = Damka (nível { $level })
level-greeting = { $face } “{ $line }”
ladder-title = A escada
ladder-beaten = ✅ vencido
ladder-next = 👈 o próximo
ladder-how = Vença valendo rating, sem dica e sem voltar lance, para subir um degrau. Você pode jogar em qualquer nível.
