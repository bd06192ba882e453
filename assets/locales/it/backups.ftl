forget-backups = I tuoi dati restano nei backup del bot al massimo per { $days } { $days ->
        [one] giorno
       *[other] giorni
    }.
forget-backups-unknown = Se chi gestisce il bot tiene dei backup, i tuoi dati vi restano finché non vengono eliminati.
