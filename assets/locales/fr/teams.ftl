club-unnamed = Le club

team-unnamed = { $team ->
        [home] Locaux
       *[away] Visiteurs
    }
team-captain = Capitaine : { $name }
team-captain-starts = Commence au signal d’un capitaine
team-final-score = Score final
team-record = Matchs gagnés : { $won }, nuls : { $drawn }, perdus : { $lost }
team-no-record = Pas encore de match
team-won = 🥇 { $club } : match gagné.
team-drawn = 🤝 Match nul.
team-more = et { $count } de plus
team-how-to-accept = Pour accepter, un admin de l’autre club envoie ceci dans son groupe, sur Telegram ou Discord :
team-how-to-play = Touchez « S’inscrire » pour jouer pour votre club. Les parties arrivent dans votre chat avec moi. Si votre nom porte ✉️, ouvrez d’abord ceci :
team-reserve = 🏟 Le match a commencé sans vous : l’autre équipe est plus petite, et vous étiez en réserve.
team-whose-board = Touchez qui joue au damier { $board }. Sans 📌, l’ordre suit la cote.
team-all-placed = Chaque joueur a son damier.
team-column = { $name ->
        [board] Damier
       *[club] Club
    }
button-set-boards = 📋 Composition
button-all-boards = Tous les damiers

team-only-admins = Un match par équipes oppose deux clubs. Un admin le propose ou l’accepte dans le groupe du club.
team-only-captains = Seul le capitaine de l’équipe peut le faire, ou un admin de son club.
team-taken = Ce match a déjà ses deux clubs.
team-own-club = Un club ne joue pas contre lui-même. Passez le code à l’admin de l’autre club.
team-no-opponents = Aucun club n’a encore accepté. Passez le code à l’admin de l’autre club.
team-empty = Il faut à chaque équipe un joueur à qui je peux écrire en privé.
team-in-the-other = Vous êtes dans l’autre équipe, et nul ne joue pour les deux. Quittez-la d’abord.
team-full = Une équipe a au plus { $most } joueurs.
team-in-neither-club = C’est un match entre clubs. Pour jouer, touchez « S’inscrire » sur son message dans le groupe de votre club. Pour l’accepter au nom du club, envoyez-y son code.
team-in-both-clubs = Vous êtes dans les deux clubs. Touchez « S’inscrire » dans le groupe de celui pour lequel vous jouerez.
team-not-your-player = Cette personne n’est pas dans votre équipe.
team-own-favour = Vous ne pouvez corriger un résultat qu’en faveur de l’autre équipe. Demandez cette correction à son capitaine.
team-unknown-code = Aucun match par équipes n’a ce code.
team-is-one-round = Un match par équipes se joue une fois, en une ronde. Il n’a ni durée, ni répétition, ni saison.

live-team-matches = Matchs par équipes
live-team-new = Nouveau match par équipes
live-team-about = Deux clubs se rencontrent, avec une partie par damier. Vous recevez un code pour l’autre club.
live-team-accept = Accepter un défi
live-team-code = Le code de l’autre club
live-team-for-admins = Après avoir envoyé /club dans le groupe, un admin a une heure pour proposer ou accepter un match ici.
live-team-results = Résultats
live-team-rule = Les derniers de la plus grande équipe sont en réserve. Les couleurs alternent par damier. Un gain vaut 2 points, une nulle 1.
live-team-pass-on = Pour accepter, un admin de l’autre club envoie ceci dans son groupe, ou le saisit dans l’appli :
live-team-copy = Copier
live-team-awaited = Aucun club n’a encore accepté
live-team-nobody = Pas encore d’inscription.
live-team-by-rating = Trier par cote
live-team-how-to-order = Touchez vos joueurs dans l’ordre des damiers. Les autres suivent par cote.
live-team-reserve = réserve
live-team-start = Lancer le match
app-team-join = Jouer pour { $club }
