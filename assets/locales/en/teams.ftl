# A club whose group has no title that the bot knows.
club-unnamed = The club

## Team matches

# A team whose club has no known name. "Home" is the club that has issued the challenge.
team-unnamed = { $team ->
        [home] Hosts
       *[away] Visitors
    }
team-captain = Captain: { $name }
team-captain-starts = Begins when a captain says
team-final-score = Final score
team-record = Matches won: { $won }, drawn: { $drawn }, lost: { $lost }
team-no-record = No matches yet
# The medal must stand before the club's name.
team-won = 🥇 { $club } won the match.
team-drawn = 🤝 The match is drawn.
# After a list of players that has been cut short.
team-more = and { $count } more
team-how-to-accept = To accept, an admin of the other club sends this in its group, on Telegram or Discord:
team-how-to-play = Tap Join to play for your club. Games come to your own chat with me. With ✉️ by your name, open this first:
team-reserve = 🏟 The team match has begun without you: the other team is smaller, and you were a reserve.
team-whose-board = Tap the player for board { $board }. Those with no 📌 go by rating.
team-all-placed = Every player has a board.
team-column = { $name ->
        [board] Board
       *[club] Club
    }
button-set-boards = 📋 Board order
button-all-boards = All boards

## Refusals

team-only-admins = A team match is between two clubs. An admin offers or accepts it in the club's group.
team-only-captains = Only the team's captain can do that, or an admin of its club.
team-taken = Two clubs are in this match already.
team-own-club = A club cannot play itself. Pass the code to the other club's admin.
team-no-opponents = No club has accepted yet. Pass the code to the other club's admin.
team-empty = Each team needs a player whom I can write to in private.
team-in-the-other = You are in the other team, and nobody plays for both. Leave it first.
team-full = A team has at most { $most } players.
team-in-neither-club = This is a match between clubs. To play, tap Join on its message in your club's group. To accept it for your club, send its code there.
team-in-both-clubs = You are in both clubs. Tap Join in the group of the one that you will play for.
team-not-your-player = That player is not in your team.
team-own-favour = You can correct a result only in the other team's favour. Ask their captain to make this correction.
team-unknown-code = No team match has that code.
team-is-one-round = A team match is one round, played once. It has no length, weekly repeat or season.

## The app, and words that the chat shares with it

live-team-matches = Team matches
live-team-new = New team match
live-team-about = Two clubs meet, with one game on each board. You get a code for the other club.
live-team-accept = Accept a challenge
live-team-code = The other club's code
live-team-for-admins = An admin can offer or accept a match here for an hour after sending /club in the group.
live-team-results = Results
live-team-rule = The larger team's last players are reserves. Colours alternate by board. A win is 2 points, and a draw 1.
live-team-pass-on = To accept, an admin of the other club sends this in its group, or enters it in the app:
live-team-copy = Copy
live-team-awaited = No club has accepted yet
live-team-nobody = Nobody has entered yet.
live-team-by-rating = Order by rating
live-team-how-to-order = Tap your players in the order of their boards. The rest go by rating.
# Marks a player who will have no game unless the other team grows.
live-team-reserve = reserve
live-team-start = Start the match
app-team-join = Play for { $club }
