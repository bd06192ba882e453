forget-backups = Tus datos quedan en las copias de seguridad del bot hasta { $days } { $days ->
        [one] día
       *[other] días
    } más.
forget-backups-unknown = Si quien gestiona el bot guarda copias de seguridad, tus datos quedan en ellas hasta que se borren.
