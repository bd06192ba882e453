## Names

language-name = English
anonymous = Anonymous
side = { $side ->
        [black] Black
       *[white] White
    }
days = { $days } { $days ->
        [one] day
       *[other] days
    }
hours = { $hours } { $hours ->
        [one] hour
       *[other] hours
    }
minutes = { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
each-move = { $time } a move

## Welcome and help

welcome-title = Damka: draughts in your chat
welcome =
    Play me, invite a friend, or learn the game from its first move.

    Add me to a group to play there. /help lists the commands.
more-menu = Find somebody to play, hold a match or a tournament, or look back on your games.
greeting-title = Welcome to Damka!
greeting-rules = A piece steps diagonally forward, and captures by jumping. If you can capture, you must. { $goal ->
        [give] You win by losing all your pieces.
       *[take] You win by taking or blocking all your opponent's pieces.
    }
greeting-learn = New to draughts? Tap Learn. The main menu is /start
learn-title = Learn: { $game }
learn = Short exercises on the board. Lessons 1 to 6 teach the rules in five minutes, and the rest how to win.
help-title = Commands
help-move = Tap a move under the board, or type it: /move c3-d4
help-move-in-group = Tap a move under the board, send it as a reply to the board, or type:
help-details = Details go in any order: /play international 5 black 5+3 casual
help =
    A clock is 5+3 (minutes, plus seconds a move) or 1d (days a move). With no clock, you lose after { days } without a move.
    /open takes a .pdn file, a game or a FEN.
command = { $name ->
        [play] Play against the bot
        [challenge] Challenge a friend
        [seek] Find an opponent
        [match] Play a match of several games
        [tournament] Hold a tournament
        [events] Coming and past events
        [say] Send your opponent a line
        [report] Report an opponent's name
        [learn] Learn to play, step by step
        [puzzle] Solve a combination
        [drill] Practise an ending
        [analyse] Analyse a position
        [comment] Comment on a move of your analysis
        [find] Find games by position, player or event
        [move] Type a move
        [board] Show the board again
        [hint] Get a hint
        [undo] Take a move back
        [draw] Offer a draw
        [resign] Resign the game
        [games] Your games
        [review] Review the last game
        [replay] The game as an animation
        [pdn] The game as a PDN file
        [open] Open a PDN game or a FEN position
        [stats] Your ratings and record
        [insights] What to practise next
        [top] Leaderboards
        [join] Join a friend by their code
        [rules] The rules, with pictures
        [settings] Language, game, level and look
        [club] Group settings, for admins
        [daily] The daily puzzle, yours or the group's
        [class] Teach a class, or open yours
        [homework] Set or solve homework
        [forget] Erase your data
        [help] All commands
       *[start] Main menu
    }
button-app = 📱 Open the app
button-learn = 🎓 Learn
button-choose-game = Game and level
button-friend = 👥 With a friend
button-puzzle = 🧩 Puzzle
button-games = 📂 My games
button-stats = 📈 My stats
button-top = 🏆 Leaderboard
button-rules = 📖 Rules
button-settings = ⚙️ Settings
button-help = ❔ Help
button-play = ▶ Play
button-back = ← Back
button-more = More…
button-cancel = Cancel
button-number = #{ $number }

## How arguments may begin, in lower case. Those of every language are read in every chat.

stems-colour = { $colour ->
        [black] black
        [random] random
       *[white] white
    }
stems-no-clock = untimed none noclock
stems-casual = casual unrated
stems-rated = rated rating
# Before one of the last, they mean a casual game.
words-without = no not without
words-days = d day days
words-minutes = m min mins minute minutes
# They may stand between the squares of a typed move: “from 32 to 28”.
words-move = from to takes
words-resign = resign, i resign, i give up
words-draw = draw
# A whole message, between commas.
words-help = help, help me, help please, please help, commands, rules, instructions
# Anywhere in a short message.
words-how-to-play = how do i play, how do you play, how to play, how can i play, how do i move, how to move, how do i start, how does this work, how does it work, what do i do, what are the rules, what can you do, i need help
# At the start of a message.
words-courtesy = hi, hello, hey, good morning, good evening, good luck, have fun, gl, hf, glhf, gg, good game, well played, thanks, thank you
# Other names for a command, between commas.
command-names = { $name ->
        [undo] takeback
        [learn] lessons, lesson
        [drill] drills
        [analyse] analysis
        [puzzle] puzzles
       *[other] { $name }
    }
words-filler = draughts level fen as at with a move clock 8x8 8×8
argument-unused = /{ $command } has no use for “{ $word }”. Send it without that.
argument-twice = “{ $word }” contradicts an earlier word. Give one of the two.
bad-difficulty = A puzzle's difficulty is a rating from { $least } to { $most }, such as /{ $command } 1200
set-position-is-unrated = A game from a set position is never rated. Send it without “{ $word }”.
bad-level = The levels go from 1 to 8.
bad-clock = A clock is 5+3 (1 to { $minutes } minutes, plus up to { $seconds } seconds a move) or 1d (up to { $days } days a move).

## Settings

settings-title = Settings · { $name }
setting = { $setting ->
        [variant] Game
        [level] Bot level
        [colour] My colour
        [clock] Clock
        [theme] Board
        [keyboard] Keyboard
        [group] Group language
       *[language] Language
    }
language-auto = As in my app
colour-first = First to move
colour-random = Random
keyboard = { $keyboard ->
        [arrows] Arrows
        [grid] Grid (8×8 only)
       *[moves] List of moves
    }
no-clock = No clock
mode-rated = Rated
mode-casual = Casual
button-make-rated = Make it rated
button-make-casual = Make it casual
theme = { $theme ->
        [meadow] Meadow
        [contrast] High contrast
       *[wood] Wood
    }

## Privacy

button-forget = Erase my data
button-forget-yes = Yes, erase
forget-title = Erase your data?
forget-question =
    These will be gone for good: your name, settings and ratings; your games against me; your lessons, puzzles, drills and homework, set or solved; the classes that you teach; your insights, analyses and uploaded files; the lines that you have sent; your own mutes and blocks; and your sign-ins to the live board.

    You will resign your running games, and leave your challenges, seeks and tournaments. Your opponents keep their games, against an anonymous player.

    If you have been muted, blocked, reported, barred or banned, I keep a keyed hash of your account, so that this still holds if you come back. A report about you keeps your name and words for 90 days.
forget-cancelled = Nothing was erased.
forgotten = Your data has been erased.

## Refusals

not-understood = I didn't get that. Type a move such as c3-d4, start a game with /play, or see /help.
courtesy = 🙂 The same to you! I'm better at draughts than at talk: /play starts a game, and /help tells the rest.
dead-button = That button no longer works.
not-your-menu = This menu is someone else's. Open your own from /start.
crowd = You are writing as the group or a channel, so I can't tell who is playing. Write as yourself to play.
too-fast = Too fast. Wait a few seconds.
too-many-games = You have { $most } games running, which is the limit. Finish one first: /games
opponent-too-many-games = Your opponent has too many games running.
too-many-challenges = You have { $most } open challenges, which is the limit. Cancel one, or wait for an answer.
too-many-jobs = The limit is { $most } hints, reviews, replays and files an hour. Try again in a minute.
jobs-waiting = I'm still working on your earlier requests.
chat-busy = This chat is waiting for many of my messages. Try again in a minute.
replays-busy = Many people are waiting for replays. Try again in a couple of minutes.
try-again = I can't save anything right now, so nothing has changed. Try again in a moment.
fault = Something went wrong on my side, and nothing has changed.
job-failed = I couldn't finish that. Please try again.
