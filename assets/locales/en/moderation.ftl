## Reports go to the operator: whoever runs this bot.

live-report = Report
live-report-how = Tap what is abusive. A copy goes to whoever runs this bot, and that person is not told.
live-report-name = Report a name
live-report-line = What they wrote
live-reported = Reported to whoever runs this bot. That person is not told.
button-report = ⚠️ { live-report }
report-which = Tap an abusive name, or the list in which you saw it. To report a message, tap { live-report } under it.
live-report-nobody = There is no name here to report.
# A button: the games that were played in this chat.
report-games = Games here
too-many-reports = You have reached the limit on reports for one day: { $most }. You can still mute or block them.
banned = Whoever runs this bot has banned your account. You can only erase your data, with /forget.

## A club's admins bar people from its tournaments and team matches.

live-bars-title = Barred from events
live-bars-how = Switch somebody on to take them out of the club's tournaments and team matches, and keep them out.
bars-how = Tap somebody to take them out of the club's tournaments and team matches, and keep them out. Tap again to lift the bar.
button-bars = 🚫 Bars
barred = This player is barred from the club's events.
