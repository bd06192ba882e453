discord-option-name = { $option ->
        [board] lijst
        [settings] instellingen
        [when] wanneer
        [class] klas
        [puzzles] opgaven
        [theme] thema
        [kind] soort
        [difficulty] moeilijkheid
        [variant] spelsoort
        [level] niveau
        [colour] kleur
        [time] tempo
        [position] stand
        [opponent] tegenstander
        [move] zet
        [code] code
        [format] systeem
        [length] duur
        [start] start
        [name] naam
        [season] seizoen
        [repeat] herhalen
        [manage] beheer
        [games] partijen
        [message] bericht
        [mode] rating
        [opening] opening
        [analysis] analyse
        [drill] oefening
        [lesson] les
        [comment] commentaar
        [words] woorden
        [file] bestand
       *[text] tekst
    }
discord-option = { $option ->
        [board] Welke ranglijst, of wel of niet op die van alle chats staan
        [settings] Zoals: nl internationaal 10+5 utc+1, of: partijen
        [when] Een tijd zoals 18:30 utc+1, of: uit
        [class] De code van een klas, een tempo zoals 10+5, of een tijdzone
        [puzzles] Zoals: 1400 8 "Zetjes" vrijdag, of: bestand 21-40, lessen 1-3, FEN's, een code
        [theme] Waar de opgave over gaat
        [kind] Je dagopgave, een sprint op tijd, of je fouten
        [difficulty] Een rating van 500 tot 3000; laat weg voor je eigen niveau
        [variant] Welk damspel
        [level] Hoe sterk de bot speelt
        [colour] Je kleur
        [time] 5+3 (minuten, plus seconden per zet), 1d (dagen per zet) of geen
        [position] Een FEN-stand om mee te beginnen
        [opponent] Wie je uitdaagt; laat weg en iedereen kan aannemen
        [move] Zoals 32-28 of c3-d4
        [code] De code uit de uitdaging van je vriend
        [format] Wie tegen wie speelt
        [length] Ronden bij Zwitsers, of minuten bij een arena
        [start] Wanneer het begint, zoals 19:30, vrijdag 19:30 of 14 maart 19:00
        [name] Hoe het heet
        [season] De naam van het seizoen waarvoor het meetelt
        [repeat] Elke week opnieuw houden
        [manage] Een open of lopend toernooi beheren
        [games] Hoeveel partijen
        [message] Hoogstens 200 tekens
        [mode] Of de uitslag meetelt voor de rating
        [opening] Beginnen met een gelote opening
        [analysis] Een FEN-stand, de code van een analyse, of: lijst
        [lesson] Het nummer, van 1 t/m 10; laat weg om verder te gaan waar je was
        [drill] Het nummer in de lijst; laat weg om de lijst te zien
        [comment] Je notitie bij de zet, of - om die weg te halen
        [words] De eerste zetten, een FEN, een speler of een toernooi
        [file] Een .pdn-bestand
       *[text] Een PDN-partij of een FEN-stand
    }
discord-help =
    Tik op een zet onder het bord, of typ hem: /move zet:32-28
    Kies de opties die je wilt: /play spelsoort:Internationaal kleur:Zwart tempo:5+3
discord-done = Klaar.
discord-slow = Het opslaan duurt lang en is nog niet bevestigd. Momentje…
discord-unknown = Dat commando ken ik niet. Kijk bij /help.
discord-permissions-missing = Ik mis rechten om hier te spelen: { $names }. Vraag ze aan een serverbeheerder, of stuur me een privébericht.
discord-permission = { $permission ->
        [view] Kanaal bekijken
        [send] Berichten verzenden
        [threads] Berichten verzenden in threads
       *[attach] Bestanden bijvoegen
    }
