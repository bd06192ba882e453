live-report = Signaler
live-report-how = Touchez ce qui est injurieux. Une copie va à la personne qui gère ce bot, et l’auteur ne le saura pas.
live-report-name = Signaler un nom
live-report-line = Ses messages
live-reported = Signalé à la personne qui gère ce bot. L’auteur ne le saura pas.
button-report = ⚠️ { live-report }
report-which = Touchez un nom injurieux, ou la liste où vous l’avez vu. Pour un message, touchez « { live-report } » en dessous.
live-report-nobody = Il n’y a ici aucun nom à signaler.
report-games = Parties d’ici
too-many-reports = Vous avez atteint la limite de signalements par jour : { $most }. Vous pouvez toujours masquer ou bloquer.
banned = La personne qui gère ce bot a banni votre compte. Vous pouvez seulement effacer vos données, avec /forget.

live-bars-title = Exclus des événements
live-bars-how = Activez un nom pour retirer cette personne des tournois et matchs par équipes du club, et l’en tenir à l’écart.
bars-how = Touchez un nom pour retirer cette personne des tournois et matchs par équipes du club, et l’en tenir à l’écart. Touchez encore pour lever l’exclusion.
button-bars = 🚫 Exclusions
barred = Cette personne est exclue des événements du club.
