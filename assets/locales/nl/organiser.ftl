keyword = { $keyword ->
        [admins] beheerders
        [all] alles algemeen
        [bar] uitsluiten
        [anyone] iedereen
        [anywhere] overal
        [cancel] afgelasten annuleren
        [correct] corrigeren
        [enter] inschrijven toevoegen
        [drills] oefeningen oefening
        [file] bestand boek
        [lessons] lessen les
        [new] nieuw nieuwe
        [games] partijen
        [here] hier
        [join] meedoen
        [leave] afmelden verlaten
        [list] lijst
        [name] naam
        [nothreads] geenthreads
        [off] uit
        [ownclock] eigentempo
        [owngame] eigenspel
        [pause] pauze
        [remove] verwijderen verwijder
        [resume] hervatten
        [season] seizoen
        [threads] threads
        [weekly] wekelijks
       *[other] { $keyword }
    }
words-hours = uur uren
words-am = ochtends sochtends
words-pm = avonds savonds middags smiddags
words-at = om
unknown-word = Ik ken “{ $word }” niet. { $command ->
        [tournament] De systemen zijn zwitsers, rondtoernooi, arena en team. Een naam staat tussen aanhalingstekens. Bijvoorbeeld: /tournament arena internationaal 3+2 45 min "Clubavond" vrijdag 19:30 wekelijks
        [club] Alleen /club toont alle instellingen. Of bijvoorbeeld: /club nl internationaal 10+5 Europe/Amsterdam
        [daily] Bijvoorbeeld: /daily 18:30 Europe/Amsterdam internationaal 1400. Stoppen: /daily uit
       *[other] De spelsoorten zijn russisch, engels, internationaal, braziliaans, pool, italiaans, spaans, tsjechisch, weggeefdammen, antidammen en fries. Bijvoorbeeld: /{ $command } internationaal{ $command ->
            [play] {" "}4 zwart 5+3
            [challenge] {" "}zwart 5+3
            [match] {" "}5+3 4
            [seek] {" "}5+3
            [puzzle] {" "}1400
           *[other] {""}
        }
    }
bad-time = “{ $word }” is geen tijdstip. Schrijf 19:30 of 19.30.
bad-zone = De tijdzone “{ $word }” ken ik niet. Schrijf een naam zoals Europe/Amsterdam, of een verschil zoals utc+1.

only-in-groups = Dat is voor de beheerders van een groep. Voeg me toe aan je groep en stuur het daar.
only-admins = Dat kunnen alleen de beheerders hier.
only-admins-organise = Alleen beheerders kunnen hier toernooien starten en huiswerk geven.
role-unknown = Ik kon niet nagaan of je hier beheerder bent. Probeer het opnieuw, en maak mij ook beheerder als het zo blijft.
games-elsewhere = Partijen hebben hier een eigen plek: { $place }
games-not-here = Partijen hebben hier een eigen plek. Vraag een beheerder waar.

top-title-server = De besten op deze server · { $game }
top-title-all = De besten van alle chats · { $game }
top-rule = Voor een plaats heb je een vaste rating nodig, behaald tegen minstens { $opponents } mensen en niet vooral tegen één. Partijen tegen de bot tellen niet mee.
top-opt-in = Alleen wie dat zelf wil, staat erop.
top-joined = Je naam en rating kunnen nu op de ranglijst van alle chats komen. Toch niet: /top afmelden
top-left = Je staat niet op de ranglijst van alle chats.
button-top-all = 🌍 Alle chats
button-top-join = Zet mij erop
button-top-leave = Haal mij eraf

club-title = Clubinstellingen
club-setting = { $setting ->
        [variant] Spelsoort
        [clock] Tempo
        [zone] Tijdzone
        [place] Speelplek
        [organisers] Toernooien
        [threads] Threads
       *[language] Taal
    }
club-about = { $setting ->
        [variant] De spelsoort die hier geldt als een commando er geen noemt.
        [clock] Het tempo dat hier geldt als een commando er geen noemt. Een ander tempo kun je typen: /club 7+2
        [zone] In deze zone is het nu { $time }. Tik op de jouwe, of typ hem: /club Europe/Amsterdam of /club utc+1. Een zone met een naam volgt de zomertijd.
        [place] Je kunt partijen beperken tot één onderwerp of kanaal. Open daar /club en kies “Alleen hier”.
        [organisers] Wie toernooien mag starten en huiswerk mag geven.
        [threads] Elke partij kan een eigen thread krijgen, zodat het kanaal rustig blijft.
       *[language] Is de taal hier gekozen, dan kunnen alleen beheerders die wijzigen.
    }
