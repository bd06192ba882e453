## Puzzles

live-puzzles-title = Puzzles
live-puzzles-rating = Your puzzle rating
live-puzzles-none = Find the winning combination. Your first puzzle gives you a rating.
live-puzzles-solve = Solve a puzzle
live-puzzles-difficulty = Difficulty
live-puzzles-fitting = My level
live-puzzles-easy = Easy
live-puzzles-medium = Medium
live-puzzles-hard = Hard

## Drills

live-drills-title = Endgame drills
live-drills-next = Next
live-drills-learnt = Learnt
live-drills-none = This game has no drills.
app-drill-record = Passed { $passed } of { $tried }

## The rules

live-learn-title = How to play
live-learn-example = Example
live-learn-practise = Now try it
live-learn-play = Your first game
live-learn-play-detail = Against the easiest level, with no clock
live-learn-puzzles-detail = Find the winning combination
live-learn-drills-detail = Win or hold against perfect play
