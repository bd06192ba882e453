live-classes = Klassen
button-classes = 🎓 Klassen
live-class-none = Nog geen klassen. Een leerling komt erbij via de link van de trainer.
live-class-about = Een klas houdt je leerlingen bij elkaar: hun huiswerk, hun werk per week en hun partijen.
class-how =
    { live-class-about }

    Een nieuwe met een naam: /class "Jeugd" Europe/Amsterdam
class-usage = Zet de naam van een nieuwe klas tussen aanhalingstekens, zoals /class "Jeugd" internationaal 10+5 Europe/Amsterdam. Of geef de code van een klas.
live-class-new = Nieuwe klas
live-class-create = Maken
live-class-name = Naam
class-numbered = Klas { $number }
live-class-you-teach = Jij bent de trainer
class-coach = Trainer: { $coach }
class-headcount = Leerlingen: { $pupils } · aanwezig: { $present }
invites-to-a-class = { $host } nodigt je uit voor een klas
class-notice = De trainer ziet je naam, of je er bent, je huiswerk met de foute zetten, en je partijen in de klas. Je andere lessen en opgaven tellen voor de trainer alleen mee als je ze zelf deelt. Je kunt altijd uit de klas stappen.
button-class-join = Kom in de klas
button-class-open = Open de klas
class-joined = Je zit in de klas. Huiswerk en partijen komen in onze privéchat.
live-class-invite = Uitnodigen
live-class-here = Ik ben er
live-class-about-here = Zolang je er bent, kan de trainer je indelen voor een partij. Na twee uur gaat dit uit.
class-you-are-here = De trainer kan je { $hours } uur lang indelen voor een partij.
live-class-share = Mijn andere lessen en opgaven delen
live-class-leave = Klas verlaten
live-class-really-leave = De klas verlaten? De trainer ziet je werk dan niet meer.
class-left = Je hebt de klas verlaten.
live-class-no-homework = Nog geen huiswerk.

live-class-roster = Lijst
live-class-no-pupils = Nog geen leerlingen. Stuur ze de link van de klas.
class-week = { $monday } – { $sunday }
live-class-earlier = Vorige week
live-class-later = Volgende week
live-class-legend = 📝 huiswerk af · 📖 lessen · 🧩 opgaven in één keer opgelost · ⚔️ partijen in de klas · 🟢 aanwezig
class-work-homework = 📝 Huiswerk af: { $done } van { $of }
class-work-lessons = 📖 Lessen af: { $count }
class-work-games = ⚔️ Partijen in de klas: { $won } gewonnen, { $drawn } remise, { $lost } verloren
class-work-puzzles = 🧩 Opgaven in één keer opgelost: { $done } van { $of }
class-work-shared = Ook het oefenwerk dat de leerling deelt, telt mee.
class-work-not-shared = Alleen werk voor deze klas telt mee.
live-class-present = Aanwezig
live-class-remove = Verwijder
live-class-really-remove = Deze leerling verwijderen? Zet nieuwe leerlingen uit bij de instellingen als terugkomen niet mag.

live-class-pair = Aanwezigen indelen
live-class-boards = Borden
live-class-no-games = Nog geen partijen. Leerlingen tikken op “Ik ben er”, en dan deel jij ze in.
class-waiting = Aanwezig, zonder partij: { $names }
class-watch-in-the-app = Open Klassen in de app om alle borden tegelijk te zien.
class-nobody-to-pair = Er zijn geen twee leerlingen aanwezig en vrij. Zij tikken op “Ik ben er”, of jij vinkt ze aan op de lijst.

live-class-settings = Instellingen
live-class-zone = Tijdzone
live-class-is-open = Open voor nieuwe leerlingen
class-settings-how = Stuur dit om de naam of tijdzone te wijzigen:
class-settings-example = "Jeugd" Europe/Amsterdam
live-class-really-delete = De klas wissen, met huiswerk en resultaten?
class-gone = Die klas bestaat niet meer, of je zit er niet in.
class-only-coach = Dat kan alleen de trainer van de klas.
class-not-a-pupil = Dat is alleen voor leerlingen van de klas.
class-joins-own = Jij bent de trainer van deze klas.
class-closed = Deze klas neemt niemand meer aan. Vraag het de trainer.
class-full = Een klas heeft hoogstens { $most } leerlingen.
class-too-many = Je kunt in hoogstens { $most } klassen zitten. Verlaat of wis er eerst een.
class-bad-name = Een naam heeft 1 tot { $most } tekens.
class-bad-zone = Geef een tijdzone, zoals Europe/Amsterdam.
class-slow-clock = Een klas speelt met een tempo in minuten, zoals 10+5.

