live-report = Melden
live-report-how = Tik op wat kwetsend is. De eigenaar van deze bot krijgt een kopie, en je tegenstander hoort er niets van.
live-report-name = De naam
live-report-line = Het bericht
live-reported = Gemeld bij de eigenaar van deze bot. Je tegenstander hoort er niets van.
button-report = ⚠️ { live-report }
report-which = Tik op een naam om die als kwetsend te melden. Een bericht meld je met { live-report } eronder.
report-nobody = Je kunt de naam of berichten van een tegenstander melden, maar je hebt nog tegen niemand gespeeld.
too-many-reports = Je zit aan het maximum aantal meldingen per dag: { $most }. Dempen of blokkeren kan nog wel.
banned = De eigenaar van deze bot heeft je account verbannen. Je kunt alleen nog je gegevens wissen, met /forget.

live-bars-title = Uitgesloten spelers
live-bars-how = Zet de schakelaar aan om iemand uit de toernooien en teamwedstrijden van de club te halen en te houden.
bars-how = Tik op iemand om die uit de toernooien en teamwedstrijden van de club te halen en te houden. Tik nog eens om dat op te heffen.
button-bars = 🚫 Uitsluiten
barred = Deze speler is uitgesloten van de clubwedstrijden.
