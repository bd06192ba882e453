forget-backups = { $days ->
        [one] Je gegevens blijven nog hoogstens { $days } dag in de back-ups van de bot.
       *[other] Je gegevens blijven nog hoogstens { $days } dagen in de back-ups van de bot.
    }
forget-backups-unknown = Als de eigenaar van de bot back-ups bewaart, blijven je gegevens daarin tot die worden gewist.
