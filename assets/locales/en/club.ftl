## Games and ratings

no-games-yet = No games yet. Start one with /play.
games-title = Games · { $name }
games-state = { $state ->
        [waiting] ⏳ Their move
        [paused] ⏸ Paused
        [won] 🏆 Won
        [lost] ❌ Lost
        [drawn] 🤝 Drawn
       *[turn] ▶️ Your move
    }
games-move = move { $number }
stats-unrated = unrated { $record }
only-your-own = That shows only your own games. Other players are in /top.
stats-title = Stats · { $name }
stats-practice = { $variant }, practice
stats-puzzles = 🧩 { $variant } puzzles: { $rating }
stats-provisional = ? marks a rating that has not settled yet.
stats-opponents = Wins, draws and losses by opponent
stats-suggestion = In { $game }, level { $level } should suit you.
top-title = Best in this chat · { $game }
top-unsettled = No place yet
top-empty = Nobody here has a place yet.

## Puzzles

puzzle-title = Puzzle, rated { $rating }
puzzle-task = { side } to play and win
puzzle-right = ✅ Right. Keep going.
puzzle-wrong = That's not it. Try again, or see the answer.
puzzle-wrong-in-group = That's not it. The others may try now.
puzzle-one-try = You have had your try at this puzzle.
puzzle-claimed = Someone else found the first move and has a minute for the next.
puzzle-answer-later = The others may still be thinking. The answer opens in { $time }.
puzzle-over = This puzzle is finished. For another: /puzzle
puzzle-race = One try each. The first to solve it wins.
puzzle-solved = ✅ Solved
puzzle-won = 🏆 Solved by { $name }
puzzle-answer = The answer
puzzle-rating = Puzzle rating: { $rating }
button-answer = 👁 Answer
button-next-puzzle = 🧩 Next puzzle
