live-report = Signaler
live-report-how = Touchez ce qui est injurieux. Une copie va à la personne qui gère ce bot, et votre adversaire ne le saura pas.
live-report-name = Son nom
live-report-line = Ses messages
live-reported = Signalé à la personne qui gère ce bot. Votre adversaire ne le saura pas.
button-report = ⚠️ { live-report }
report-which = Touchez un nom pour le signaler comme injurieux. Pour un message, touchez « { live-report } » en dessous.
report-nobody = Vous pouvez signaler le nom ou les messages d’un adversaire, mais vous n’avez encore affronté personne.
too-many-reports = Vous avez atteint la limite de signalements par jour : { $most }. Vous pouvez toujours masquer ou bloquer.
banned = La personne qui gère ce bot a banni votre compte. Vous pouvez seulement effacer vos données, avec /forget.

live-bars-title = Exclus des événements
live-bars-how = Activez un nom pour retirer cette personne des tournois et matchs par équipes du club, et l’en tenir à l’écart.
bars-how = Touchez un nom pour retirer cette personne des tournois et matchs par équipes du club, et l’en tenir à l’écart. Touchez encore pour lever l’exclusion.
button-bars = 🚫 Exclusions
barred = Cette personne est exclue des événements du club.
