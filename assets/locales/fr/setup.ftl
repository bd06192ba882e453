setup-bot = Une partie contre moi
setup-friend = Une partie avec un ami
setup-stranger = Une partie avec quelqu’un proche de votre cote
setup-level = Niveau
setup-rated = Classée : le résultat change les cotes.
setup-casual = Amicale : les cotes ne changent pas.
setup-which-variant = Quelles règles ?
setup-clocks = 5+3, c’est 5 minutes chacun pour la partie, et 3 secondes de plus à chaque coup joué.
setup-games = { $games } { $games ->
        [one] partie
       *[other] parties
    }
button-match-length = Parties
button-invite = ✉️ Créer l’invitation
button-post-challenge = 📣 Lancer le défi
button-start-looking = 🔎 Chercher
button-change = ✏️ Modifier
