## The bot's eight levels. Each has a name, a face, and a line that it says of itself.

level-1-name = Chick
level-1-face = 🐣
level-1-line = I only learned the moves yesterday.
level-2-name = Bunny
level-2-face = 🐰
level-2-line = I jump first and look afterwards.
level-3-name = Hedgehog
level-3-face = 🦔
level-3-line = Leave a piece lying about and I'll carry it off.
level-4-name = Cat
level-4-face = 🐱
level-4-line = I only look as if I'm asleep.
level-5-name = Fox
level-5-face = 🦊
level-5-line = If I give you a piece, ask yourself why.
level-6-name = Wolf
level-6-face = 🐺
level-6-line = My pieces hunt as a pack.
level-7-name = Owl
level-7-face = 🦉
level-7-line = I saw that move coming five moves ago.
level-8-name = Damka
level-8-face = 👑
level-8-line = Be proud of a draw.

level-rank = { $level ->
        [1] beginner
        [2] novice
        [3] improver
        [4] amateur
        [5] club player
        [6] expert
        [7] master
       *[8] grandmaster
    }
bot-name = { $name } (level { $level })
# In a PDN file, which is read by people who have never met the characters.
bot-on-record = Damka (level { $level })
level-greeting = { $face } “{ $line }”

ladder-title = The ladder
ladder-beaten = ✅ beaten
ladder-next = 👈 your next
ladder-how = A rated win, with no hint or take-back, climbs a step. You may play any level.
