setup-bot = Een partij tegen mij
setup-friend = Een partij met een vriend
setup-stranger = Een partij met iemand rond jouw rating
setup-level = Niveau
setup-rated = Met rating: de uitslag telt mee.
setup-casual = Zonder rating: de uitslag telt niet mee.
setup-which-variant = Welke regels?
setup-clocks = 5+3 is voor elk 5 minuten per partij, met 3 seconden erbij voor elke zet.
setup-games = { $games } { $games ->
        [one] partij
       *[other] partijen
    }
button-match-length = Lengte
button-invite = ✉️ Uitnodiging maken
button-post-challenge = 📣 Plaats de uitdaging
button-start-looking = 🔎 Ga zoeken
button-change = ✏️ Wijzigen
