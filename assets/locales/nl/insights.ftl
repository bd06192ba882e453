live-insights-title = Inzicht
live-insights-next = Oefen nu dit
button-insights = 💡 Inzicht
button-insights-again = 🔄 Kijk weer
insights-title = Inzicht: { $name }
insights-too-few = Het is nog te vroeg. Hiervoor zijn { $fewest } gespeelde partijen in één spelsoort nodig, en je hebt er { $games }.
insights-basis = { $game }: je laatste { $games ->
        [one] partij.
       *[other] { $games } partijen.
    }
insights-waiting = { $games ->
        [one] Ik moet nog { $games } partij nakijken.
       *[other] Ik moet nog { $games } partijen nakijken.
    }
insights-advice = { $kind ->
        [speed] De klok kost je partijen. Oefen om snel een zet te vinden.
        [endings] In het eindspel gaat het bij jou het vaakst mis.
        [theme] Je mist vaak combinaties met dit thema: { $theme }.
       *[combinations] Je fouten zijn van allerlei soort. Blijf scherp met opgaven.
    }
button-insights-advice = { $kind ->
        [speed] Sprint van drie minuten
        [endings] Oefen eindspelen
        [theme] Opgaven: { $theme }
       *[combinations] Los een opgave op
    }
insights-by-phase = Fouten per fase
insights-by-theme = Gemiste of toegelaten combinaties
insights-by-clock = Fouten en de klok
insights-by-colour = Score per kleur
insights-by-opening = Score per eerste zet
insights-by-variant = Score per spelsoort
insights-percent = { $percent }%
insights-of-moves = { $mistakes } op { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
insights-phase = { $phase ->
       *[opening] Opening
        [middlegame] Middenspel
        [endgame] Eindspel
    }
insights-own-opening = Met { $first }
insights-met-opening = Tegen { $first }
insights-calm = Met genoeg bedenktijd
insights-hurried = In tijdnood
insights-lost-on-time = Op tijd verloren
