## Reports go to the operator: whoever runs this bot.

live-report = Report
live-report-how = Tap what is abusive. A copy goes to whoever runs this bot, and your opponent is not told.
live-report-name = Their name
live-report-line = What they wrote
live-reported = Reported to whoever runs this bot. Your opponent is not told.
button-report = ⚠️ { live-report }
report-which = Tap a name to report it as abusive. To report a message, tap { live-report } under it.
report-nobody = You can report an opponent's name or messages, but you have not played anybody yet.
too-many-reports = You have reached the limit on reports for one day: { $most }. You can still mute or block them.
banned = Whoever runs this bot has banned your account. You can only erase your data, with /forget.

## A club's admins bar people from its tournaments and team matches.

live-bars-title = Barred from events
live-bars-how = Switch somebody on to take them out of the club's tournaments and team matches, and keep them out.
bars-how = Tap somebody to take them out of the club's tournaments and team matches, and keep them out. Tap again to lift the bar.
button-bars = 🚫 Bars
barred = This player is barred from the club's events.
