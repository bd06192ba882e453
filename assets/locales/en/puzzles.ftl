## Solving

puzzle-title-again = A puzzle to repeat
puzzle-title-own = From your game
puzzle-task-own = Find the combination.
puzzle-own-missed = You had this chance, and missed it.
puzzle-own-allowed = You gave your opponent this chance. Play it for them.
puzzle-hint-piece = Look at the piece on { $square }.
puzzle-hint-move = 💡 Play { $advice }.
puzzle-missed = ❌ Missed.
puzzle-solved-otherwise = ✅ Solved: that wins too
puzzle-intended = The puzzle's own solution: { $moves }
puzzle-returns = { $days ->
        [1] 🔁 It comes back tomorrow.
       *[other] 🔁 It comes back in { $days } days.
    }
puzzle-has-no-hints = A race, a run and homework have no hints. For a hint in a game, open it first: /games
puzzle-not-over = Finish the puzzle first, or see its answer.
puzzle-is-private = That is for you alone. Ask for it in our private chat.
puzzle-none-of-theme = This game has no puzzles on that theme.
puzzle-met-again = No new puzzles of this kind are left, so this one comes again.
puzzle-nothing-to-repeat = Nothing is due. Puzzles that you miss come back here, and so do combinations from your reviewed games.
button-puzzle-hint = 💡 Hint
button-puzzle-move = 💡 The move
button-puzzle-skip = ⏭ Skip
button-puzzle-game = 📂 The game
# Opens the page with themes, the daily puzzle and the run.
button-puzzle-menu = ☰ Themes and more

## Choosing

# Words typed after /puzzle. Lower case, with spaces between those that mean the same.
keyword-puzzle = { $keyword ->
        [daily] daily today
        [run] run rush storm
        [mine] mine my repeat mistakes
        [menu] menu
        [themes] themes theme
        [remind] remind reminder
        [easy] easy
        [medium] medium
       *[hard] hard
    }
puzzle-themes-how = Choose how hard, and then a theme.
puzzle-due = 🔁 Puzzles to repeat: { $count }
button-puzzle-themes = 🏷 By theme
button-puzzle-daily = 🔥 Daily puzzle
button-puzzle-run = ⏱ Three-minute run
button-puzzle-due = 🔁 Repeat ({ $count })
live-puzzles-theme = Theme
live-puzzles-any-theme = Any theme
live-puzzles-repeat = Your mistakes
live-puzzles-repeat-detail = Missed puzzles, and combinations from your games

## A person's daily puzzle

live-puzzles-daily = Your daily puzzle
live-puzzles-remind = Remind me each day in the chat
live-puzzles-remind-at = Time of the reminder
streak = 🔥 { $days } { $days ->
        [one] day
       *[other] days
    } in a row. Your best is { $best }.
streak-none = 🔥 Solve the daily puzzle each day to build a streak.
streak-done = Today's is solved. The next comes in { $wait }.
streak-earlier-day = 📅 This is an earlier day's puzzle. Only today's adds to your streak.
streak-already-set = Today's puzzle has already been set, in another game.
streak-reminder-on = 🔔 I remind you at { $time } ({ $zone }) on days when it is still unsolved.
streak-reminder-off = 🔕 I send no reminders.
streak-reminder-how = To choose the time and your time zone: /daily 9:00 Europe/Berlin
button-streak-remind = 🔔 Remind me daily at this time
button-streak-no-reminders = 🔕 No reminders

## The three-minute run

live-puzzles-run = Three-minute run
live-puzzles-skip = Skip
live-puzzles-run-again = Run again
live-puzzles-show-again = Show again
live-puzzles-try-again = Try again
run-rules = Solve as many as you can. The run ends early at miss number { $misses }.
run-standing = Solved: { $score } · Missed: { $misses } of { $most }
run-time-left = ⏱ Time left: { $time }
run-over = 🏁 The run is over. Solved: { $score }
run-record = 🏆 That is your new best.
run-best = Your best run: { $best }
