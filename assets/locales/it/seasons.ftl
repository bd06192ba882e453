quote-not-closed = Il nome va tra due virgolette, come in "Coppa di primavera".
day-needs-time = Indica anche l’ora. Per esempio: /tournament venerdì 19:30 settimanale
every-needs-weekday = Un torneo si può ripetere solo una volta a settimana. Per esempio: /tournament ogni venerdì 19:30
tournament-long-name = Un nome ha al massimo { $most } caratteri.
tournament-in-the-past = Quell’ora è già passata.
tournament-too-far-ahead = Un torneo si può fissare al massimo un anno prima.
tournament-needs-time = Prima scegli un giorno e un’ora.
tournament-weekly = 🔁 Ogni settimana
tournament-lapsed = La serie settimanale è finita: nessuna partita per { $weeks } settimane di fila.
tournament-reminder = ⏰ Promemoria: sei in gara. La prima partita arriverà qui. Se non puoi giocare, tocca «Ritirati».
tournament-which-day = Che giorno inizia?
tournament-which-time = A che ora, { $day }? Fuso orario: { $zone }.
tournament-how-to-name = Per dargli un nome, invialo tra virgolette:
tournament-name-example = /tournament nome "Coppa di primavera"
button-when = 🗓 Quando…
button-no-date = Senza data
button-calendar = 📅 Calendario
button-name = Nome
button-weekly = 🔁 Ogni settimana
button-end-series = Chiudi la serie
live-tour-cancel-this-week = Sì, solo per questa settimana
live-tour-cancel-series = Annulla e chiudi la serie

button-organiser = ⚙️ Gestisci
button-enrol = Iscrivi qualcuno…
live-tour-about-enrolling = Scegli chi iscrivere. Riceverà un avviso e potrà ritirarsi.
live-tour-nobody-to-enrol = Non c’è nessuno da iscrivere. Puoi iscrivere chi ha usato il bot nel gruppo negli ultimi 30 giorni, e far rientrare chi ha lasciato.
tournament-enrolled = Chi organizza, o un admin, ti ha messo in gara. Le partite arriveranno qui. Se non puoi giocare, tocca «Ritirati».
tournament-must-enter-themselves = Quel giocatore è già in gara, o deve iscriversi da sé.
button-pause = ⏸ Pausa
button-resume = ⏯ Riprendi
tournament-paused = Turno { $round } di { $rounds }. Il prossimo turno è in pausa.
tournament-is-paused = 🏟 Dopo il turno { $round } c’è una pausa. La prossima partita arriverà alla ripresa.
tournament-no-next-round = Si può mettere in pausa solo uno svizzero o un girone in corso, prima dell’ultimo turno.
button-correct = Correggi risultato…
tournament-whose-result = Di chi è il risultato sbagliato?
tournament-which-result = Quale risultato? Ognuno inizia con il suo turno.
live-tour-about-correcting = Scegli il risultato giusto. La classifica dirà che è stato corretto. I rating restano quelli della partita giocata.
tournament-no-result = Non ci sono ancora risultati da correggere.
tournament-too-many-corrections = Un torneo ammette al massimo { $most } correzioni.
tournament-corrected = Turno { $round }, { $first } – { $second }: corretto da { $was } a { $now }.
tournament-more-corrections = Correzioni precedenti: { $count }.
tournament-result-corrected = 🏟 { $name }: chi organizza, o un admin, ha corretto il tuo risultato del turno { $round }. I tuoi punti: { $points }. Il rating non cambia.

events-title = 📅 Eventi
events-coming = In corso e in arrivo
events-past = Conclusi
events-none = Ancora niente. Per un torneo ogni settimana, invia: /tournament "Serata al circolo" venerdì 19:30 settimanale
button-events = 📅 Eventi
button-events-latest = ⏮ Ultimi
button-events-older = Precedenti ▶
button-new-tournament = ➕ Nuovo torneo

season-named = { $name }, da { $began }
season-unnamed = Stagione da { $began }
season-counts = 🏆 Stagione: { $season }
season-so-far = Dopo { $count } { $count ->
        [one] torneo
       *[other] tornei
    }
season-final = Classifica finale di { $count } { $count ->
        [one] torneo
       *[other] tornei
    }
season-legend = Punti e, tra parentesi, tornei giocati. Spareggi: tornei vinti, poi partite vinte.
season-needs-name = Il nome della stagione va tra virgolette dopo la parola. Per esempio: /tournament stagione "Lega invernale"
season-over = Quella stagione è finita, quindi i suoi tornei restano come sono.
season-full = Una stagione ha al massimo { $most } tornei.
season-not-theirs = Può modificare la stagione solo chi l’ha aperta, o un admin del suo gruppo.
live-season-about = Una stagione somma in una classifica i punti dei suoi tornei. Per quale vale questo?
live-season-new = Nuova stagione
live-season-none = Nessuna stagione
live-season-really-end = Chiudere la stagione?
live-season-about-ending = Si assegnano le medaglie. Un torneo in corso conta ancora, e una serie settimanale prosegue in una nuova stagione.
live-season-end-yes = Sì, chiudila
button-season = 🏆 Stagione
button-choose-season = Stagione…
button-end-season = Chiudi la stagione

button-csv = 🧾 CSV
table-column = { $name ->
        [place] Posto
        [player] Giocatore
        [points] Punti
        [firsts] Tornei vinti
        [wins] Partite vinte
        [played] Tornei giocati
       *[notes] Correzioni
    }

live-tour-name = Nome (facoltativo)
live-tour-day = Giorno
live-tour-about-time = Senza un orario, lo avvii tu.
live-tour-weekly = Ripeti ogni settimana
live-tour-clubs = Eventi dei tuoi circoli
live-tour-coming = In corso e in arrivo
live-tour-club-has-none = Questo circolo non ha ancora fatto tornei.
live-tour-new-for-admins = Sei admin di questo gruppo? Invia /club nel gruppo e per un’ora potrai crearne i tornei da qui.
live-tour-calendar = Metti in calendario
live-tour-csv = Scarica CSV
live-tour-pause = Pausa dopo questo turno
live-tour-resume = Riprendi
live-tour-schedule = Giorno e ora
live-tour-rename = Rinomina
live-tour-enrol = Iscrivi qualcuno
live-tour-correct = Correggi risultato
live-tour-no-results = Qui non è ancora finita nessuna partita.
live-tour-end-series = Chiudi la serie settimanale
live-tour-really-end-series = Finire con questa settimana?
live-seasons = Stagioni
live-season-choose = Stagione
live-season-name = Nome della nuova stagione
live-season-end = Chiudi la stagione
live-season-empty = La classifica si riempie alla fine del primo torneo.
live-season-won = Vinti
live-season-played = Giocati
live-season-ties = Si sommano i punti dei tornei. Spareggi: tornei vinti, poi partite vinte.
