side-to-move = { side } aan zet
position = Stand
no-moves-yet = Deze partij heeft geen zetten.
button-play-from-here = ▶ Speel vanaf hier
button-go-to = 🔢 Naar zet
button-main-line = ↩ Hoofdlijn
button-whole-comment = 💬 Lees meer

reviewing = Ik kijk de partij na…
review-after-the-game = Nakijken kan als de partij is afgelopen. Tot dan is er /hint, en oude partijen staan in /games.
already-reviewing = Ik kijk die partij al na.
review-too-long = Ik kijk partijen van hoogstens { $most } zetten na.
review-title = Partij nagekeken
review-accuracy = { $name }: { $accuracy }% precisie
review-points = Keerpunten
review-no-points = Niemand maakte een grote fout.
review-point = Keerpunt { $number } van { $count }
review-chances = De kansen zakten van { $before }% naar { $after }%.
review-better = ✅ Beter: { $line }
button-try-again = 🔁 Opnieuw vanaf hier
button-point = { $mark } Zet { $number }
button-chart = 📈 Grafiek
button-step-through = 👣 Naspelen

open-what = /open leest een .pdn-bestand, de zetten van een partij, of een FEN-stand.
reading-file = Ik lees het bestand…
library-title = { $count } { $count ->
        [one] partij
       *[other] partijen
    } in dit bestand
library-round = ronde { $round }
library-found = “{ $search }”: { $found } van { $count } { $count ->
        [one] partij
       *[other] partijen
    }
library-how-to-find = Stuur /find met een naam om op speler of toernooi te zoeken.
find-what = Stuur me een .pdn-bestand met meerdere partijen, en dan /find met een speler of toernooi, in hoogstens { $most } tekens.
file-too-large = Dat bestand is te groot. Het maximum is { $megabytes } MB.
file-too-many-games = Dat bestand heeft te veel partijen. Het maximum is { $most }.
file-encoding = Dat bestand mengt tekstcoderingen, of heeft er een die ik niet herken. Sla het op als UTF-8 en stuur het opnieuw.
file-no-games = Ik vond daar geen dampartij. Ik lees PDN-bestanden en FEN-standen.
pdn-broken = Ik kan die partij niet lezen. { $cause }
pdn-bad-move = Zet { $number } ({ $text }). { $reason }
pdn-not-a-move = Dat is geen zet.
pdn-fits-no-variant = { $cause } (geen spelsoort past)
pdn-other-game = Het is een damspel dat ik niet speel: { $name }.
pdn-bad-tag = Een tag is afgebroken: { $tag }
pdn-unclosed = Een “{ $bracket }” wordt niet gesloten.
pdn-too-deep = De varianten gaan dieper dan { $most } niveaus.
pdn-set-up-mid-game = Halverwege wordt een nieuwe stand opgezet.
pdn-too-long = Hij is langer dan { $most } zetten.

puzzle-task-draw = { side } speelt en maakt remise
drill-drawn-by-rule = ❌ Zo is de winst weg. { $result }
drill-too-slow = ❌ Zo is de winst weg: een remiseregel komt nu eerder. { $result }
