## The course. A child reads it, so it has short words, and never names a square.

# $aim is "give" in the games that are won by losing all your pieces.
lesson-title = { $lesson ->
        [move] Moving
        [capture] Capturing
        [must_capture] You must capture
        [chains] Chains
        [crowning] Crowning
        [king] The king
        [two_for_one] { $aim ->
            [give] Two at once
           *[take] Two for one
        }
        [breakthrough] { $aim ->
            [give] Letting a man through
           *[take] The breakthrough
        }
        [opposition] The opposition
       *[endings] Basic endings
    }
lesson-idea = { $idea ->
        [step] Your pieces are called men. { rules-step }
        [jump] To capture, jump over your opponent's piece onto the empty square behind it.
        [backward] A man never steps back, but it can capture backward.
        [forward] { rules-forward-only }
        [straight] { rules-rows-and-files }
        [safe] Your opponent captures in the same way. Look before you step!
        [must] If you can capture, you must. No other move is allowed.
        [offer] In this game you want to lose your pieces, and your opponent must capture too.
        [chain] If you can jump again after a capture, you must. It is all one move.
        [most] With several captures on offer, you must take the most.
        [crown] { rules-crown }
        [crowned-at-once] { rules-crowned-at-once }
        [crowned-at-the-end] { rules-crowned-at-the-end }
        [crowned-and-stops] { rules-crowned-and-stops }
        [flying-king] A king moves as far as it likes along a diagonal, forward or backward.
        [far-capture] A king captures from far away. If it can land where it captures again, it must.
        [short-king] A king steps one square diagonally, forward or backward.
        [near-capture] A king captures backward too.
        [safe-king] { rules-kings-are-safe }
        [king-first] { rules-king-first }
        [win] { rules-win }
        [win-by-giving] { rules-win-by-giving }
        [two-for-one] Give one man away, so that your opponent lands where you can take two.
        [two-for-three] Sometimes you give twice before you take. Give two, and take three.
        [breakthrough] A king is worth more than a man. Give men away to clear a path to the far row.
        [opposition] Hold the last man back, so that every move it has loses. This is the opposition.
        [opposition-two] With more men it is the same: leave your opponent only moves that lose.
        [king-and-men] Put your king where it guards the squares that a man must cross.
        [trap] A lone king can be trapped. Take away its safe squares, or make it capture.
        [give-two] Line your men up, so that one capture takes two.
        [give-all] Give one man to lead your opponent to the others.
        [let-through] A king takes more than a man can. Let your opponent crown, then feed the king.
        [give-opposition] Whoever gets to offer a piece first wins. Count the steps, and make it you.
        [feed-king] A king must capture from far away, so it is easy to feed.
        [give-king] A king is hard to give away. Wait on a square from which it can step in front of a man.
       *[other] { $idea }
    }
lesson-task-move = { $side ->
        [white] You play White. Make a move.
       *[black] You play Black. Make a move.
    }
lesson-task-safe = Step to where you cannot be captured.
lesson-task-take = { $count ->
        [one] Capture a piece.
       *[other] Capture { $count } pieces in one move.
    }
lesson-task-give = Make your opponent capture.
lesson-task-crown = { $moves ->
        [one] Make a king.
       *[other] Make a king in { $moves } moves.
    }
lesson-task-win = { $moves ->
        [one] Win with one move.
       *[other] Win in { $moves } moves.
    }
lesson-letters = The letter on a button is the square where the move ends.
lesson-go-on = 👍 Right! Go on.
lesson-wrong = ❌ Not that one. Try again.
lesson-jump-on = Jump the pieces one by one, to the end.
lesson-take-the-most = Another capture takes more, so you must make that one.
lesson-solved = ✅ Well done!
lesson-done = ⭐ Lesson finished!
lesson-rules-done = 🎉 You know the rules! Time for a real game.
lesson-course-done = 🏆 That was the last lesson! Puzzles and drills come next.
bad-lesson = The lessons go from 1 to { $most }. /learn goes on where you stopped.
button-lessons = 🎓 Lessons
button-lesson-next = Next ▶
button-other-game = Another game…
button-first-game = ▶ Play your first game
button-course-begin = ▶ { live-lessons-begin }
button-course-continue = ▶ { live-lessons-continue }
# After a failed drill.
button-same-position = ↩ { live-same-position }

live-lessons-begin = Start learning
live-lessons-continue = Continue
live-lessons-rules = The rules, in five minutes
live-lessons-ideas = How to win
live-lessons-finished = Finished
live-lesson-next = Next
live-lesson-how = Tap your piece, then the square that it goes to.
live-learn-rules = All the rules
live-same-position = Try again
