live-history-title = Historique
live-history-none = Vos parties terminées seront ici.
live-history-none-fit = Aucune partie ne correspond.
live-history-play = Lancer une partie
live-history-search = Chercher un adversaire
live-history-nobody = Aucun de vos adversaires n’a ce nom.
live-history-anybody = Tous les adversaires
live-history-any-variant = Tous les jeux
live-history-result = Résultat
live-history-any-result = Tout résultat
live-history-wins = Gains
live-history-draws = Nulles
live-history-losses = Défaites
live-history-won = Gagnée
live-history-drawn = Nulle
live-history-lost = Perdue
live-history-older = Parties précédentes
live-history-export = Tout exporter en PDN
app-history-moves = { $count } { $count ->
        [one] coup
       *[other] coups
    }

live-profile-none = Terminez une partie ou un problème, et vos cotes seront ici.
live-profile-people = Entre joueurs
live-profile-bot = Contre le bot
live-profile-no-rating = Pas encore de cote
live-profile-chart = Cote
live-profile-best = Record
live-profile-unsettled = ? marque une cote encore provisoire.
live-profile-opponents = Derniers adversaires

live-top-title = Classements
live-top-among = Parmi
live-top-nobody = Personne n’est encore classé ici.
live-top-unsettled = Hors classement
live-top-list-me = M’afficher ici
live-top-opt-in = Cette liste est visible de tous les utilisateurs du bot : seuls ceux qui l’ont demandé y figurent.
app-top-opponents = Mes adversaires
app-top-club = Mon groupe
app-top-club-with = Groupe avec { $names }
app-top-everybody = Tous les chats
