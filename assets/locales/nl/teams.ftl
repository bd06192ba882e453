club-unnamed = De club

team-unnamed = { $team ->
        [home] Thuisteam
       *[away] Uitteam
    }
team-captain = Teamleider: { $name }
team-captain-starts = Een teamleider geeft het startsein
team-final-score = Einduitslag
team-record = Wedstrijden gewonnen: { $won }, gelijk: { $drawn }, verloren: { $lost }
team-no-record = Nog geen wedstrijden
team-won = 🥇 { $club } wint de wedstrijd.
team-drawn = 🤝 De wedstrijd eindigt gelijk.
team-more = en nog { $count }
team-how-to-accept = Om aan te nemen stuurt een beheerder van de andere club dit in de eigen groep, op Telegram of Discord:
team-how-to-play = Tik op Meedoen om voor je club te spelen. Partijen komen in je eigen chat met mij. Staat er ✉️ bij je naam, open dan eerst dit:
team-reserve = 🏟 De teamwedstrijd is zonder jou begonnen: het andere team is kleiner, en jij stond reserve.
team-whose-board = Tik op de speler voor bord { $board }. Wie geen 📌 heeft, gaat op rating.
team-all-placed = Elke speler heeft een bord.
team-column = { $name ->
        [board] Bord
       *[club] Club
    }
button-set-boards = 📋 Opstelling
button-all-boards = Alle borden

team-only-admins = Een teamwedstrijd is tussen twee clubs. Een beheerder daagt uit of neemt aan in de groep van de club.
team-only-captains = Dat kan alleen de teamleider, of een beheerder van de club.
team-taken = Er doen al twee clubs mee aan deze wedstrijd.
team-own-club = Een club kan niet tegen zichzelf spelen. Geef de code aan de beheerder van de andere club.
team-no-opponents = Nog geen club heeft aangenomen. Geef de code aan de beheerder van de andere club.
team-empty = Elk team heeft een speler nodig die ik privé kan schrijven.
team-in-the-other = Je zit in het andere team, en niemand speelt voor beide. Meld je daar eerst af.
team-full = Een team heeft hoogstens { $most } spelers.
team-in-neither-club = Dit is een wedstrijd tussen clubs. Wil je spelen, tik dan op Meedoen bij het bericht in de groep van je club. Wil je namens je club aannemen, stuur daar dan de code.
team-in-both-clubs = Je zit in beide clubs. Tik op Meedoen in de groep van de club waarvoor je speelt.
team-not-your-player = Die speler zit niet in je team.
team-own-favour = Je kunt een uitslag alleen in het voordeel van het andere team corrigeren. Vraag hun teamleider om deze correctie.
team-unknown-code = Geen teamwedstrijd heeft die code.
team-is-one-round = Een teamwedstrijd is één ronde, één keer gespeeld: zonder duur, herhaling of seizoen.

live-team-matches = Teamwedstrijden
live-team-new = Nieuwe teamwedstrijd
live-team-about = Twee clubs spelen tegen elkaar, één partij per bord. Je krijgt een code voor de andere club.
live-team-accept = Uitdaging aannemen
live-team-code = Code van de andere club
live-team-for-admins = Na /club in de groep kan een beheerder hier een uur lang uitdagen of aannemen.
live-team-results = Uitslagen
live-team-rule = De laatste spelers van het grootste team staan reserve. De kleuren wisselen per bord. Winst is 2 punten, remise 1.
live-team-pass-on = Om aan te nemen stuurt een beheerder van de andere club dit in de eigen groep, of vult het in de app in:
live-team-copy = Kopiëren
live-team-awaited = Nog geen club heeft aangenomen
live-team-nobody = Er doet nog niemand mee.
live-team-by-rating = Op rating zetten
live-team-how-to-order = Tik op je spelers in bordvolgorde. De rest gaat op rating.
live-team-reserve = reserve
live-team-start = Wedstrijd starten
app-team-join = Speel voor { $club }
