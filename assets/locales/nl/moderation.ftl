live-report = Melden
live-report-how = Tik op wat kwetsend is. De eigenaar van deze bot krijgt een kopie, en die persoon hoort er niets van.
live-report-name = Een naam melden
live-report-line = Het bericht
live-reported = Gemeld bij de eigenaar van deze bot. Die persoon hoort er niets van.
button-report = ⚠️ { live-report }
report-which = Tik op een kwetsende naam, of op de lijst waarin je die zag. Een bericht meld je met { live-report } eronder.
live-report-nobody = Hier is geen naam om te melden.
report-games = Partijen hier
too-many-reports = Je zit aan het maximum aantal meldingen per dag: { $most }. Dempen of blokkeren kan nog wel.
banned = De eigenaar van deze bot heeft je account verbannen. Je kunt alleen nog je gegevens wissen, met /forget.

live-bars-title = Uitgesloten spelers
live-bars-how = Zet de schakelaar aan om iemand uit de toernooien en teamwedstrijden van de club te halen en te houden.
bars-how = Tik op iemand om die uit de toernooien en teamwedstrijden van de club te halen en te houden. Tik nog eens om dat op te heffen.
button-bars = 🚫 Uitsluiten
barred = Deze speler is uitgesloten van de clubwedstrijden.
