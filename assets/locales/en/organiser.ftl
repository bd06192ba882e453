## Words that commands read, in lower case. Those of every language are read in every chat.

keyword = { $keyword ->
        [all] all global
        [bar] bar bars unbar
        [drills] drills drill
        [file] file book
        [lessons] lessons lesson
        [enter] enter add
        [off] off stop
       *[other] { $keyword }
    }
words-hours = h hr hrs hour hours
words-am = am
words-pm = pm
# After this word, a bare number is a time of day.
words-at = at
unknown-word = I don't know “{ $word }”. { $command ->
        [tournament] The formats are swiss, round-robin, arena and team. A name stands in quotes. For example: /tournament arena english 3+2 45 min "Club night" friday 19:30 weekly
        [club] /club alone shows every setting. Or, for example: /club en international 10+5 Europe/Berlin
        [daily] For example: /daily 18:30 Europe/Berlin english 1400. To stop: /daily off
       *[other] The games are russian, english, international, brazilian, pool, italian, spanish, czech, giveaway, antidraughts and frisian. For example: /{ $command } english{ $command ->
            [play] {" "}4 black 5+3
            [challenge] {" "}black 5+3
            [match] {" "}5+3 4
            [seek] {" "}5+3
            [puzzle] {" "}1400
           *[other] {""}
        }
    }
bad-time = “{ $word }” is not a time of day. Write it as 19:30, 19.30 or 7:30pm.
bad-zone = I don't know the time zone “{ $word }”. Write a name such as Europe/Berlin, or an offset such as utc+3.

## Who may do what

only-in-groups = That is for a group's admins. Add me to your group, and send it there.
only-admins = Only the admins here can do that.
only-admins-organise = Here only admins start tournaments and set homework.
role-unknown = I couldn't find out whether you are an admin here. Try again, and if it stays so, make me an admin too.
games-elsewhere = Games here have a place of their own: { $place }
games-not-here = Games here have a place of their own. Ask an admin where.

## Leaderboards

top-title-server = Best on this server · { $game }
top-title-all = Best in all chats · { $game }
top-rule = A place takes a settled rating, earned against at least { $opponents } people and not mostly against one. Games against the bot do not count.
top-opt-in = Only those who have asked are listed.
top-joined = Your name and rating may now appear on the leaderboard of all chats. To undo that: /top leave
top-left = You are not on the leaderboard of all chats.
button-top-all = 🌍 All chats
button-top-join = List me
button-top-leave = Don't list me

## The club

club-title = Club settings
club-setting = { $setting ->
        [variant] Game
        [clock] Clock
        [zone] Time zone
        [place] Place for games
        [organisers] Tournaments
        [threads] Threads
       *[language] Language
    }
club-about = { $setting ->
        [variant] The game that is played here when a command names none.
        [clock] The clock that is used here when a command names none. For any other, type it: /club 7+2
        [zone] By this zone it is now { $time }. Tap yours, or type it: /club Asia/Tokyo or /club utc+3. A named zone follows summer time.
        [place] Games can be kept to one topic or channel. Open /club there, and choose “Only here”.
        [organisers] Who may start tournaments and set homework.
        [threads] Each game can get a thread of its own, which keeps the channel clear.
       *[language] Once it is chosen here, only admins can change it.
    }
club-choice = { $choice ->
        [here] Only here
        [anywhere] Anywhere
        [admins] Admins only
        [anyone] Anyone
        [threads] One for each game
        [nothreads] None
       *[own] Each player's own
    }
club-main-chat = the main chat
threads-only-on-discord = A thread for each game is only for Discord servers.
threads-not-allowed = I can't open threads here. Try in a text channel where I have the permissions Create Public Threads and Send Messages in Threads.
game-in-thread = The board is below.
club-games-title = The club's games
club-game-running = being played
club-no-finished-games = No game has been finished yet in a place that the whole club can see.
file-part = Part { $number } of { $count }
file-no-finished-games = There is no finished game to put in this file yet.
button-club = 🛠 Club settings
button-club-games = 📂 The club's games
button-club-pdn = 📄 All as PDN

## The daily puzzle

daily-title = Puzzle of the day
daily-on = Every day at { $time } ({ $zone }). The next is in { $wait }.
daily-off = It is off. Times are in { $zone }.
daily-kind = { $game }, rated about { $rating }
daily-how = Tap a time, or type one: /daily 9:30. The puzzle comes where its time was chosen.
difficulty = { $rating ->
        [900] Easy
        [1700] Hard
       *[other] Medium
    }
button-daily = 📅 Daily puzzle
button-daily-off = Turn off

## Homework

homework-title = Homework
homework-how =
    Pupils solve it in private, and whoever set it sees who solved what.

    A button sets { $count } puzzles in { $game }. For a theme, lessons, drills or a deadline, tap “More…”.
    For your own positions, put their FENs after /homework, or send me a PDN file in private and then tap “From my last file”.
homework-usage = Give a game, a difficulty from 500 to 3000, a theme and a number of puzzles, as in /homework english 1400 8. Or give FENs, or a part such as “file 21-40”, “lessons 1-3” or “drills 2”. A name in quotes, a last day and a class's code may be added.
homework-size = Homework has from 1 to { $most } puzzles.
homework-no-file = Send me a PDN file first. In a private chat, your pupils won't see the solutions.
homework-unreadable = Position { $number }: { $cause }
homework-broken = Position { $number } of your file can't be read. The file's list says why.
homework-too-long = The solution of position { $number } is longer than { $most } moves. A puzzle begins from a set position, with a FEN tag.
homework-unsolvable = In position { $number } I find no single winning move, so nothing was set. Leave it out, or give its solution in a PDN file.
homework-solving = Solving your positions…
homework-count = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
homework-from = Homework from { $coach }
homework-invitation = Solve it in a private chat with me. Whoever set it will see your name, marks and wrong moves.
homework-to-a-group = To post it in a group, send there:
homework-write-to-me = I can't write to you first. Open a private chat with me and send: /join { $code }
homework-sent = It is in our private chat.
homework-gone = That homework is no longer open.
homework-not-yours = Only whoever set the homework sees its results.
homework-puzzle = Homework, { $number } of { $of }
homework-results = Homework results
homework-nobody-yet = Nobody has begun yet.
homework-legend = ✅ solved · ☑️ solved after a mistake · ❌ saw the answer · ⬜ not yet
homework-done = Homework finished
button-homework = 📝 Homework
button-homework-file = From my last file
button-homework-solve = ✏️ Solve
button-homework-results = 📋 Results
button-homework-next = ▶ Continue
button-refresh = 🔄 Refresh
