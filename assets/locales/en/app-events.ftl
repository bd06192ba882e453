## The list of tournaments

live-tour-list = Tournaments
live-tour-new = New tournament
live-tour-none = No tournaments yet. Create one, and send your friends its link.
live-tour-none-for-guest = No tournaments yet. You can enter one by its link.
live-tour-yours = Yours
live-tour-of-clubs = In your clubs
live-tour-past = Past
live-tour-about-clubs = A group's tournaments appear here if you have used the bot there in the last 30 days.
app-tour-players = { $count } { $count ->
        [one] player
       *[other] players
    }

## Planning one

live-tour-format = Format
live-tour-swiss = Swiss
live-tour-arena = Arena
live-tour-round-robin = Round-robin
live-tour-about-swiss = A few rounds, in which players with like scores meet.
live-tour-about-arena = As many games as you can play before the time is up.
live-tour-about-round-robin = Everybody plays everybody once.
live-tour-clock = Clock
live-tour-rounds = Rounds
live-tour-length = Length
live-tour-usual-length = Auto
live-tour-rated = Rated
live-tour-ballot = Drawn openings, two games a round
live-tour-starting-time = Time
live-tour-create = Create
live-tour-change = Change the terms
app-tour-bad-time = I can't read that time, or don't know your device's time zone. Leave the time empty, and start the tournament yourself.

## Its page

app-tour-title = { tournament-title }
app-tour-you-are-in = You are in. Keep the app open, and your next game will open by itself.
app-tour-you-are-out = You are out: you have left, or did not begin a game. Join brings you back.
app-tour-game-waits = Your game starts when you and your opponent have finished any other live game.
app-tour-by-invitation = Entry is by the host's link.
live-tour-join = Join
live-tour-start = Start the tournament
live-tour-needs-two = It can start once there are two players.
live-tour-your-game = Go to your game
live-tour-invite = This link enters anybody
live-tour-show = Show
live-tour-boards = Boards
live-tour-standings = Standings
live-tour-games = Games
live-tour-players = Players
live-tour-nobody = Nobody has entered.
live-tour-you = you
live-tour-no-boards = No game is running just now. The next ones will appear here.
live-tour-place = Place
live-tour-player = Player
live-tour-points = Points
live-tour-points-short = Pts
live-tour-out = left
live-tour-ties = A win is 2 points, and a draw 1. Ties:
live-tour-round = Round
live-tour-page = Page
live-tour-earlier = Earlier
live-tour-later = Later
live-tour-playing = live
live-tour-bye = no game
live-tour-first-game = Their first game
live-tour-no-rounds = Nobody has been paired yet.
live-tour-unplayed = A star marks points that were given without play.

## Leaving and managing it

live-tour-leave = Leave
live-tour-really-leave = Leave the tournament?
live-tour-about-leaving = Your results stand, and a running game still counts. You can join again.
live-tour-manage = For the organiser
live-tour-for-admins = Are you an admin of this tournament's group? Send /club there, and you can manage it here for an hour.
live-tour-remove = Remove a player
live-tour-remove-whom = Whom do you want to remove?
live-tour-really-remove = Remove this player?
live-tour-about-removing = Their results stand, a running game is played out, and they cannot join again.
live-tour-remove-yes = Yes, remove
live-tour-cancel = Cancel the tournament
live-tour-really-cancel = Cancel the tournament for everybody?
live-tour-about-cancelling = Running games go on as ordinary games.
live-tour-cancel-yes = Yes, cancel it
