## The themes of puzzles.

# A label on a button, and in a list.
theme-name = { $theme ->
       *[sacrifice] Sacrifice
        [breakthrough] Breakthrough
        [endgame] Endgame
        [quiet] Quiet move
        [fork] Fork
        [kingtrap] King trap
        [majority] Majority rule
        [turkish] Turkish strike
        [roundtrip] Round trip
        [opposition] Opposition
    }
# The words that ask for a theme after /puzzle: lowercase, and separated by spaces. Give each word
# of the theme's name. No word may stand under two themes.
theme-words = { $theme ->
       *[sacrifice] sacrifice sacrifices
        [breakthrough] breakthrough breakthroughs
        [endgame] endgame endgames ending
        [quiet] quiet move
        [fork] fork forks
        [kingtrap] king trap
        [majority] majority rule
        [turkish] turkish strike
        [roundtrip] round trip
        [opposition] opposition
    }
