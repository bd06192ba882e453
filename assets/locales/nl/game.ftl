challenge-open = { $host } zoekt een tegenstander
challenge-to = { $host } daagt { $guest } uit
challenge-colour = { $host } speelt met { $side ->
        [black] zwart
       *[white] wit
    }
challenge-lifetime = Blijft { $time } open.
challenge-send-this = Stuur dit naar een vriend. Jullie spelen dan elk in je eigen chat met mij:
challenge-other-platform = Of laat me dit sturen, in welke chatapp ook:
challenge-to-copy = Potje dammen? { $terms }. Stuur de Damka-bot /join { $code }
challenge-to-copy-link = Of speel in een browser: { $url }
challenge-accepted = Aangenomen door { $guest }.
challenge-declined = Uitdaging afgewezen.
challenge-cancelled = Uitdaging ingetrokken.
challenge-expired = Niemand nam op tijd aan.
challenge-own = Dit is je eigen uitdaging. Wacht op een tegenstander.
challenge-yourself = Je kunt jezelf niet uitdagen. Tegen mij spelen: /play
challenge-other-bot = Andere bots nemen geen uitdaging aan. Tegen mij spelen: /play
challenge-crowd = Dat bericht kwam van de groep of een kanaal, dus ik weet niet wie je bedoelt. Noem de naam: /challenge @username
challenge-not-for-you = Deze uitdaging is voor iemand anders. Plaats er zelf een: /challenge
challenge-not-yours = Alleen de uitdager kan hem intrekken.
challenge-one-name = Je kunt één tegenstander noemen. Zonder naam is de uitdaging voor iedereen.
challenge-level = Een niveau is voor een partij tegen mij: /play
challenge-name-in-private = Vanaf hier kan ik niemand op naam vinden. Stuur /challenge zonder naam en geef mijn uitnodiging door.
challenge-taken = Deze uitdaging is al aangenomen.
challenge-closed = Deze uitdaging staat niet meer open.
join-what = Schrijf na /join de code uit de uitnodiging van je vriend. Zelf iemand uitnodigen: /challenge
bad-code = Ik ken geen uitdaging met die code. Kijk hem na, of vraag je vriend om een nieuwe.
play-is-for-the-bot = Met /play speel je tegen mij. Gebruik /challenge @username om tegen een mens te spelen.
inline-description = Plaats hier een uitdaging. Jij speelt met { $side ->
        [black] zwart
       *[white] wit
    }.
button-accept = ✅ Aannemen
button-decline = ❌ Afwijzen

to-move = { $name } is aan zet
bot-thinks = Ik denk na…
capture-compulsory = Slaan is verplicht.
how-to-move = { $keyboard ->
        [arrows] Tik op het nummer van een stuk en de richting.
        [grid] Tik op een stuk, dan op het veld waar het heen gaat.
       *[moves] Tik op een zet: van, naar.
    }
button-arrows = ⌨ ↖↗
button-list = ⌨ abc
board-closed = Deze partij is gesloten.
pick-a-piece = Kies een stuk en dan de zet.
hint = 💡 Probeer { $text }
offer = { $of ->
        [undo] ↩️ { $name } wil een zet terugnemen.
        [rematch] 🔄 { $name } wil revanche.
       *[draw] 🤝 { $name } biedt remise aan.
    }
declined = { $of ->
        [undo] { $name } staat terugnemen niet toe.
        [rematch] { $name } wil geen revanche.
       *[draw] { $name } wijst remise af.
    }
offer-closed = { $of ->
        [undo] ↩️ Het verzoek om terug te nemen
        [rematch] 🔄 Het revancheaanbod
       *[draw] 🤝 Het remiseaanbod
    } { $fate ->
        [accepted] is aangenomen
        [declined] is afgewezen
       *[lapsed] is vervallen
    }.
offer-to-send = Dit naar je tegenstander sturen?
button-send-to = 💬 Stuur naar { $name }
unrated-mark = zonder rating
really-resign = 🏳 { $name }, geef je op?
unrated = Zonder rating: { $why ->
        [casual] een vriendschappelijke partij
        [guest] er speelde een gast
        [hint] er is een hint gebruikt
        [undo] er is een zet teruggenomen
        [shut-out] ik kon niet in de groep schrijven
        [unplayed] de partij is niet gespeeld
       *[position] gespeeld vanuit een opgezette stand
    }.
won = 🏆 { $name } wint: { $loser } { $by ->
        [moves] kan niet meer zetten
        [resignation] gaf op
        [time] ging door de vlag
        [absence] deed { $days } { $days ->
            [one] dag
           *[other] dagen
        } geen zet
       *[pieces] heeft geen stukken meer
    }.
drawn = 🤝 Remise{ $rule ->
        [repetition] : drie keer dezelfde stand
        [progress] : { $moves } zetten zonder slag of schijfzet
        [lone] : de enkele dam hield { $moves } zetten stand
        [three] : drie of meer dammen vingen de enkele dam niet binnen { $moves } zetten
        [balance] : { $moves } zetten zonder slag of nieuwe dam
        [diagonal] : de enkele dam hield { $moves } zetten de lange lijn
       *[agreed] {" "}overeengekomen
    }.
