club-unnamed = Клуб
