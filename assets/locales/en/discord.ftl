## What only the Discord adapter says

# Lower case, with no spaces.
discord-option-name = { $option }
discord-option = { $option ->
        [board] Which leaderboard, or whether to be on that of all chats
        [settings] Such as: ru international 10+5 utc+3, or: games
        [when] A time such as 18:30 utc+3, or: off
        [class] A class's code, a clock such as 10+5, or a time zone
        [puzzles] Such as: 1400 8 "Shots" friday, or: file 21-40, lessons 1-3, FENs, a code
        [theme] What the puzzle is about
        [kind] Your daily puzzle, a timed run, or your mistakes
        [difficulty] A rating from 500 to 3000; leave it out for one near your own
        [variant] Which draughts
        [level] How strongly the bot plays
        [colour] Your colour
        [time] 5+3 (minutes, plus seconds a move), 1d (days a move) or none
        [position] A FEN position to start from
        [opponent] Whom to challenge; leave it out to let anyone accept
        [move] Such as c3-d4 or 32-28
        [code] The code from your friend's challenge
        [format] Who plays whom
        [length] A Swiss's rounds, or an arena's minutes
        [start] When it begins, such as 19:30, friday 19:30 or 14 march 7pm
        [name] What it is called
        [season] The name of the season in which it counts
        [repeat] Hold it again every week
        [manage] Manage a tournament that is open or running
        [games] How many games
        [message] Up to 200 characters
        [mode] Whether the result changes ratings
        [opening] Begin from an opening drawn by lot
        [analysis] A FEN position, the code of an analysis, or: list
        [lesson] Its number, from 1 to 10; leave it out to go on where you stopped
        [drill] Its number in the list; leave it out to see the list
        [comment] Your note on the move, or - to remove it
        [words] The first moves, a FEN, a player or an event
        [file] A .pdn file
       *[text] A PDN game or a FEN position
    }
discord-help =
    Tap a move under the board, or type it: /move move:c3-d4
    Pick the options that you want: /play variant:International colour:Black time:5+3
discord-done = Done.
discord-slow = This is slow to save, and isn't confirmed yet. One moment…
discord-unknown = I don't know that command. See /help.
discord-permissions-missing = I lack permissions to play here: { $names }. Ask a server admin to grant them, or send me a direct message.
discord-permission = { $permission ->
        [view] View Channel
        [send] Send Messages
        [threads] Send Messages in Threads
       *[attach] Attach Files
    }
