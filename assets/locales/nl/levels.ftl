level-1-name = Kuiken
level-1-face = 🐣
level-1-line = Ik ken de zetten pas sinds gisteren.
level-2-name = Konijn
level-2-face = 🐰
level-2-line = Ik spring eerst en kijk daarna.
level-3-name = Egel
level-3-face = 🦔
level-3-line = Laat je een schijf slingeren, dan neem ik hem mee.
level-4-name = Kat
level-4-face = 🐱
level-4-line = Het lijkt maar zo dat ik slaap.
level-5-name = Vos
level-5-face = 🦊
level-5-line = Geef ik je een schijf, vraag je dan af waarom.
level-6-name = Wolf
level-6-face = 🐺
level-6-line = Mijn schijven jagen als een roedel.
level-7-name = Uil
level-7-face = 🦉
level-7-line = Die zet zag ik vijf zetten geleden al aankomen.
level-8-name = Damka
level-8-face = 👑
level-8-line = Wees trots op remise.

level-rank = { $level ->
        [1] eerste stapjes
        [2] beginner
        [3] huisdammer
        [4] gevorderd
        [5] clubdammer
        [6] hoofdklasser
        [7] meester
       *[8] grootmeester
    }
bot-name = { $name } (niveau { $level })
bot-on-record = Damka (niveau { $level })
level-greeting = { $face } “{ $line }”

ladder-title = De ladder
ladder-beaten = ✅ verslagen
ladder-next = 👈 je volgende
ladder-how = Win met rating, zonder hint of terugnemen, en je klimt een trede. Je mag tegen elk niveau spelen.
