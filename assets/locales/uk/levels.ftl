level-1-name = Курча
level-1-face = 🐣
level-1-line = Я тільки вчора вивчило ходи.
level-2-name = Зайчик
level-2-face = 🐰
level-2-line = Спершу стрибаю, а потім дивлюся.
level-3-name = Їжачок
level-3-face = 🦔
level-3-line = Лишите шашку без нагляду — поцуплю.
level-4-name = Кіт
level-4-face = 🐱
level-4-line = Це лише здається, що я сплю.
level-5-name = Лисиця
level-5-face = 🦊
level-5-line = Якщо я віддаю шашку, подумайте навіщо.
level-6-name = Вовк
level-6-face = 🐺
level-6-line = Мої шашки полюють зграєю.
level-7-name = Сова
level-7-face = 🦉
level-7-line = Цей хід я бачила ще п’ять ходів тому.
level-8-name = Дамка
level-8-face = 👑
level-8-line = Нічиєю зі мною можна пишатися.

level-rank = { $level ->
        [1] перші кроки
        [2] новачок
        [3] учень
        [4] аматор
        [5] розрядник
        [6] кандидат
        [7] майстер
       *[8] гросмейстер
    }
bot-name = { $name } (рівень { $level })
bot-on-record = Дамка (рівень { $level })
level-greeting = { $face } «{ $line }»

ladder-title = Драбина суперників
ladder-beaten = ✅ здолано
ladder-next = 👈 на черзі
ladder-how = Рейтингова перемога без підказок і повернення ходів підіймає на щабель. Грати можна з будь-яким рівнем.
