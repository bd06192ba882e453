level-1-name = Poussin
level-1-face = 🐣
level-1-line = J’ai appris à jouer hier.
level-2-name = Lapin
level-2-face = 🐰
level-2-line = Je saute d’abord, je regarde après.
level-3-name = Hérisson
level-3-face = 🦔
level-3-line = Laissez traîner un pion, et je l’emporte.
level-4-name = Matou
level-4-face = 🐱
level-4-line = Je ne dors que d’un œil.
level-5-name = Renard
level-5-face = 🦊
level-5-line = Si je vous offre un pion, demandez-vous pourquoi.
level-6-name = Loup
level-6-face = 🐺
level-6-line = Mes pions chassent en meute.
level-7-name = Hibou
level-7-face = 🦉
level-7-line = J’ai vu venir ce coup il y a cinq coups.
level-8-name = Damka
level-8-face = 👑
level-8-line = Une nulle est déjà un exploit.

level-rank = { $level ->
        [1] débutant
        [2] novice
        [3] apprenti
        [4] amateur
        [5] joueur de club
        [6] expert
        [7] maître
       *[8] grand maître
    }
bot-name = { $name } (niveau { $level })
bot-on-record = Damka (niveau { $level })
level-greeting = { $face } « { $line } »

ladder-title = L’échelle
ladder-beaten = ✅ battu
ladder-next = 👈 le prochain
ladder-how = Un gain en partie classée, sans indice ni coup repris, vaut un échelon. Tous les niveaux sont ouverts.
