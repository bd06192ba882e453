lesson-title = { $lesson ->
        [move] Schuiven
        [capture] Slaan
        [must_capture] Slaan moet
        [chains] Doorslaan
        [crowning] Dam halen
        [king] De dam
        [two_for_one] { $aim ->
            [give] Twee tegelijk
           *[take] Eén om twee
        }
        [breakthrough] { $aim ->
            [give] Een schijf doorlaten
           *[take] De doorbraak
        }
        [opposition] De oppositie
       *[endings] Eerste eindspelen
    }
lesson-idea = { $idea ->
        [step] Je stukken heten schijven. { rules-step }
        [jump] Slaan doe je zo: spring over een stuk van de ander naar het lege veld erachter.
        [backward] Een schijf schuift nooit achteruit, maar mag wel achteruit slaan.
        [forward] { rules-forward-only }
        [straight] { rules-rows-and-files }
        [safe] De ander slaat net zo. Kijk dus goed voor je zet!
        [must] Kun je slaan, dan moet het. Een andere zet mag niet.
        [offer] In dit spel wil je je stukken kwijt, en de ander moet ook slaan.
        [chain] Kun je na een slag nog eens springen, dan moet het. Samen is dat één zet.
        [most] Kun je op meer manieren slaan? Sla de meeste stukken: meerslag gaat voor.
        [crown] { rules-crown }
        [crowned-at-once] { rules-crowned-at-once }
        [crowned-at-the-end] { rules-crowned-at-the-end }
        [crowned-and-stops] { rules-crowned-and-stops }
        [flying-king] Een dam gaat schuin zo ver als hij wil, vooruit of achteruit.
        [far-capture] Een dam slaat van ver. Kan hij landen waar hij verder kan slaan, dan moet dat.
        [short-king] Een dam gaat één veld schuin, vooruit of achteruit.
        [near-capture] Een dam slaat ook achteruit.
        [safe-king] { rules-kings-are-safe }
        [king-first] { rules-king-first }
        [win] { rules-win }
        [win-by-giving] { rules-win-by-giving }
        [two-for-one] Geef één schijf weg, zodat de ander terechtkomt waar jij er twee slaat.
        [two-for-three] Soms geef je twee keer voor je slaat. Geef er twee en sla er drie.
        [breakthrough] Een dam is meer waard dan een schijf. Geef schijven weg en maak zo de weg naar de overkant vrij.
        [opposition] Houd de laatste schijf tegen, zodat elke zet ervan verliest. Dat heet oppositie.
        [opposition-two] Met meer schijven gaat het net zo: laat de ander alleen zetten die verliezen.
        [king-and-men] Zet je dam zo dat hij de velden bewaakt waar een schijf langs moet.
        [trap] Een dam alleen kun je vangen. Pak zijn veilige velden af, of laat hem slaan.
        [give-two] Zet je schijven zo dat de ander er twee tegelijk slaat.
        [give-all] Geef één schijf en lok de ander zo naar de rest.
        [let-through] Een dam slaat meer dan een schijf. Laat de ander dam halen, en voer die dam dan.
        [give-opposition] Wie het eerst een stuk kan geven, wint. Tel de stappen en zorg dat jij dat bent.
        [feed-king] Een dam moet ook van ver slaan, dus je voert hem makkelijk.
        [give-king] Een dam raak je moeilijk kwijt. Wacht op een veld vanwaar hij voor een schijf kan gaan staan.
       *[other] { $idea }
    }
lesson-task-move = { $side ->
        [white] Jij hebt wit. Doe een zet.
       *[black] Jij hebt zwart. Doe een zet.
    }
lesson-task-safe = Schuif naar een veld waar je veilig staat.
lesson-task-take = { $count ->
        [one] Sla een stuk.
       *[other] Sla { $count } stukken in één zet.
    }
lesson-task-give = Laat de ander slaan.
lesson-task-crown = { $moves ->
        [one] Haal dam.
       *[other] Haal dam in { $moves } zetten.
    }
lesson-task-win = { $moves ->
        [one] Win met één zet.
       *[other] Win in { $moves } zetten.
    }
lesson-letters = De letter op een knop is het veld waar de zet eindigt.
lesson-go-on = 👍 Goed! Ga door.
lesson-wrong = ❌ Die niet. Probeer het nog eens.
lesson-jump-on = Spring één voor één over de stukken, tot het eind.
lesson-take-the-most = Een andere slag pakt meer stukken, dus die moet je doen.
lesson-solved = ✅ Goed zo!
lesson-done = ⭐ De les is af!
lesson-rules-done = 🎉 Je kent de regels! Tijd voor een echte partij.
lesson-course-done = 🏆 Dat was de laatste les! Nu komen opgaven en oefeningen.
bad-lesson = De lessen lopen van 1 tot en met { $most }. /learn gaat verder waar je was.
button-lessons = 🎓 Lessen
button-lesson-next = Verder ▶
button-other-game = Ander spel…
button-first-game = ▶ Je eerste partij
button-course-begin = ▶ { live-lessons-begin }
button-course-continue = ▶ { live-lessons-continue }
button-same-position = ↩ { live-same-position }

live-lessons-begin = Leer dammen
live-lessons-continue = Ga verder
live-lessons-rules = De regels in vijf minuten
live-lessons-ideas = Zo win je
live-lessons-finished = Af
live-lesson-next = Verder
live-lesson-how = Tik op je stuk, dan op het veld waar het heen gaat.
live-learn-rules = Alle regels
live-same-position = Opnieuw