aborted = Afgebroken voordat beiden hadden gezet; telt niet mee.
reminder = , je bent aan zet tegen { $opponent }. Je hebt nog { $time }.
button-hint = 💡 Hint
button-undo = Zet terug
button-draw = Remise
button-resign = Opgeven
button-resign-yes = 🏳 Ja, opgeven
button-play-on = Doorspelen
button-allow = ✅ Toestaan
button-accept-draw = 🤝 Aannemen
button-rematch = 🔄 Revanche
button-try-level = { $face } Naar niveau { $level }
button-review = 🔍 Nakijken
button-replay = 🎞 Filmpje
button-pdn = 📄 PDN
button-show-board = Toon het bord

not-your-game = Jij speelt niet in deze partij. Begin er zelf een met /challenge of /play.
not-your-turn = Je bent niet aan zet.
not-your-question = Die vraag is voor je tegenstander.
old-board = Dat bord is verouderd. Gebruik het nieuwste, of stuur /board.
game-over = Deze partij is afgelopen.
out-of-time = De tijd is om.
no-game-here = Je hebt hier geen partij lopen. Begin er een met /play of /challenge.
which-game = { $why ->
        [game-over] Die partij is afgelopen. Bedoel je een andere?
        [puzzle-over] Die opgave is afgelopen. Bedoel je een van deze?
        [puzzle] Je was met een opgave bezig. Bedoel je een partij?
        [analysis] Je zat op een analysebord. Bedoel je een partij?
        [file] Je bekeek een andere partij. Bedoel je een van deze?
        [fits-another] Dat kan niet in je huidige partij. Bedoel je een andere?
        [whom] Voor wie is dat bericht?
       *[unclear] Welke partij bedoel je?
    }
answer-first = Reageer eerst op het aanbod van je tegenstander.
rematch-running = De revanche is al begonnen. Je vindt hem in /games.
nothing-to-undo = Je hebt geen zet om terug te nemen.
already-offered = Je hebt al een aanbod gedaan. Wacht op het antwoord.
already-declined = Dat is afgewezen. Na de volgende zet mag je het weer vragen.
no-offer = Er is geen aanbod om op te reageren.
draw-too-early = We spelen nog even door. In een partij met rating overweeg ik remise na { $moves } zetten.
opponent-in-live-game = Die speelt nu een andere livepartij. Probeer het daarna weer.
opponent-gone = Je tegenstander is weg. Zoek een andere met /challenge.
no-help-between-people = Geen hints of analyse zolang een partij tussen mensen loopt.
no-help-in-live-game = Maak eerst je livepartij af. Tot die tijd geef ik geen hints of analyses, kijk ik niets na en speel ik niet tegen je.
bot-waits = ⏸ { $why ->
        [near-game] Deze stand lijkt te veel op je lopende partij tegen een mens. Ik zet zodra die partij verder is.
       *[live-game] Deze partij en de klok wachten tot je livepartij tegen een mens is afgelopen.
    }
say-to-nobody = Je hebt geen tegenstander om te schrijven. Zoek er een met /challenge of /seek.
say-out-of-reach = Niet verstuurd: je tegenstander heeft geen privéchat met mij, en aan een groep geef ik niets door.
position-over = In die stand valt niets te spelen: wit of zwart heeft geen stukken of geen zet.
move-unreadable = Dat lijkt geen zet. Schrijf van welk veld naar welk veld, zoals { $example }
no-such-square = Dit bord heeft geen donker veld “{ $square }”.
move-no-piece = Op { $square } staat geen stuk.
move-not-yours = Het stuk op { $square } is van je tegenstander.
move-occupied = Veld { $square } is bezet.
move-must-capture = Je moet slaan: { $moves }
move-take-the-most = Meerslag gaat voor: sla er { $count } ({ $moves })
move-unfinished = Je moet de slag helemaal afmaken: { $moves }
move-steps-back = Een schijf schuift niet achteruit.
move-captures-back = In dit spel slaat een schijf niet achteruit.
move-not-diagonal = Stukken gaan schuin, over de donkere velden.
move-too-far = Dat stuk gaat maar één veld ver.
move-blocked = Er staat een stuk in de weg.
move-ambiguous = Er passen meer zetten. Welke bedoel je: { $moves }?
move-illegal = Die zet mag niet.
bad-position = Ik kan die stand niet lezen. { $cause }
fen-shape = Een FEN noemt wie aan zet is, en dan de stukken per kleur: W:W31-50:B1-20 of W:Wa1,c3,Kd4:Bb8
fen-shared-square = Er staan twee stukken op { $square }.
fen-uncrowned = De schijf op { $square } zou al dam zijn: schrijf K{ $square }.
fen-too-many = { side } heeft meer dan { $most } stukken.
fen-empty = Het bord is leeg.