live-homework-set = Huiswerk geven
live-homework-made-of = Bestaat uit
live-homework-puzzles = Opgaven
live-homework-lessons = Lessen
live-homework-drills = Oefeningen
live-homework-book = Boek
live-homework-no-books = Stuur de bot privé een PDN-bestand, dan zie je het hier.
live-homework-whole-book = Het hele boek
live-homework-files-game = Zoals in het bestand
live-homework-theme = Thema
live-homework-any-theme = Elk thema
live-homework-how-many = Aantal
live-homework-from = Van
live-homework-to = T/m
button-homework-from = Van { $number }
button-homework-to = T/m { $number }
homework-part = Standen { $first } t/m { $last }, van de { $of } in je laatste bestand
live-homework-name = Naam (optioneel)
live-homework-last-day = Laatste dag (optioneel)
button-homework-on = Verder: de termijn
homework-choose-deadline = Kies hoelang ze de tijd krijgen, dan staat het klaar.
homework-no-deadline = Geen termijn
live-homework-solving = De engine controleert je standen. Daarna staat het huiswerk klaar, ook als je deze pagina verlaat.
live-homework-edit = Wijzigen
homework-edit-how = De knoppen tellen een nieuwe termijn vanaf vandaag. Stuur dit voor een naam of een dag:
homework-edit-example = "Eerste zetjes" vrijdag
live-homework-really-delete = Dit huiswerk met de resultaten wissen?
homework-deleted = Het huiswerk is gewist.
homework-bad-deadline = De laatste dag ligt tussen vandaag en { $days } dagen nadat het huiswerk is gegeven.
homework-bad-date = Geef de laatste dag als datum, zoals 2027-03-01.
homework-no-such-part = Kies nummers van 1 t/m { $last }, het laagste eerst.
homework-part-too-large = Huiswerk heeft hoogstens { $most } standen. Kies een deel, zoals /homework bestand 1-100
homework-nothing-usable = Geen huiswerk gemaakt: geen van deze standen heeft een bruikbare oplossing.
homework-few-puzzles = Opgaven met dat thema in deze spelsoort: { $count }. Vraag er minder of kies een ander thema.

homework-numbered = Huiswerk { $number }
homework-lessons = { $count } { $count ->
        [one] les
       *[other] lessen
    }
homework-drills = { $count } { $count ->
        [one] oefening
       *[other] oefeningen
    }
homework-due = Laatste dag: { $date } ({ $zone })
homework-left-out = Weggelaten, want onleesbaar of zonder bruikbare oplossing ({ $count }): { $numbers }
homework-played-out = Uit te spelen tegen de bot, want zonder unieke oplossing ({ $count }).
homework-disproved = De eindspeltabellen weerleggen de uitslag in het bestand, en hun uitslag geldt ({ $count }): { $numbers }
homework-goal = { $goal ->
        [draw] Speel en maak remise.
       *[win] Speel en win.
    }
live-homework-play-how = Deze standen speel je uit tegen de bot. Haal in elke stand het doel zonder hint.
homework-no-position-left = Je hebt alle standen van dit huiswerk uitgespeeld.
homework-for-the-class = Alle leerlingen van de klas hebben het nu.
homework-tasks-how = Maak elke les af en haal elke oefening één keer zonder hint.
homework-finishers = Klaar: { $count } van { $of }
homework-not-begun = — niet begonnen
homework-legend-coach = ✗ eerste foute zet · ⏰ te laat
live-homework-most-missed = Vaakst fout
homework-missed = { $item }: fout bij { $missed } van { $tried }
homework-tried = Geprobeerd: { $moves }
homework-solution = Oplossing: { $moves }
homework-column = { $column ->
        [pupil] Leerling
        [solved] Opgelost
        [of] Van de
       *[late] Te laat
    }
homework-column-wrong-move = { $item }: foute zet
