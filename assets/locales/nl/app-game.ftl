live-hint = Hint
live-try-move = Probeer
live-premove = zet vooraf
live-captured = Geslagen stukken
live-match-points = Tussenstand
live-to-tournament = Toernooi
rematch-declined = Je tegenstander wil geen revanche.

live-talk = Chat
live-talk-unread = Chat: nieuw bericht
live-talk-empty = Alleen je tegenstander ziet wat je hier schrijft.
live-talk-write = Bericht
live-talk-send = Sturen
live-talk-sent = Verstuurd.
live-talk-you = Jij
live-mute = Dempen
live-block = Blokkeren
live-muted = Je krijgt geen berichten van deze speler. Die hoort daar niets van.
live-blocked = Je krijgt geen berichten of revanches van deze speler, en jullie worden bij het zoeken niet gekoppeld.
phrase = { $phrase ->
        [good_luck] Succes!
        [well_played] Goed gespeeld!
        [oops] Oeps!
        [good_game] Mooie partij!
        [must_go] Ik moet gaan.
       *[thanks] Bedankt!
    }

live-review = Nakijken
live-reviewing = Ik kijk de partij na…
live-accuracy = precisie
live-turning-points = Keerpunten
live-own-mistakes = Jouw fouten
live-their-mistakes = Fouten van je tegenstander
live-no-own-mistakes = Geen enkel keerpunt was een fout van jou.
live-no-mistakes = Niemand maakte een grote fout.
live-better = Beter
live-show-better = Betere zet
live-as-played = Gespeeld
live-next-mistake = Volgende fout
live-to-game = Naar partij

live-analyses = Analyses
live-no-analyses = Je hebt nog geen analyses. Begin er hier een, of tik na een partij op Analyse.
live-analyses-kept = Een analyse met een naam, zet of notitie van jou blijft bewaard tot je hem wist. De andere maken plaats voor nieuwere.
live-analyses-newer = Nieuwer
live-analyses-older = Ouder
live-new-analysis = Nieuwe analyse
live-paste-game = Partij plakken
live-paste-what = Een partij als PDN, of een stand als FEN
live-detect-variant = Afleiden uit de tekst
live-analysis-name = Naam
live-rename-or-delete = Hernoemen of wissen
live-really-delete-analysis = Deze analyse met de notities wissen?
paste-one-game = In die tekst staan { $count } partijen. Plak er één tegelijk.
analysis-name-too-long = Een naam heeft hoogstens { $most } tekens.
