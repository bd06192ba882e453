## History

live-history-title = History
live-history-none = Your finished games will be here.
live-history-none-fit = No game fits this search.
live-history-play = Start a game
live-history-search = Search by opponent
live-history-nobody = You have played nobody of that name.
live-history-anybody = Show all opponents
live-history-any-variant = Any game
live-history-result = Result
live-history-any-result = Any result
live-history-wins = Wins
live-history-draws = Draws
live-history-losses = Losses
live-history-won = Won
live-history-drawn = Drawn
live-history-lost = Lost
live-history-older = Older games
live-history-export = Download all as PDN
app-history-moves = { $count } { $count ->
        [one] move
       *[other] moves
    }

## Profile

live-profile-none = Finish a game or a puzzle, and your ratings will be here.
live-profile-people = Against people
live-profile-bot = Against the bot
live-profile-no-rating = No rating yet
live-profile-chart = Rating
live-profile-best = Highest
live-profile-unsettled = ? marks a rating that has not settled yet.
live-profile-opponents = Last opponents

## Leaderboards

live-top-title = Leaderboards
live-top-among = Among
live-top-nobody = Nobody here has a place yet.
live-top-unsettled = No place yet
live-top-list-me = List me here
live-top-opt-in = This list is open to all who use the bot, so it has only those who have asked to be on it.
app-top-opponents = My opponents
app-top-club = My group
app-top-club-with = Group with { $names }
app-top-everybody = All chats
