live-puzzles-title = Задачі
live-puzzles-rating = Рейтинг у задачах
live-puzzles-none = Знайдіть виграшну комбінацію. Після першої задачі з’явиться рейтинг.
live-puzzles-solve = Розв’язати задачу
live-puzzles-difficulty = Складність
live-puzzles-fitting = До снаги
live-puzzles-easy = Легкі
live-puzzles-medium = Середні
live-puzzles-hard = Важкі

live-drills-title = Закінчення
live-drills-next = Далі
live-drills-learnt = Засвоєно
live-drills-none = Для цієї гри тренувань немає.
app-drill-record = Вдалося { $passed } з { $tried }

live-learn-title = Як грати
live-learn-example = Приклад
live-learn-practise = Тепер спробуйте
live-learn-play = Перша партія
live-learn-play-detail = З найлегшим рівнем, без годинника
live-learn-puzzles-detail = Знайдіть виграшну комбінацію
live-learn-drills-detail = Виграйте або встійте проти точної гри
