# A club whose group has no title that the bot knows.
club-unnamed = The club
