## Shown before a person confirms that their data is to be erased

forget-backups = { $days ->
        [one] Your data stays in the bot's backups for up to { $days } more day.
       *[other] Your data stays in the bot's backups for up to { $days } more days.
    }
forget-backups-unknown = If whoever runs the bot keeps backups, your data stays in them until they are deleted.
