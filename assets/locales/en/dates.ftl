## Days that commands read, in lower case. Those of every language are read in every chat.

# It may stand before a day, and is then skipped.
words-on = on
words-today = today tonight
words-tomorrow = tomorrow
# Before a weekday, it means “weekly”.
words-every = every
bad-date = “{ $word }” is not a date that I can be sure of. Write it as friday, 14 march or 2027-03-14.
# From 1 for Monday.
words-weekday = { $weekday ->
        [1] monday mon
        [2] tuesday tue
        [3] wednesday wed
        [4] thursday thu
        [5] friday fri
        [6] saturday sat
       *[7] sunday sun
    }
words-month = { $month ->
        [1] january jan
        [2] february feb
        [3] march mar
        [4] april apr
        [5] may
        [6] june jun
        [7] july jul
        [8] august aug
        [9] september sep
        [10] october oct
        [11] november nov
       *[12] december dec
    }

## Days in the bot's own sentences

day-in-full = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
# On a button.
day-in-short = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
