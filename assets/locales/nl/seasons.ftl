quote-not-closed = Een naam staat tussen twee aanhalingstekens, zoals "Lentebeker".
day-needs-time = Geef ook een tijdstip. Bijvoorbeeld: /tournament vrijdag 19:30 wekelijks
every-needs-weekday = Een toernooi kan alleen wekelijks terugkomen. Bijvoorbeeld: /tournament elke vrijdag 19:30
tournament-long-name = Een naam heeft hoogstens { $most } tekens.
tournament-in-the-past = Dat tijdstip is al voorbij.
tournament-too-far-ahead = Je kunt een toernooi hoogstens een jaar vooruit plannen.
tournament-needs-time = Kies eerst een dag en een tijd.
tournament-weekly = 🔁 Elke week
tournament-lapsed = De wekelijkse reeks is gestopt: er is { $weeks } weken op rij niet gespeeld.
tournament-reminder = ⏰ Denk eraan: je doet mee. Je eerste partij komt hier. Kun je niet, tik dan op Afmelden.
tournament-which-day = Op welke dag begint het?
tournament-which-time = Hoe laat op { $day }? De tijdzone is { $zone }.
tournament-how-to-name = Stuur de naam tussen aanhalingstekens:
tournament-name-example = /tournament naam "Lentebeker"
button-when = 🗓 Wanneer…
button-no-date = Geen datum
button-calendar = 📅 Agenda
button-name = Naam
button-weekly = 🔁 Elke week
button-end-series = Reeks stoppen
live-tour-cancel-this-week = Ja, alleen deze week
live-tour-cancel-series = Afgelasten en reeks stoppen

button-organiser = ⚙️ Beheer
button-enrol = Inschrijven…
live-tour-about-enrolling = Kies wie je inschrijft. Die krijgt bericht en kan zich afmelden.
live-tour-nobody-to-enrol = Er is niemand om in te schrijven. Dat kan met wie de bot de laatste 30 dagen in de groep heeft gebruikt, en met wie zich heeft afgemeld.
tournament-enrolled = De organisator of een beheerder heeft je ingeschreven. Je partijen komen hier. Kun je niet, tik dan op Afmelden.
tournament-must-enter-themselves = Die speler doet al mee, of moet zich zelf inschrijven.
button-pause = ⏸ Pauze
button-resume = ⏯ Hervatten
tournament-paused = Ronde { $round } van { $rounds }. Daarna is er pauze.
tournament-is-paused = 🏟 Na ronde { $round } is er pauze. Je volgende partij komt zodra de organisator hervat.
tournament-no-next-round = Pauzeren kan alleen bij een lopend Zwitsers toernooi of rondtoernooi, vóór de laatste ronde.
button-correct = Uitslag wijzigen…
tournament-whose-result = Van wie klopt de uitslag niet?
tournament-which-result = Welke uitslag? Vooraan staat de ronde.
live-tour-about-correcting = Kies de juiste uitslag. Bij de stand komt te staan dat die is gecorrigeerd. De ratings blijven zoals er is gespeeld.
tournament-no-result = Er is nog geen uitslag om te corrigeren.
tournament-too-many-corrections = Per toernooi kun je hoogstens { $most } keer corrigeren.
tournament-corrected = Ronde { $round }, { $first } – { $second }: gecorrigeerd van { $was } naar { $now }.
tournament-more-corrections = Eerdere correcties: { $count }.
tournament-result-corrected = 🏟 { $name }: de organisator of een beheerder heeft je uitslag in ronde { $round } gecorrigeerd. Je punten daarvoor: { $points }. Je rating blijft gelijk.

events-title = 📅 Wedstrijden
events-coming = Nu en binnenkort
events-past = Afgelopen
events-none = Nog niets. Stuur dit voor elke week een toernooi: /tournament "Clubavond" vrijdag 19:30 wekelijks
button-events = 📅 Kalender
button-events-latest = ⏮ Nieuwste
button-events-older = Ouder ▶
button-new-tournament = ➕ Nieuw toernooi

season-named = { $name }, vanaf { $began }
season-unnamed = Seizoen vanaf { $began }
season-counts = 🏆 Seizoen: { $season }
season-so-far = { $count ->
        [one] Na { $count } toernooi
       *[other] Na { $count } toernooien
    }
season-final = { $count ->
        [one] Eindstand na { $count } toernooi
       *[other] Eindstand na { $count } toernooien
    }
season-legend = Punten, met tussen haakjes de gespeelde toernooien. Bij gelijke stand: toernooizeges, dan winstpartijen.
season-needs-name = De naam van een seizoen staat erachter, tussen aanhalingstekens. Bijvoorbeeld: /tournament seizoen "Wintercompetitie"
season-over = Dat seizoen is afgelopen, dus de toernooien blijven zoals ze zijn.
season-full = Een seizoen heeft hoogstens { $most } toernooien.
season-not-theirs = Alleen wie dat seizoen begon kan het wijzigen, of een beheerder van de groep.
live-season-about = Een seizoen telt de punten van zijn toernooien op in één stand. Voor welk seizoen telt dit toernooi?
live-season-new = Nieuw seizoen
live-season-none = Geen seizoen
live-season-really-end = Het seizoen afsluiten?
live-season-about-ending = De medailles worden uitgereikt. Een lopend toernooi telt nog mee, en een wekelijkse reeks gaat door in een nieuw seizoen.
live-season-end-yes = Ja, afsluiten
button-season = 🏆 Seizoen
button-choose-season = Seizoen…
button-end-season = Seizoen sluiten

button-csv = 🧾 CSV
table-column = { $name ->
        [place] Plaats
        [player] Speler
        [points] Punten
        [firsts] Toernooizeges
        [wins] Winstpartijen
        [played] Gespeelde toernooien
       *[notes] Correcties
    }

live-tour-name = Naam (optioneel)
live-tour-day = Dag
live-tour-about-time = Zonder tijd start je het zelf.
live-tour-weekly = Elke week herhalen
live-tour-clubs = Wedstrijden van je clubs
live-tour-coming = Nu en binnenkort
live-tour-club-has-none = Deze club heeft nog geen toernooi gehouden.
live-tour-new-for-admins = Beheer je deze groep? Stuur daar /club, dan kun je er hier een uur lang toernooien voor maken.
live-tour-calendar = Zet in agenda
live-tour-csv = CSV opslaan
live-tour-pause = Pauze na deze ronde
live-tour-resume = Hervatten
live-tour-schedule = Dag en tijd
live-tour-rename = Hernoemen
live-tour-enrol = Speler inschrijven
live-tour-correct = Uitslag wijzigen
live-tour-no-results = Hier is nog geen partij afgelopen.
live-tour-end-series = Wekelijkse reeks stoppen
live-tour-really-end-series = Is dit de laatste week?
live-seasons = Seizoenen
live-season-choose = Seizoen
live-season-name = Naam van nieuw seizoen
live-season-end = Seizoen sluiten
live-season-empty = De stand verschijnt na het eerste toernooi.
live-season-won = Zeges
live-season-played = Gesp.
live-season-ties = De punten van de toernooien worden opgeteld. Bij gelijke stand: toernooizeges, dan winstpartijen.
