language-name = Nederlands
anonymous = Anoniem
side = { $side ->
        [black] Zwart
       *[white] Wit
    }
days = { $days } { $days ->
        [one] dag
       *[other] dagen
    }
hours = { $hours } uur
minutes = { $minutes } { $minutes ->
        [one] minuut
       *[other] minuten
    }
each-move = { $time } per zet

welcome-title = Damka: dammen in je chat
welcome =
    Speel tegen mij, nodig een vriend uit, of leer dammen vanaf de eerste zet.

    Voeg me toe aan een groep om daar te spelen. /help toont de commando's.
more-menu = Zoek een tegenstander, houd een match of toernooi, of kijk je partijen terug.
greeting-title = Welkom bij Damka!
greeting-rules = Een schijf schuift schuin vooruit en slaat door te springen. Kun je slaan, dan moet het. { $goal ->
        [give] Je wint door al je stukken kwijt te raken.
       *[take] Je wint door alle stukken van de ander te slaan of vast te zetten.
    }
greeting-learn = Nog nooit gedamd? Tik op Leren. Het hoofdmenu is /start
learn-title = Leren: { $game }
learn = Korte opdrachten op het bord. In les 1 t/m 6 leer je in vijf minuten de regels, in de rest hoe je wint.
help-title = Commando's
help-move = Tik op een zet onder het bord, of typ hem: /move 32-28
help-move-in-group = Tik op een zet onder het bord, stuur hem als antwoord op het bord, of typ:
help-details = De volgorde maakt niet uit: /play internationaal 5 zwart 5+3 zonder rating
help =
    Een tempo is 5+3 (minuten, plus seconden per zet) of 1d (dagen per zet). Zonder klok verlies je na { days } zonder zet.
    /open leest een .pdn-bestand, een partij of een FEN.
command = { $name ->
        [play] Speel tegen de bot
        [challenge] Daag een vriend uit
        [seek] Zoek een tegenstander
        [match] Speel een match over meer partijen
        [tournament] Houd een toernooi
        [events] Komende en afgelopen wedstrijden
        [say] Stuur je tegenstander een bericht
        [report] Meld de naam van een tegenstander
        [learn] Leer dammen, stap voor stap
        [puzzle] Vind een combinatie
        [drill] Oefen een eindspel
        [analyse] Analyseer een stand
        [comment] Commentaar bij een zet in je analyse
        [find] Zoek partijen op stand, speler of toernooi
        [move] Typ een zet
        [board] Toon het bord opnieuw
        [hint] Vraag een hint
        [undo] Neem een zet terug
        [draw] Bied remise aan
        [resign] Geef de partij op
        [games] Je partijen
        [review] Kijk de laatste partij na
        [replay] De partij als filmpje
        [pdn] De partij als PDN-bestand
        [open] Open een PDN-partij of FEN-stand
        [stats] Je ratings en resultaten
        [insights] Wat je nu het best kunt oefenen
        [top] Ranglijsten
        [join] Doe mee met de code van een vriend
        [rules] De regels, met diagrammen
        [settings] Taal, spelsoort, niveau en uiterlijk
        [club] Groepsinstellingen, voor beheerders
        [daily] De dagopgave, voor jou of voor de groep
        [class] Geef les, of open je klas
        [homework] Geef of maak huiswerk
        [forget] Wis je gegevens
        [help] Alle commando's
       *[start] Hoofdmenu
    }
button-app = 📱 Open de app
button-learn = 🎓 Leren
button-choose-game = Spel en niveau
button-friend = 👥 Met een vriend
button-puzzle = 🧩 Opgave
button-games = 📂 Partijen
button-stats = 📈 Statistiek
button-top = 🏆 Ranglijst
button-rules = 📖 Regels
button-settings = ⚙️ Instellingen
button-help = ❔ Hulp
button-play = ▶ Spelen
button-back = ← Terug
button-more = Meer…
button-cancel = Annuleer
button-number = Nr. { $number }

stems-colour = { $colour ->
        [black] zwart
        [random] willekeurig loten.
       *[white] wit. witte.
    }
stems-no-clock = zonder. geen.
stems-casual = vriendschap
stems-rated = rating
words-without = zonder geen niet
words-days = dag dagen
words-minutes = minuut minuten
words-move = van naar slaat
words-resign = opgeven, ik geef op, ik geef het op
words-draw = remise, ik bied remise aan
words-help = hulp, help mij, commandos, regels, spelregels, uitleg
words-how-to-play = hoe speel ik, hoe speel je, hoe moet ik spelen, hoe kan ik spelen, hoe zet ik, hoe doe ik een zet, hoe begin ik, hoe werkt dit, hoe werkt het, wat moet ik doen, wat zijn de regels, wat kun je, wat kan je, ik heb hulp nodig
words-courtesy = hoi, hallo, goedemorgen, goedemiddag, goedenavond, succes, veel succes, veel plezier, prettige partij, mooie partij, goed gespeeld, bedankt, dank je, dankjewel, dank u
command-names = { $name ->
        [daily] dagopgave
        [class] klas, klassen
        [homework] huiswerk
        [play] speel, spelen
        [challenge] uitdagen, uitdaging
        [seek] tegenstander
        [tournament] toernooi, tornooi
        [say] zeg
        [report] melden
        [puzzle] opgave, opgaven, puzzel
        [learn] leren, les, lessen
        [drill] oefening, oefeningen, eindspel
        [analyse] analyseer
        [comment] commentaar, notitie
        [find] zoek, zoeken
        [move] zet
        [board] bord
        [undo] terug, terugnemen
        [draw] remise
        [resign] opgeven
        [games] partijen
        [review] nakijken
        [replay] filmpje
        [open] openen
        [stats] statistiek, statistieken
        [insights] inzicht
        [top] ranglijst
        [join] meedoen
        [rules] regels, spelregels
        [settings] instellingen
        [help] hulp
       *[other] { $name }
    }
