analysis-title = 🔬 Analyse
analysis-thinking = Ik denk na…
analysis-closed = 🔒 Geen engine: deze stand lijkt te veel op een lopende partij.
analysis-closed-live = 🔒 Geen engine tot je livepartij is afgelopen.
analysis-at-the-start = Het bord staat aan het begin, vóór de eerste zet.
analysis-too-large = In een analyse past { $kilobytes } kB aan zetten en commentaar.
analysis-deleted = De analyse is verwijderd.
analysis-share = Stuur dit naar een groep of een vriend. Wie het opent of op het bord tikt, krijgt een eigen kopie.
analyses-title = Analyses · { $name }
no-analyses = Nog geen.
too-many-analyses = Je hebt { $most } analyses, en meer kan niet. Verwijder er een: /analyse lijst
variation = variant
score-won = wint
exact-draw = Volgens de database is het remise.
exact-win = { side } wint in { $moves } { $moves ->
        [one] zet
       *[other] zetten
    }.
draw-rule-first = ⚠️ Een remiseregel komt vóór die winst. { $result }
comment-how = Stuur /comment met je tekst voor commentaar bij de zet op je analysebord. “/comment -” haalt het weg.
comment-too-long = Commentaar mag hoogstens { $most } tekens lang zijn.
really-delete = { $what ->
        [all] De hele analyse verwijderen?
       *[line] Deze zet en het vervolg verwijderen?
    }
button-analyse = 🔬 Analyse
button-analyses = 📚 Analyses
button-menu = ☰ Menu
button-promote = ⬆ Hoofdlijn
button-delete = 🗑 Wissen
button-delete-yes = 🗑 Ja, wissen
button-comment = 💬 Notitie
button-flip = 🔄 Draaien
button-share = 📤 Delen

drills-title = 🎯 Eindspeloefeningen · { $game }
drills-how = Ik verdedig foutloos en stop je bij je eerste misstap. Haal een oefening { $passes } keer, dan ken je hem.
bad-drill = De oefeningen lopen van 1 tot en met { $most }. De lijst staat in /drill.
no-tables = Ik heb de eindspeldatabase voor die oefening niet. Ben ik net geïnstalleerd of is deze spelsoort hier nieuw, probeer het dan over een paar minuten weer.
no-offers-in-drill = In een oefening kun je geen remise aanbieden of terugnemen. Speel uit of begin een andere.
drill-task = { $goal ->
        [draw] Houd { $moves } { $moves ->
            [one] zet
           *[other] zetten
        } remise.
       *[win] Speel en win.
    }
drill-passed = ✅ Oefening gehaald.
drill-held = 🤝 Je hebt remise gehouden.
drill-win-gone = ❌ Zo is de winst weg: nu is het remise.
drill-now-lost = ❌ Dat verliest.
drill-right-move = Goed was { $text }.
drill-kind = { $kind ->
        [ru-opposition] Schijf tegen schijf
        [ru-king-two-men] Dam tegen twee schijven
        [ru-two-two] Twee schijven tegen twee
        [ru-king-three-men] Dam tegen drie schijven
        [ru-trap] Twee dammen vangen er één
        [ru-save-men] Twee schijven houden stand tegen drie
        [ru-long-diagonal] De lange lijn vasthouden
        [ru-four-kings] Vier dammen tegen één
        [ru-petrov] Drie dammen tegen één: de driehoek van Petrov
        [ru-king-two-men-king] Dam en twee schijven tegen een dam
        [en-opposition] Dam tegen dam: de oppositie
        [en-double-corner] De dubbele hoek bereiken
        [en-two-kings] Twee dammen tegen één
        [en-two-two] Twee schijven tegen twee
        [en-three-two-men] Drie schijven tegen twee
        [en-three-kings] Drie dammen tegen twee
        [en-first-position] De eerste positie
        [en-third-position] De derde positie
        [en-payne] De remise van Payne
        [int-opposition] Schijf tegen schijf
        [int-king-two-men] Dam tegen twee schijven
        [int-two-one] Twee schijven tegen één
        [int-two-two] Twee schijven tegen twee
        [int-king-three-men] Dam tegen drie schijven
        [int-trap] Twee dammen vangen er één
        [int-lone-king] Eén dam houdt stand tegen drie
        [int-save-men] Twee schijven houden stand tegen dam en schijf
       *[int-three-kings] Drie dammen vangen er één
    }
button-drills = 🎯 Oefeningen
button-another = 🔁 Nog een

stems-ballot = loting geloot gelote
ballot = 🎲 Gelote opening
ballot-in-tournament = 🎲 Gelote openingen: twee partijen per ronde, die samen als één tellen
ballot-odd-match = Een gelote opening speel je één keer met elke kleur, dus de match moet een even aantal partijen hebben.
drawn-opening = 🎲 Gelote opening: { $moves }
button-ballot = 🎲 Loting
