live-puzzles-title = Opgaven
live-puzzles-rating = Je opgavenrating
live-puzzles-none = Vind de winnende combinatie. Na je eerste opgave heb je een rating.
live-puzzles-solve = Los een opgave op
live-puzzles-difficulty = Moeilijkheid
live-puzzles-fitting = Mijn niveau
live-puzzles-easy = Licht
live-puzzles-medium = Middel
live-puzzles-hard = Lastig

live-drills-title = Eindspeloefeningen
live-drills-next = Volgende
live-drills-learnt = Geleerd
live-drills-none = Deze spelsoort heeft geen oefeningen.
app-drill-record = { $passed } van { $tried } gehaald

live-learn-title = Zo speel je
live-learn-example = Voorbeeld
live-learn-practise = Probeer het zelf
live-learn-play = Je eerste partij
live-learn-play-detail = Tegen het laagste niveau, zonder klok
live-learn-puzzles-detail = Vind de winnende combinatie
live-learn-drills-detail = Win of houd stand tegen foutloos spel
