## Восемь уровней бота. У каждого есть имя, лицо и фраза о себе.

level-1-name = Цыплёнок
level-1-face = 🐣
level-1-line = Я только вчера выучил ходы.
level-2-name = Заяц
level-2-face = 🐰
level-2-line = Сначала прыгаю, потом смотрю.
level-3-name = Ёжик
level-3-face = 🦔
level-3-line = Оставите шашку без присмотра — унесу.
level-4-name = Кот
level-4-face = 🐱
level-4-line = Это только кажется, что я сплю.
level-5-name = Лиса
level-5-face = 🦊
level-5-line = Если я отдаю шашку, подумайте зачем.
level-6-name = Волк
level-6-face = 🐺
level-6-line = Мои шашки охотятся стаей.
level-7-name = Сова
level-7-face = 🦉
level-7-line = Этот ход я видела ещё пять ходов назад.
level-8-name = Дамка
level-8-face = 👑
level-8-line = Ничьей со мной можно гордиться.

level-rank = { $level ->
        [1] первые шаги
        [2] новичок
        [3] любитель
        [4] знаток
        [5] разрядник
        [6] кандидат
        [7] мастер
       *[8] гроссмейстер
    }
bot-name = { $name } (ур. { $level })
# В файле PDN, который читают и те, кто с персонажами не знаком.
bot-on-record = Дамка (ур. { $level })
level-greeting = { $face } «{ $line }»

ladder-title = Лестница соперников
ladder-beaten = ✅ пройден
ladder-next = 👈 ваш черёд
ladder-how = Победа в партии на рейтинг, без подсказок и возвратов хода, поднимает на ступень. Играть можно с любым уровнем.
