live-history-title = Archief
live-history-none = Hier komen je gespeelde partijen.
live-history-none-fit = Geen partij gevonden.
live-history-play = Partij beginnen
live-history-search = Zoek op tegenstander
live-history-nobody = Je hebt tegen niemand met die naam gespeeld.
live-history-anybody = Alle tegenstanders
live-history-any-variant = Elk spel
live-history-result = Uitslag
live-history-any-result = Elke uitslag
live-history-wins = Winst
live-history-draws = Remise
live-history-losses = Verlies
live-history-won = Gewonnen
live-history-drawn = Remise
live-history-lost = Verloren
live-history-older = Oudere partijen
live-history-export = Alles opslaan als PDN
app-history-moves = { $count } { $count ->
        [one] zet
       *[other] zetten
    }

live-profile-none = Speel een partij of los een opgave op, dan zie je hier je ratings.
live-profile-people = Tegen mensen
live-profile-bot = Tegen de bot
live-profile-no-rating = Nog geen rating
live-profile-chart = Rating
live-profile-best = Hoogste
live-profile-unsettled = ? staat bij een voorlopige rating.
live-profile-opponents = Laatste tegenstanders

live-top-title = Ranglijsten
live-top-among = Van
live-top-nobody = Hier heeft nog niemand een plaats.
live-top-unsettled = Nog geen plaats
live-top-list-me = Zet mij op de lijst
live-top-opt-in = Iedereen die de bot gebruikt kan deze lijst zien. Je staat er dus alleen op als je dat zelf wilt.
app-top-opponents = Tegenstanders
app-top-club = Mijn groep
app-top-club-with = Groep met { $names }
app-top-everybody = Alle chats
