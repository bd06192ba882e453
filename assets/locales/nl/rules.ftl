rules-heading = { $page ->
        [captures] Slaan
        [kings] De dam
        [endings] Uitslag
       *[moves] Zetten
    }
rules-giveaway = Je wilt je stukken kwijt: geef ze allemaal weg, en je wint.
rules-board = Elke speler heeft { $men } schijven op de donkere velden van een bord van { $size ->
        [8] 8×8
       *[other] { $size }×{ $size }
    }. { $first ->
        [white] Wit
       *[black] Zwart
    } begint.
rules-letters = Elk veld heeft een letter en een cijfer, dus de getoonde zet is { $example }.
rules-numbers = De velden zijn genummerd van 1 tot en met { $last }, dus de getoonde zet is { $example }.
rules-mirrored = Het bord ligt zo dat elke speler rechts een donker hoekveld heeft.
rules-step = Een schijf schuift één veld schuin vooruit.

rules-jump = Een schijf slaat door over een aangrenzend stuk van de ander te springen, naar het lege veld erachter. Slaan is verplicht, en kan het stuk verder slaan, dan moet dat.
rules-rows-and-files = Je slaat ook horizontaal en verticaal, over het eerstvolgende donkere veld.
rules-kings-are-safe = Een schijf kan geen dam slaan.
rules-both-ways = Een schijf slaat vooruit en achteruit.
rules-forward-only = Een schijf slaat alleen vooruit.
rules-free-choice = Kun je op meer manieren slaan, dan mag je kiezen.
rules-king-first = Kan een dam slaan, dan gaat damslag voor. Anders mag je kiezen.
rules-most-pieces = Meerslag gaat voor: je moet de meeste stukken slaan. Een dam telt als één stuk.
rules-most-kings = Meerslag gaat voor: je moet de meeste stukken slaan, en bij een gelijk aantal de meeste dammen.
rules-highest-rank = Meerslag gaat voor: je moet de meeste stukken slaan. Bij een gelijk aantal sla je met een dam; dan de meeste dammen; dan zo vroeg mogelijk een dam.
rules-greatest-value = Je moet de slag met de hoogste waarde kiezen: een dam is net iets minder waard dan twee schijven. Bij gelijke waarde gaat damslag voor.
rules-removal = Geslagen stukken gaan pas na de zet van het bord, en je mag niet twee keer over hetzelfde stuk.

rules-crown = Een schijf die de overkant haalt, wordt dam.
rules-short-king = Een dam gaat één veld ver en slaat van dichtbij, net als een schijf, maar ook achteruit.
rules-flying-king = Een dam gaat schuin zo ver als hij wil, in elke richting. Hij slaat van een afstand en landt op een leeg veld erachter naar keuze, maar kan hij vanaf een daarvan verder slaan, dan moet dat.
rules-flying-king-takes-most = Een dam gaat schuin zo ver als hij wil, in elke richting. Hij slaat van een afstand en landt op een leeg veld erachter naar keuze, als hij maar het meeste slaat.
rules-king-rows-and-files = Horizontaal en verticaal mag een dam alleen slaan.
rules-king-limit = Zolang je schijven hebt, mag dezelfde dam maar drie keer achter elkaar schuiven. Dan moet hij slaan, of speel je een ander stuk.
rules-crowned-at-once = Een schijf die tijdens een slag de overkant haalt, wordt meteen dam en slaat als dam verder.
rules-crowned-at-the-end = Een schijf wordt alleen dam als de zet aan de overkant eindigt. Er tijdens een slag langskomen is niet genoeg.
rules-crowned-and-stops = Een schijf die tijdens een slag de overkant haalt, wordt dam, en daar eindigt de zet.

rules-win = Je wint als de ander geen stuk of geen zet meer heeft.
rules-win-by-giving = Je wint als je geen stuk of geen zet meer hebt.
rules-draws = Het is remise als jullie dat afspreken, of als dezelfde stand voor de derde keer voorkomt.
rules-draws-and-counts = Het is remise als jullie dat afspreken, als dezelfde stand voor de derde keer voorkomt, of na:
rules-no-progress = • { $moves } zetten zonder slag of schijfzet
rules-endings-fmjd =
    • 16 zetten met drie stukken, waaronder een dam, tegen één dam
    • 5 zetten met één of twee stukken, waaronder een dam, tegen één dam
rules-endings-fmjd64 =
    • 15 zetten met drie of meer dammen tegen één dam
    • 5 zetten met drie stukken, waaronder een dam, tegen één dam op de lange lijn
    • als beiden een dam hebben, zonder slag of nieuwe dam: 5 zetten met 2–3 stukken op het bord, 30 met 4–5, 60 met 6–7
rules-endings-fpd = • 12 zetten met drie dammen tegen één, vanaf het moment dat een van de drie op de lange lijn staat
rules-endings-kings-only =
    • 7 zetten met twee dammen tegen één
    • 2 zetten met elk één dam

move-king-must-capture = Damslag gaat voor: { $moves }
move-take-the-most-kings = Sla bij een gelijk aantal de meeste dammen: { $moves }
move-take-kings-soonest = Sla bij een gelijk aantal zo vroeg mogelijk een dam: { $moves }
move-take-the-most-value = Sla de hoogste waarde; een dam is net iets minder waard dan twee schijven: { $moves }
move-man-takes-king = Een schijf kan geen dam slaan.
move-king-must-rest = De dam op { $square } heeft drie keer achter elkaar geschoven. Speel een ander stuk.
won-giveaway = 🏆 { $name } wint: { $side ->
        [white] wit
       *[black] zwart
    } { $by ->
        [moves] kan niet meer zetten
       *[pieces] heeft alle stukken weggegeven
    }.
fen-no-such-streak = Een dam op { $square } kan niet zo vaak achter elkaar hebben gezet.
