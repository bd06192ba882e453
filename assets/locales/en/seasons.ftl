## Names, dates and weekly repeats

quote-not-closed = A name stands between two quotes, as in "Spring Cup".
day-needs-time = Give a time of day too. For example: /tournament friday 19:30 weekly
every-needs-weekday = A tournament can repeat only once a week. For example: /tournament every friday 19:30
tournament-long-name = A name has at most { $most } characters.
tournament-in-the-past = That time has already passed.
tournament-too-far-ahead = A tournament can be set at most a year ahead.
tournament-needs-time = Give it a day and a time first.
tournament-weekly = 🔁 Held weekly
tournament-lapsed = The weekly series has ended: no game was played for { $weeks } weeks in a row.
tournament-reminder = ⏰ Reminder: you have entered. Your first game will come here. If you can't play, tap Leave.
tournament-which-day = On which day does it begin?
tournament-which-time = At what time on { $day }? Times are in { $zone }.
tournament-how-to-name = To name it, send the name in quotes:
tournament-name-example = /tournament name "Spring Cup"
button-when = 🗓 When…
button-no-date = No date
button-calendar = 📅 Calendar
button-name = Name
button-weekly = 🔁 Repeat weekly
button-end-series = End the series
live-tour-cancel-this-week = Yes, cancel it this week only
live-tour-cancel-series = Cancel it and end the series

## Entering players, pausing, and correcting results

button-organiser = ⚙️ Manage
button-enrol = Enter a player…
live-tour-about-enrolling = Choose whom to enter. They will be told, and can leave.
live-tour-nobody-to-enrol = There is nobody to enter. You can enter those who have used the bot in the group in the last 30 days, and bring back those who have left.
tournament-enrolled = The host or an admin has entered you. Your games will come here. If you can't play, tap Leave.
tournament-must-enter-themselves = That player is in already, or has to join by themselves.
button-pause = ⏸ Pause
button-resume = ⏯ Resume
tournament-paused = Round { $round } of { $rounds }. The next round is paused.
tournament-is-paused = 🏟 There is a pause after round { $round }. Your next game will come when the organiser resumes.
tournament-no-next-round = Only a running Swiss or round-robin can be paused, before its last round.
button-correct = Correct a result…
tournament-whose-result = Whose result is wrong?
tournament-which-result = Which result? Each begins with its round.
live-tour-about-correcting = Choose the right result. The table will say that it was corrected. Ratings stay as the game was played.
tournament-no-result = There is no result to correct yet.
tournament-too-many-corrections = A tournament takes at most { $most } corrections.
tournament-corrected = Round { $round }, { $first } – { $second }: corrected from { $was } to { $now }.
tournament-more-corrections = Earlier corrections: { $count }.
tournament-result-corrected = 🏟 { $name }: the host or an admin has corrected your result in round { $round }. Your points for it: { $points }. Your rating stays as it is.

## The list of events

events-title = 📅 Events
events-coming = Now and coming
events-past = Past
events-none = Nothing yet. To hold a tournament every week, send: /tournament "Club night" friday 19:30 weekly
button-events = 📅 Events
button-events-latest = ⏮ Latest
button-events-older = Older ▶
button-new-tournament = ➕ New tournament

## Seasons

# $began is the month in which it began, as in 03.2027.
season-named = { $name }, from { $began }
season-unnamed = Season from { $began }
season-counts = 🏆 Season: { $season }
season-so-far = { $count ->
        [one] After { $count } tournament
       *[other] After { $count } tournaments
    }
season-final = { $count ->
        [one] Final table of { $count } tournament
       *[other] Final table of { $count } tournaments
    }
season-legend = Points, and in brackets the tournaments played. Ties: tournaments won, then games won.
season-needs-name = A season's name stands in quotes after the word. For example: /tournament season "Winter league"
season-over = That season has ended, so its tournaments stay as they are.
season-full = A season has at most { $most } tournaments.
season-not-theirs = Only whoever began that season can change it, or an admin of its group.
live-season-about = A season adds up the points of its tournaments in one table. In which does this one count?
live-season-new = New season
live-season-none = No season
live-season-really-end = End the season?
live-season-about-ending = Its medals are given. A running tournament still counts, and a weekly series goes on in a new season.
live-season-end-yes = Yes, end it
button-season = 🏆 Season
button-choose-season = Season…
button-end-season = End the season

## Files

button-csv = 🧾 CSV
table-column = { $name ->
        [place] Place
        [player] Player
        [points] Points
        [firsts] Tournaments won
        [wins] Games won
        [played] Tournaments played
       *[notes] Corrections
    }

## In the app

live-tour-name = Name (optional)
live-tour-day = Day
live-tour-about-time = With no time, you start it yourself.
live-tour-weekly = Repeat every week
live-tour-clubs = Your clubs' events
live-tour-coming = Now and coming
live-tour-club-has-none = This club has held no tournament yet.
live-tour-new-for-admins = Are you an admin of this group? Send /club there, and for an hour you can create its tournaments here.
live-tour-calendar = Add to calendar
live-tour-csv = Download CSV
live-tour-pause = Pause after this round
live-tour-resume = Resume
live-tour-schedule = Day and time
live-tour-rename = Rename
live-tour-enrol = Enter a player
live-tour-correct = Correct a result
live-tour-no-results = No game has ended here yet.
live-tour-end-series = End the weekly series
live-tour-really-end-series = Make this the last week?
live-seasons = Seasons
live-season-choose = Season
live-season-name = A new season's name
live-season-end = End the season
live-season-empty = The table fills when its first tournament has finished.
# Short column headings: tournaments won, and tournaments played.
live-season-won = Won
live-season-played = Played
live-season-ties = Points are added up over the tournaments. Ties: tournaments won, then games won.
