forget-backups = Vos données restent dans les sauvegardes du bot encore { $days } { $days ->
        [one] jour
       *[other] jours
    } au plus.
forget-backups-unknown = Si la personne qui gère le bot fait des sauvegardes, vos données y restent jusqu’à leur suppression.
