## Insights: what a person's games say of their play.

live-insights-title = Insights
live-insights-next = Practise next
button-insights = 💡 Insights
button-insights-again = 🔄 Look again
insights-title = Insights: { $name }
insights-too-few = It is too early to say. Insights need { $fewest } finished games of one kind of draughts, and you have { $games }.
# $game is a kind of draughts.
insights-basis = { $game }: your last { $games ->
        [one] { $games } game.
       *[other] { $games } games.
    }
insights-waiting = { $games ->
        [one] { $games } game is still to be reviewed.
       *[other] { $games } games are still to be reviewed.
    }
insights-advice = { $kind ->
        [speed] The clock costs you games. Practise finding a move quickly.
        [endings] You go wrong most often in the endgame.
        [theme] You often overlook combinations with this theme: { $theme }.
       *[combinations] Your mistakes are of no one kind. Keep your eye in with puzzles.
    }
button-insights-advice = { $kind ->
        [speed] Start a three-minute run
        [endings] Practise endings
        [theme] Puzzles: { $theme }
       *[combinations] Solve a puzzle
    }
insights-by-phase = Mistakes by phase
insights-by-theme = Combinations missed or allowed
insights-by-clock = Mistakes and the clock
insights-by-colour = Score by colour
insights-by-opening = Score by first move
insights-by-variant = Score by game
insights-percent = { $percent }%
# So many mistakes among so many moves.
insights-of-moves = { $mistakes } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
insights-phase = { $phase ->
       *[opening] Opening
        [middlegame] Middlegame
        [endgame] Endgame
    }
# $first is a game's first move.
insights-own-opening = With { $first }
insights-met-opening = Against { $first }
insights-calm = With time to think
insights-hurried = In time trouble
insights-lost-on-time = Games lost on time
