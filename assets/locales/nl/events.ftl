tournament-title = { $format ->
        [round-robin] Rondtoernooi
        [arena] Arenatoernooi
        [team] Teamwedstrijd
       *[swiss] Zwitsers toernooi
    }
stems-format = { $format ->
        [round-robin] rondtoernooi
        [arena] arena
        [team] team
       *[swiss] zwitser
    }
words-count = ronde ronden rondes partij partijen
rounds = { $rounds } { $rounds ->
        [one] ronde
       *[other] ronden
    }
tournament-host = Organisator: { $host }
tournament-host-starts = De organisator geeft het startsein
tournament-starts-at = Begint op { $day } om { $time }
tournament-in = over { $time }
tournament-under-way = Bezig
tournament-players = Spelers ({ $count }): { $list }
tournament-link = Ieder speelt in de eigen chat met mij. Via deze link kan iedereen meedoen:
tournament-link-for-unreachable = Ieder speelt in de eigen chat met mij. ✉️ Ik kan je nog niet schrijven, dus open dit om je partijen te krijgen:
tournament-other-platform = Of stuur me privé, in welke chatapp ook:
tournament-round = Ronde { $round } van { $rounds }
tournament-time-left = Nog { $time }
tournament-last-games = De tijd is om. De laatste partijen tellen nog mee.
tournament-finished = Eindstand
tournament-cancelled = Afgelast
tournament-entered = Je doet mee. Je partijen komen in je privéchat met mij.
tournament-write-first = Je doet mee, maar ik kan je nog niet schrijven. Stuur me privé /start, of open de link van het toernooi.
tournament-left = Je bent afgemeld. Een lopende partij telt nog mee, en met Meedoen kom je terug.
tournament-free-round = 🏟 In ronde { $round } ben je vrij. Punten daarvoor: { $points }.
tournament-waits-for-you = 🏟 Ronde { $round } is begonnen. Je partij start na je huidige livepartij. Duurt dat langer dan { $time }, dan verlies je deze ronde reglementair.
tournament-waits-for-opponent = 🏟 Ronde { $round } is begonnen, maar je tegenstander speelt nog een andere partij. Daarna start die van jou. Duurt dat langer dan { $time }, dan win je reglementair.
tournament-missed-round = 🏟 Je speelde nog een andere partij, dus je verliest ronde { $round } reglementair. Je blijft in het toernooi.
tournament-no-show = Je bent niet aan je partij begonnen. Je verliest reglementair en ligt uit het toernooi.
tournament-come-back = Tik op Meedoen om door te spelen.
tournament-your-place = Je plaats: { $place } van { $count }. Punten: { $points }.
tournament-will-end-early = Deze spelers zijn maar t/m ronde { $round } zonder herhaling in te delen. Dat wordt de laatste, tenzij er meer meedoen.
tournament-ended-early = Gestopt na ronde { $round } van { $rounds }: de overige spelers waren niet in te delen zonder herhaling of een tweede vrije ronde.
tournament-none-here = Er is hier geen toernooi dat je kunt beheren.
tournament-remove-whom = Wie wil je verwijderen?
tournament-really-remove = { $name } verwijderen? De uitslagen blijven staan, een lopende partij wordt uitgespeeld en opnieuw meedoen kan niet.
tournament-removed = { $name } is verwijderd.
tournament-already-out = Die speler doet al niet meer mee.
tournament-you-are-removed = 🏟 De organisator of een beheerder heeft je uit het toernooi gehaald. Een lopende partij telt nog mee.
tournament-really-cancel = Het toernooi voor iedereen afgelasten? Lopende partijen gaan door als gewone partijen.
tournament-mark = ronde { $round }
tournament-needs-clock = Een toernooi heeft een tempo nodig, zoals 5+3 of 1d.
tournament-over = Dit toernooi is afgelopen.
tournament-started = Daar is het te laat voor: het toernooi is al bezig.
tournament-full = Bij dit systeem kunnen hoogstens { $most } spelers meedoen.
tournament-not-entered = Je doet niet mee aan dit toernooi.
tournament-not-host = Dat kan alleen de organisator.
tournament-not-host-or-admin = Dat kan alleen de organisator, of een beheerder van de groep waarin het is geopend.
tournament-barred = Je bent uit dit toernooi gehaald.
tournament-too-few = Er zijn twee spelers nodig die ik privé kan schrijven.
tournament-bad-length = { $most ->
        [0] Een rondtoernooi heeft zo veel ronden als nodig is. Laat het getal weg.
       *[other] Het getal is het aantal ronden (Zwitsers) of minuten (arena): hier { $least } tot { $most }.
    }
