profile-short = Dammen met vrienden of de bot, gewoon in je chat. Met opgaven, lessen en toernooien.
profile-long = Dam tegen vrienden of de bot, en zie het bord na elke zet. Leer het spel vanaf de eerste zet, los opgaven op en kijk je partijen na. Voeg Damka toe aan een groep om daar toernooien te houden.
