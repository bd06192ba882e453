## Puzzles

live-puzzles-title = Задачи
live-puzzles-rating = Рейтинг в задачах
live-puzzles-none = Найдите выигрывающую комбинацию. После первой задачи появится рейтинг.
live-puzzles-solve = Решить задачу
live-puzzles-difficulty = Сложность
live-puzzles-fitting = По силам
live-puzzles-easy = Лёгкие
live-puzzles-medium = Средние
live-puzzles-hard = Трудные

## Drills

live-drills-title = Окончания
live-drills-next = Дальше
live-drills-learnt = Освоено
live-drills-none = Для этой игры тренировок нет.
app-drill-record = Удалось { $passed } из { $tried }

## The rules

live-learn-title = Как играть
live-learn-example = Пример
live-learn-practise = Теперь попробуйте
live-learn-play = Первая партия
live-learn-play-detail = С самым лёгким уровнем, без часов
live-learn-puzzles-detail = Найдите выигрывающую комбинацию
live-learn-drills-detail = Выиграйте или устойте против точной игры