club-choice = { $choice ->
        [here] Alleen hier
        [anywhere] Overal
        [admins] Beheerders
        [anyone] Iedereen
        [threads] Eén per partij
        [nothreads] Geen
       *[own] Ieder kiest zelf
    }
club-main-chat = de hoofdchat
threads-only-on-discord = Een thread per partij kan alleen op Discord-servers.
threads-not-allowed = Ik kan hier geen threads openen. Probeer een tekstkanaal waar ik de rechten Openbare threads maken en Berichten verzenden in threads heb.
game-in-thread = Het bord staat hieronder.
club-games-title = De partijen van de club
club-game-running = bezig
club-no-finished-games = Er is nog geen partij uitgespeeld op een plek die de hele club kan zien.
file-part = Deel { $number } van { $count }
file-no-finished-games = Er is nog geen uitgespeelde partij voor dit bestand.
button-club = 🛠 Clubinstellingen
button-club-games = 📂 Clubpartijen
button-club-pdn = 📄 Alle als PDN

daily-title = Opgave van de dag
daily-on = Elke dag om { $time } ({ $zone }). De volgende komt over { $wait }.
daily-off = Staat uit. De tijdzone is { $zone }.
daily-kind = { $game }, rating rond { $rating }
daily-how = Tik op een tijd, of typ er een: /daily 9:30. De opgave komt waar de tijd is gekozen.
difficulty = { $rating ->
        [900] Licht
        [1700] Lastig
       *[other] Middel
    }
button-daily = 📅 Dagopgave
button-daily-off = Uitzetten

homework-title = Huiswerk
homework-how =
    Leerlingen maken het privé, en wie het gaf, ziet wie wat heeft opgelost.

    Een knop geeft { $count } opgaven ({ $game }). Tik op “Meer…” voor een thema, lessen, oefeningen of een termijn.
    Eigen standen? Zet de FEN's achter /homework, of stuur me privé een PDN-bestand en tik dan op “Uit laatste bestand”.
homework-usage = Geef een spelsoort, een moeilijkheid van 500 tot 3000, een thema en een aantal opgaven, zoals /homework internationaal 1400 8. Of geef FEN's, of een deel zoals “bestand 21-40”, “lessen 1-3” of “oefeningen 2”. Een naam tussen aanhalingstekens, een laatste dag en de code van een klas mogen erbij.
homework-size = Huiswerk heeft 1 tot { $most } opgaven.
homework-no-file = Stuur me eerst een PDN-bestand. In een privéchat zien je leerlingen de oplossingen niet.
homework-unreadable = Stand { $number }: { $cause }
homework-broken = Stand { $number } in je bestand is niet te lezen. In de lijst van het bestand staat waarom.
homework-too-long = De oplossing van stand { $number } is langer dan { $most } zetten. Een opgave begint vanuit een opgezette stand, met een FEN-tag.
homework-unsolvable = In stand { $number } vind ik niet precies één winnende zet, dus er is geen huiswerk gemaakt. Laat hem weg, of geef de oplossing in een PDN-bestand.
homework-solving = Ik los je standen op…
homework-count = { $count } { $count ->
        [one] opgave
       *[other] opgaven
    }
homework-from = Huiswerk van { $coach }
homework-invitation = Maak het in een privéchat met mij. Wie het gaf, ziet je naam, resultaten en foute zetten.
homework-to-a-group = Stuur dit in een groep om het daar te plaatsen:
homework-write-to-me = Ik kan je niet als eerste schrijven. Open een privéchat met mij en stuur: /join { $code }
homework-sent = Het staat in onze privéchat.
homework-gone = Dat huiswerk staat niet meer open.
homework-not-yours = Alleen wie het huiswerk gaf, ziet de resultaten.
homework-puzzle = Huiswerk, { $number } van { $of }
homework-results = Huiswerkresultaten
homework-nobody-yet = Er is nog niemand begonnen.
homework-legend = ✅ opgelost · ☑️ opgelost na een fout · ❌ oplossing bekeken · ⬜ nog niet
homework-done = Huiswerk af
button-homework = 📝 Huiswerk
button-homework-file = Uit laatste bestand
button-homework-solve = ✏️ Oplossen
button-homework-results = 📋 Resultaten
button-homework-next = ▶ Ga verder
button-refresh = 🔄 Ververs
