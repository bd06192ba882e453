## Classes

live-classes = Classes
button-classes = 🎓 Classes
live-class-none = No classes yet. A pupil joins by the coach's link.
live-class-about = A class keeps your pupils together: their homework, their week's work and their games.
class-how =
    { live-class-about }

    To name a new one: /class "Juniors" Europe/Berlin
class-usage = Put a new class's name in quotes, as in /class "Juniors" english 10+5 Europe/Berlin. Or give the code of a class.
live-class-new = New class
live-class-create = Create
live-class-name = Name
# The name of a class that was given none.
class-numbered = Class { $number }
live-class-you-teach = You are the coach
class-coach = Coach: { $coach }
class-headcount = Pupils: { $pupils } · here now: { $present }
invites-to-a-class = { $host } invites you to a class
class-notice = The coach sees your name, whether you are here, your homework with its wrong moves, and your class games. Your other lessons and puzzles are counted for the coach only if you choose to share them. You can leave at any time.
button-class-join = Join the class
button-class-open = Open the class
class-joined = You are in the class. Its homework and games come to our private chat.
live-class-invite = Invite
# A pupil says that they are at the lesson.
live-class-here = I'm here
live-class-about-here = While you are here, the coach can pair you for a game. It turns off after two hours.
class-you-are-here = The coach can pair you for a game in the next { $hours } { $hours ->
        [one] hour
       *[other] hours
    }.
live-class-share = Share my other lessons and puzzles
live-class-leave = Leave the class
live-class-really-leave = Leave the class? The coach will no longer see your work.
class-left = You have left the class.
live-class-no-homework = No homework yet.

## The roster

# The list of pupils, with each one's work.
live-class-roster = Roster
live-class-no-pupils = No pupils yet. Send them the class's link.
class-week = { $monday } – { $sunday }
live-class-earlier = Earlier week
live-class-later = Later week
live-class-legend = 📝 homework done · 📖 lessons · 🧩 puzzles solved at the first try · ⚔️ class games · 🟢 here now
class-work-homework = 📝 Homework done: { $done } of { $of }
class-work-lessons = 📖 Lessons finished: { $count }
class-work-games = ⚔️ Class games: won { $won }, drawn { $drawn }, lost { $lost }
class-work-puzzles = 🧩 Puzzles solved at the first try: { $done } of { $of }
class-work-shared = This includes the practice that the pupil shares.
class-work-not-shared = Only work for this class is counted.
live-class-present = Here now
live-class-remove = Remove
live-class-really-remove = Remove this pupil? To keep them from joining again, turn off new pupils in the settings.

## A class's games

live-class-pair = Pair everyone here
live-class-boards = Boards
live-class-no-games = No games yet. Pupils tap “I'm here”, and then you pair them.
class-waiting = Here, with no game: { $names }
class-watch-in-the-app = To watch all the boards at once, open Classes in the app.
class-nobody-to-pair = No two pupils are here and free. They tap “I'm here”, or you mark them in the roster.

## A class's settings and refusals

live-class-settings = Settings
live-class-zone = Time zone
live-class-is-open = New pupils can join
class-settings-how = To change the name or the time zone, send:
class-settings-example = "Juniors" Europe/Berlin
live-class-really-delete = Delete the class, with its homework and marks?
class-gone = That class is gone, or you are not in it.
class-only-coach = Only the class's coach can do that.
class-not-a-pupil = That is only for pupils who have joined the class.
class-joins-own = You are this class's coach.
class-closed = This class takes no new pupils. Ask its coach.
class-full = A class has at most { $most } pupils.
class-too-many = You can be in at most { $most } classes. Leave or delete one first.
class-bad-name = A name has from 1 to { $most } characters.
class-bad-zone = Give a time zone such as Europe/Berlin.
class-slow-clock = A class plays on a clock in minutes, such as 10+5.

## Setting homework

live-homework-set = Set homework
live-homework-made-of = Made of
live-homework-puzzles = Puzzles
live-homework-lessons = Lessons
live-homework-drills = Drills
# A PDN file of positions.
live-homework-book = Book
live-homework-no-books = Send the bot a PDN file in a private chat, and it appears here.
live-homework-whole-book = The whole book
live-homework-files-game = The file's own game
live-homework-theme = Theme
live-homework-any-theme = Any theme
live-homework-how-many = How many
# The first and the last number of a part.
live-homework-from = From
live-homework-to = To
button-homework-from = From { $number }
button-homework-to = To { $number }
homework-part = Positions { $first } to { $last }, of the { $of } in your last file
live-homework-name = Name (optional)
live-homework-last-day = Last day (optional)
button-homework-on = Next: the deadline
homework-choose-deadline = Choose how long they have, and it is set.
homework-no-deadline = No deadline
live-homework-solving = The engine is checking your positions. The homework is set when it has finished, even if you leave this page.
live-homework-edit = Change
homework-edit-how = The buttons count a new deadline from today. To give it a name or a day, send:
homework-edit-example = "First shots" friday
live-homework-really-delete = Delete this homework with its marks?
homework-deleted = The homework is deleted.
homework-bad-deadline = The last day can be from today until { $days } days after the homework was set.
homework-bad-date = Give the last day as a date, such as 2027-03-01.
homework-no-such-part = Choose numbers from 1 to { $last }, the lower first.
homework-part-too-large = One homework takes up to { $most } positions. Choose a part, as in /homework file 1-100
homework-nothing-usable = Nothing was set: none of these positions has a solution that I can use.
homework-few-puzzles = Puzzles of that theme in this game: { $count }. Ask for fewer, or choose another theme.

## Homework and its results

# The name of homework that was given none.
homework-numbered = Homework { $number }
homework-lessons = { $count } { $count ->
        [one] lesson
       *[other] lessons
    }
homework-drills = { $count } { $count ->
        [one] drill
       *[other] drills
    }
homework-due = Last day: { $date } ({ $zone })
homework-left-out = Left out, as unreadable or with no usable solution ({ $count }): { $numbers }
# How many of a book's positions are games against the bot, not puzzles.
homework-played-out = Played out against the bot, for want of a single solution ({ $count }).
homework-disproved = The endgame tables disprove the file's result, and theirs is used ({ $count }): { $numbers }
homework-goal = { $goal ->
        [draw] Play and draw.
       *[win] Play and win.
    }
live-homework-play-how = These positions are played out against the bot. Reach each one's goal with no hint.
homework-no-position-left = You have played out every position of this homework.
homework-for-the-class = Every pupil of the class has it now.
homework-tasks-how = Finish each lesson, and pass each drill once with no hint.
homework-finishers = Finished: { $count } of { $of }
homework-not-begun = — not begun
homework-legend-coach = ✗ first wrong move · ⏰ late
live-homework-most-missed = Most missed
homework-missed = { $item }: missed by { $missed } of { $tried }
homework-tried = Tried: { $moves }
homework-solution = Solution: { $moves }
# The headings of the CSV file.
homework-column = { $column ->
        [pupil] Pupil
        [solved] Solved
        [of] Out of
       *[late] Late
    }
homework-column-wrong-move = { $item }: wrong move
