live-report = Segnala
live-report-how = Tocca ciò che è offensivo. Una copia va a chi gestisce il bot, e quella persona non lo saprà.
live-report-name = Segnala un nome
live-report-line = Ciò che ha scritto
live-reported = Segnalato a chi gestisce il bot. Quella persona non lo saprà.
button-report = ⚠️ { live-report }
report-which = Tocca un nome offensivo, o l’elenco in cui l’hai visto. Per un messaggio, tocca «{ live-report }» sotto di esso.
live-report-nobody = Qui non c’è nessun nome da segnalare.
report-games = Partite qui
too-many-reports = Hai raggiunto il limite di segnalazioni al giorno: { $most }. Puoi sempre silenziare o bloccare.
banned = Chi gestisce il bot ha bandito il tuo account. Puoi solo cancellare i tuoi dati, con /forget.

live-bars-title = Esclusi dagli eventi
live-bars-how = Attiva un nome per toglierlo dai tornei e dagli incontri a squadre del circolo, e tenerlo fuori.
bars-how = Tocca un nome per toglierlo dai tornei e dagli incontri a squadre del circolo, e tenerlo fuori. Tocca ancora per riammetterlo.
button-bars = 🚫 Esclusioni
barred = Questa persona è esclusa dagli eventi del circolo.