words-filler = dammen damspel niveau met op om per zet klok tempo uur
argument-unused = /{ $command } kan niets met “{ $word }”. Laat dat weg.
argument-twice = “{ $word }” spreekt een eerder woord tegen. Geef een van de twee.
bad-difficulty = De moeilijkheid van een opgave is een rating van { $least } tot { $most }, zoals /{ $command } 1200
set-position-is-unrated = Een partij vanuit een opgezette stand telt nooit voor de rating. Laat “{ $word }” weg.
bad-level = De niveaus lopen van 1 tot en met 8.
bad-clock = Een tempo is 5+3 (1 tot { $minutes } minuten, plus hoogstens { $seconds } seconden per zet) of 1d (hoogstens { $days } dagen per zet).

settings-title = Instellingen · { $name }
setting = { $setting ->
        [variant] Spelsoort
        [level] Botniveau
        [colour] Mijn kleur
        [clock] Tempo
        [theme] Bord
        [keyboard] Knoppen
        [group] Groepstaal
       *[language] Taal
    }
language-auto = Zoals in mijn app
colour-first = Ik begin
colour-random = Loten
keyboard = { $keyboard ->
        [arrows] Pijlen
        [grid] Velden (8×8)
       *[moves] Zettenlijst
    }
no-clock = Geen klok
mode-rated = Met rating
mode-casual = Zonder rating
button-make-rated = Rating aanzetten
button-make-casual = Rating uitzetten
theme = { $theme ->
        [meadow] Weide
        [contrast] Hoog contrast
       *[wood] Hout
    }

button-forget = Wis mijn gegevens
button-forget-yes = Ja, wissen
forget-title = Je gegevens wissen?
forget-question =
    Dit verdwijnt voorgoed: je naam, instellingen en ratings; je partijen tegen mij; je lessen, opgaven, oefeningen en huiswerk, gegeven of gemaakt; de klassen die je traint; het inzicht in je spel, je analyses en ingestuurde bestanden; je verstuurde berichten; wie je hebt gedempt of geblokkeerd; en je toegang tot het livebord.

    Je geeft je lopende partijen op, je uitdagingen en zoekopdrachten vervallen, en je verlaat je toernooien. Je tegenstanders houden hun partijen, tegen een anonieme speler.

    Ben je gedempt, geblokkeerd, gemeld, uitgesloten of verbannen, dan bewaar ik een hash van je account met een geheime sleutel, zodat dat blijft gelden als je terugkomt. In een melding over jou blijven je naam en woorden 90 dagen staan.
forget-cancelled = Er is niets gewist.
forgotten = Je gegevens zijn gewist.

not-understood = Dat snap ik niet. Typ een zet zoals 32-28, begin een partij met /play, of kijk bij /help.
courtesy = 🙂 Insgelijks! Ik kan beter dammen dan praten: /play begint een partij, en /help vertelt de rest.
dead-button = Die knop werkt niet meer.
not-your-menu = Dit menu is van iemand anders. Open je eigen menu met /start.
crowd = Je schrijft namens de groep of een kanaal, dus ik zie niet wie er speelt. Schrijf als jezelf om te spelen.
too-fast = Te snel. Wacht een paar seconden.
too-many-games = Je hebt { $most } partijen lopen, en meer kan niet. Maak er eerst een af: /games
opponent-too-many-games = Je tegenstander heeft te veel partijen lopen.
too-many-challenges = Je hebt { $most } open uitdagingen, en meer kan niet. Trek er een in, of wacht op antwoord.
too-many-jobs = Het maximum is { $most } hints, nagekeken partijen, filmpjes en bestanden per uur. Probeer het over een minuut weer.
jobs-waiting = Ik ben nog bezig met je eerdere verzoeken.
chat-busy = Deze chat wacht nog op veel berichten van mij. Probeer het over een minuut weer.
replays-busy = Veel mensen wachten op een filmpje. Probeer het over een paar minuten weer.
try-again = Ik kan nu niets opslaan, dus er is niets veranderd. Probeer het zo weer.
fault = Er ging bij mij iets mis. Er is niets veranderd.
job-failed = Dat is me niet gelukt. Probeer het opnieuw.
