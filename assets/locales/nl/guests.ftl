guest-name = Gast { $name }
guest-erased = Gast
guest-link = Of in elke browser, zonder account:

guests-members-only = Gasten kunnen dit niet. Open de bot in een chatapp: je kunt je partijen meenemen.
guests-turned-off = Deze bot laat geen gasten toe. Doe mee via een chatapp.
guests-link-full = Deze link zit aan het maximum aantal gasten: { $most }. Doe mee via een chatapp.
guests-no-room = Er is nu geen plek voor meer gasten. Doe mee via een chatapp.
guests-bad-name = Geef een naam van hoogstens { $most } tekens, met een letter of cijfer erin.
guests-dead-link = Deze uitnodiging is onvolledig of bestaat niet meer. Vraag een nieuwe link.
guests-cannot-sign-out = Een gast kan daarna nooit meer inloggen. Verhuis je partijen naar een chataccount, of wis ze.
guests-not-a-guest = Je bent ingelogd met een chataccount, niet als gast.

transfer-question =
    Ben jij { $guest }, met hier { $games ->
        [one] één partij
       *[other] { $games } partijen
    }? Alles komt dan op jouw naam, en de tegenstanders zien die naam.

    Zeg alleen ja als je deze code net zelf hebt aangevraagd, in je eigen browser.
button-transfer-yes = Ja, dat ben ik
transfer-now-confirm = Nog één stap. Ga terug naar de gastpagina in je browser en bevestig daar binnen { $minutes } minuten.
transfer-declined = Er is niets verhuisd, en die code werkt niet meer.
transfer-done = De partijen die je als gast speelde, zijn nu van jou. Je vindt ze in /games.
transfer-lapsed = Die code is gebruikt of verlopen. Haal een nieuwe op de gastpagina.
transfer-in-a-group = Stuur me deze code in een privéchat.
transfer-in-a-tournament = Je staat in de stand van een toernooi. Daarna kunnen je partijen verhuizen.
transfer-in-a-live-game = Maak eerst je partij met klok af.
transfer-plays-the-account = Je speelt juist tegen dat account. Maak die partij eerst af.

invites-to-a-game = { $host } nodigt je uit voor een partij
invites-to-a-tournament = { $host } nodigt je uit voor een toernooi
invites-to-homework = { $host } heeft opgaven voor je
invitation-entrants = Spelers tot nu toe: { $count }
invitation-coach-sees = Je trainer ziet je naam, je resultaten en je foute zetten.
invitation-accept = Spelen
invitation-join = Meedoen
invitation-begin = Beginnen
live-invitation-title = Uitnodiging
live-your-name = Je naam
live-as-a-guest = Je hebt geen account nodig. Deze browser onthoudt je als gast, en je speelt zonder rating.
live-you-are = Ingelogd als
live-have-an-account = Of gebruik een chatapp
live-send-the-bot = Stuur dit in een privéchat naar de bot:
live-open-in-telegram = Open in Telegram
live-copy-command = Kopiëren
live-command-copied = Gekopieerd

guest-remembered = Alleen deze browser onthoudt je. Blijf je { $days } dagen weg, dan worden je gegevens gewist.
transfer-send-this = Stuur dit binnen { $minutes } minuten in een privéchat naar de bot, en kom dan hier terug:
transfer-confirm = Ben jij “{ $name }” { $platform ->
        [telegram] op Telegram
        [discord] op Discord
       *[browser] in de browserchat
    }? Dat account krijgt je partijen, en deze browser vergeet je. Dit is niet terug te draaien.
live-guest-title = Gast
live-keep-games = Bewaar je partijen
live-keep-games-why = Verhuis ze naar je chataccount. Daar kun je ook met rating spelen, mensen uitnodigen en bericht krijgen als je aan zet bent.
live-move-games = Naar een account
live-move-games-yes = Ja, verhuis ze
live-games-moved = Je partijen staan nu in je account. Ga verder in de chat met de bot.
live-erase-guest = Mijn gegevens wissen
live-erase-guest-question = Je gegevens wissen?
live-erase-guest-detail = Je geeft je lopende partijen op en verlaat je toernooien. Je tegenstanders houden hun partijen, zonder jouw naam. Dit is niet terug te draaien.
live-erase-guest-yes = Wissen
live-guest-erased = Je gegevens zijn gewist.

homework-set-by = Gegeven door { $coach }
homework-mark = { $mark ->
        [solved] Opgelost
        [solved-after-mistake] Opgelost na een fout
        [answer-seen] Oplossing bekeken
       *[unsolved] Nog niet opgelost
    }
live-homework = Huiswerk
live-no-homework = Nog geen huiswerk. Je ziet het hier zodra je de link van een trainer opent.
live-homework-solve = Oplossen
live-homework-finished = Alles af. Je trainer kan je resultaten zien.
live-homework-link = De link voor leerlingen
live-homework-pupils = Leerlingen
live-homework-no-pupils = Er is nog niemand begonnen.
live-homework-try = Probeer het zelf
