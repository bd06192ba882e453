## The analysis board

analysis-title = 🔬 Analysis
analysis-thinking = Thinking…
analysis-closed = 🔒 No engine here: this position is too close to a running game.
analysis-closed-live = 🔒 No engine until your live game has ended.
analysis-at-the-start = The board is at the start, before any move.
analysis-too-large = An analysis holds up to { $kilobytes } kB of moves and comments.
analysis-deleted = The analysis is deleted.
analysis-share = Send this in a group, or to a friend. Whoever opens it or taps its board gets their own copy.
analyses-title = Analyses · { $name }
no-analyses = None yet.
too-many-analyses = You keep { $most } analyses, which is the limit. Delete one: /analyse list
variation = variation
score-won = wins
exact-draw = The tables say: draw.
exact-win = { side } wins in { $moves }.
draw-rule-first = ⚠️ A draw rule comes before that win. { $result }
comment-how = To comment on the move on your analysis board, send /comment and your text. “/comment -” removes it.
comment-too-long = A comment may have up to { $most } characters.
really-delete = { $what ->
        [all] Delete this whole analysis?
       *[line] Delete this move and all that follows it?
    }
button-analyse = 🔬 Analyse
button-analyses = 📚 My analyses
button-menu = ☰ Menu
button-promote = ⬆ Make main
button-delete = 🗑 Delete
button-delete-yes = 🗑 Yes, delete
button-comment = 💬 Comment
button-flip = 🔄 Flip
button-share = 📤 Share

## Drills

drills-title = 🎯 Endgame drills · { $game }
drills-how = I defend perfectly, and stop you at your first slip. Pass one { $passes } times to learn it.
bad-drill = The drills go from 1 to { $most }. The list is in /drill.
no-tables = I don't have the endgame tables for that drill. If I have only just been set up, or this game is new here, try again in a few minutes.
no-offers-in-drill = A drill has no draw offers or take-backs. Play it out, or start another.
drill-task = { $goal ->
        [draw] Hold the draw for { $moves } moves.
       *[win] Play and win.
    }
drill-passed = ✅ Drill passed.
drill-held = 🤝 You have held the draw.
drill-win-gone = ❌ That lets the win go: now it is a draw.
drill-now-lost = ❌ That loses.
drill-right-move = Right was { $text }.
drill-kind = { $kind ->
        [ru-opposition] Man against man
        [ru-king-two-men] King against two men
        [ru-two-two] Two men against two
        [ru-king-three-men] King against three men
        [ru-trap] Two kings trap one
        [ru-save-men] Two men hold against three
        [ru-long-diagonal] Holding the long diagonal
        [ru-four-kings] Four kings against one
        [ru-petrov] Three kings against one: Petrov's triangle
        [ru-king-two-men-king] King and two men against a king
        [en-opposition] King against king: the opposition
        [en-double-corner] Reaching the double corner
        [en-two-kings] Two kings against one
        [en-two-two] Two men against two
        [en-three-two-men] Three men against two
        [en-three-kings] Three kings against two
        [en-first-position] First Position
        [en-third-position] Third Position
        [en-payne] Payne's Draw
        [int-opposition] Man against man
        [int-king-two-men] King against two men
        [int-two-one] Two men against one
        [int-two-two] Two men against two
        [int-king-three-men] King against three men
        [int-trap] Two kings trap one
        [int-lone-king] A lone king holds against three
        [int-save-men] Two men hold against king and man
       *[int-three-kings] Three kings catch one
    }
button-drills = 🎯 Drills
button-another = 🔁 Another

## Drawn openings

stems-ballot = ballot 3-move three-move drawn
ballot = 🎲 Drawn opening
ballot-in-tournament = 🎲 Drawn openings: two games a round, which score as one
ballot-odd-match = A drawn opening is played once with each colour, so the match needs an even number of games.
drawn-opening = 🎲 Opening drawn by lot: { $moves }
button-ballot = 🎲 Ballot
