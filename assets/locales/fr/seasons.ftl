quote-not-closed = Un nom se met entre deux guillemets, comme "Coupe de printemps".
day-needs-time = Donnez aussi une heure. Par exemple : /tournament vendredi 19:30 hebdo
every-needs-weekday = Un tournoi ne se répète qu’une fois par semaine. Par exemple : /tournament chaque vendredi 19:30
tournament-long-name = Un nom a au plus { $most } caractères.
tournament-in-the-past = Cette heure est déjà passée.
tournament-too-far-ahead = Un tournoi se prévoit au plus un an à l’avance.
tournament-needs-time = Donnez-lui d’abord un jour et une heure.
tournament-weekly = 🔁 Chaque semaine
tournament-lapsed = La série hebdomadaire a pris fin : aucune partie pendant { $weeks } semaines de suite.
tournament-reminder = ⏰ Rappel : vous participez. Votre première partie arrivera ici. Si vous ne pouvez pas jouer, touchez « Quitter ».
tournament-which-day = Quel jour commence-t-il ?
tournament-which-time = À quelle heure le { $day } ? Fuseau : { $zone }.
tournament-how-to-name = Pour le nommer, envoyez le nom entre guillemets :
tournament-name-example = /tournament nom "Coupe de printemps"
button-when = 🗓 Quand…
button-no-date = Sans date
button-calendar = 📅 Agenda
button-name = Nom
button-weekly = 🔁 Chaque semaine
button-end-series = Clore la série
live-tour-cancel-this-week = Oui, cette semaine seulement
live-tour-cancel-series = Annuler et clore la série

button-organiser = ⚙️ Gérer
button-enrol = Inscrire…
live-tour-about-enrolling = Choisissez qui inscrire. La personne sera prévenue et pourra quitter.
live-tour-nobody-to-enrol = Personne à inscrire. Vous pouvez inscrire ceux qui ont utilisé le bot dans le groupe ces 30 derniers jours, et faire revenir ceux qui sont partis.
tournament-enrolled = L’organisateur ou un admin a fait votre inscription. Vos parties arriveront ici. Si vous ne pouvez pas jouer, touchez « Quitter ».
tournament-must-enter-themselves = Cette personne participe déjà, ou doit s’inscrire elle-même.
button-pause = ⏸ Pause
button-resume = ⏯ Reprendre
tournament-paused = Ronde { $round } sur { $rounds }. La suivante est en pause.
tournament-is-paused = 🏟 Pause après la ronde { $round }. Votre prochaine partie arrivera à la reprise.
tournament-no-next-round = Seul un suisse ou un toutes rondes en cours se met en pause, avant sa dernière ronde.
button-correct = Corriger un score…
tournament-whose-result = Qui a un résultat faux ?
tournament-which-result = Quel résultat ? Chacun commence par sa ronde.
live-tour-about-correcting = Choisissez le bon résultat. Le classement signalera la correction. Les cotes restent celles de la partie jouée.
tournament-no-result = Il n’y a pas encore de résultat à corriger.
tournament-too-many-corrections = Un tournoi admet au plus { $most } corrections.
tournament-corrected = Ronde { $round }, { $first } – { $second } : { $was } corrigé en { $now }.
tournament-more-corrections = Corrections précédentes : { $count }.
tournament-result-corrected = 🏟 { $name } : l’organisateur ou un admin a corrigé votre résultat de la ronde { $round }. Vos points : { $points }. Votre cote ne change pas.

events-title = 📅 Événements
events-coming = En cours et à venir
events-past = Terminés
events-none = Rien encore. Pour un tournoi chaque semaine, envoyez : /tournament "Soirée du club" vendredi 19:30 hebdo
button-events = 📅 Événements
button-events-latest = ⏮ Récents
button-events-older = Anciens ▶
button-new-tournament = ➕ Nouveau tournoi

season-named = { $name }, depuis { $began }
season-unnamed = Saison depuis { $began }
season-counts = 🏆 Saison : { $season }
season-so-far = Après { $count } { $count ->
        [one] tournoi
       *[other] tournois
    }
season-final = Classement final sur { $count } { $count ->
        [one] tournoi
       *[other] tournois
    }
season-legend = Points et, entre parenthèses, tournois joués. Départage : tournois gagnés, puis parties gagnées.
season-needs-name = Le nom d’une saison suit le mot, entre guillemets. Par exemple : /tournament saison "Ligue de printemps"
season-over = Cette saison est close : ses tournois restent tels quels.
season-full = Une saison compte au plus { $most } tournois.
season-not-theirs = Seule la personne qui a ouvert la saison peut la modifier, ou un admin de son groupe.
live-season-about = Une saison additionne les points de ses tournois en un classement. Pour laquelle compte celui-ci ?
live-season-new = Nouvelle saison
live-season-none = Hors saison
live-season-really-end = Clore la saison ?
live-season-about-ending = Ses médailles sont remises. Un tournoi en cours compte encore, et une série hebdomadaire continue dans une nouvelle saison.
live-season-end-yes = Oui, la clore
button-season = 🏆 Saison
button-choose-season = Saison…
button-end-season = Clore la saison

button-csv = 🧾 CSV
table-column = { $name ->
        [place] Place
        [player] Joueur
        [points] Points
        [firsts] Tournois gagnés
        [wins] Parties gagnées
        [played] Tournois joués
       *[notes] Corrections
    }

live-tour-name = Nom (facultatif)
live-tour-day = Jour
live-tour-about-time = Sans heure, vous le lancez vous-même.
live-tour-weekly = Répéter chaque semaine
live-tour-clubs = Événements de vos clubs
live-tour-coming = En cours et à venir
live-tour-club-has-none = Ce club n’a pas encore fait de tournoi.
live-tour-new-for-admins = Vous êtes admin de ce groupe ? Envoyez-y /club, et vous pourrez créer ses tournois ici pendant une heure.
live-tour-calendar = Ajouter à l’agenda
live-tour-csv = Exporter en CSV
live-tour-pause = Pause après cette ronde
live-tour-resume = Reprendre
live-tour-schedule = Jour et heure
live-tour-rename = Renommer
live-tour-enrol = Inscrire un joueur
live-tour-correct = Corriger un résultat
live-tour-no-results = Aucune partie n’est encore terminée.
live-tour-end-series = Clore la série hebdo
live-tour-really-end-series = En faire la dernière semaine ?
live-seasons = Saisons
live-season-choose = Saison
live-season-name = Nom de la nouvelle saison
live-season-end = Clore la saison
live-season-empty = Le classement se remplit à la fin du premier tournoi.
live-season-won = Gagnés
live-season-played = Joués
live-season-ties = Les points des tournois s’additionnent. Départage : tournois gagnés, puis parties gagnées.