too-many-tournaments = Je organiseert al { $most } toernooien. Rond er eerst een af, of gelast het af.
no-undo-in-tournament = In een toernooi kun je geen zet terugnemen.
no-draw-before-play = In een toernooi kan remise pas als beide spelers hebben gezet.
forfeited = 🏆 { $name } wint reglementair: { $loser } speelde niet.
arena-has-no-rounds = Een arena duurt een bepaalde tijd, geen “{ $word }”. Bijvoorbeeld: /tournament arena 5+3 45 min
arena-days-unclear = Is “{ $word }” het tempo, of de duur van de arena? Geef beide, zoals /tournament arena 1d 10 dagen of /tournament arena 5+3 2 dagen
zone-needs-time = Bij “{ $word }” hoort een begintijd. Bijvoorbeeld: /tournament 19:30 utc+1
bye = Vrij
points-short = Pt
tie-breaks = Bij gelijke stand: { $list }.
tie-break = { $name ->
        [median-solkoff] Solkoff-mediaan
        [short-solkoff] verkorte Solkoff
        [direct] onderling resultaat
        [sonneborn-berger] Sonneborn–Berger
       *[wins] winstpartijen
    }
tie-break-short = { $name ->
        [median-solkoff] SM
        [short-solkoff] VS
        [direct] OR
        [sonneborn-berger] SB
       *[wins] W
    }
button-tournament = 🏟 Toernooi
button-join = ✅ Meedoen
button-leave = Afmelden
button-start = ▶ Start
button-format = Systeem
button-cancel-tournament = Ja, afgelasten
button-entrants = Verwijder…
button-remove-entrant = Ja, verwijder
button-crosstable = 📊 Kruistabel

match-length = Een match over { $games } { $games ->
        [one] partij
       *[other] partijen
    }
match-game = Partij { $number } van { $games }
match-over = Match afgelopen
series-score = Score
bad-match-length = Een match heeft 1 tot { $most } partijen.
match-with-the-bot = Een match is tussen mensen. Tegen mij gebruik je /play: Revanche houdt de score bij.
button-match = ⚔️ Match

seek-title = Tegenstander zoeken…
seek-waiting = Ik zoek hoogstens { $time }: eerst rond jouw rating, dan ruimer. Het bord komt hier.
seek-found = Tegenstander gevonden.
seek-cancelled = Ik zoek geen tegenstander meer.
seek-expired = Er kwam niemand. Probeer het weer met /seek
seek-in-another-game = Je bent een andere livepartij begonnen, dus ik zoek niet meer. Stuur daarna opnieuw /seek.
seek-during-live-game = Je speelt een livepartij. Maak die af voor je een nieuwe zoekt.
button-seek = 🔎 Zoek partij
button-bot-meanwhile = ▶ Intussen tegen mij
say-length = Schrijf na /say hoogstens { $most } tekens voor je tegenstander.
say-here = Je tegenstander speelt in deze chat, dus schrijf gewoon hier.
say-to-the-bot = Die partij is tegen mij, en ik dam alleen maar.
say-too-often = Dat zijn veel berichten. Wacht een minuutje.
say-sent = Verstuurd.
button-mute = 🔇 Dempen
button-block = 🚫 Blokkeren
block-state = { $state ->
        [muted] Gedempt: ik geef niets meer van deze speler door. Tik nog eens om dat op te heffen.
        [blocked] Geblokkeerd: geen berichten of revanches, en /seek koppelt jullie niet. Tik nog eens om dat op te heffen.
       *[none] Deze speler is niet meer gedempt of geblokkeerd.
    }

button-private = 🔒 Privé
suggest-private = 🐢 In deze groep worden de borden traag. Tik op Privé om privé te spelen.
played-in-private = 🔒 Gespeeld in privéchats
private-write-first = Ik kan { $name } nog niet schrijven. Die moet me eerst privé /start sturen.
