discord-option-name = { $option }
discord-option = { $option ->
        [board] Qaysi peshqadamlar roʻyxati yoki umumiy roʻyxatda koʻrinish
        [settings] Masalan: uz xalqaro 10+5 utc+5, yoki: oʻyinlar
        [when] Vaqt, masalan 18:30 utc+5, yoki: oʻchirish
        [class] Sinf kodi, 10+5 kabi oʻyin vaqti yoki vaqt mintaqasi
        [puzzles] Masalan: 1400 8 "Zarbalar" juma, yoki: fayl 21-40, darslar 1-3, FEN, kod
        [theme] Masala mavzusi
        [kind] Kun masalasi, vaqtli poyga yoki xatolaringiz
        [difficulty] 500 dan 3000 gacha reyting; yozmasangiz, sizga mosini tanlayman
        [variant] Shashka turi
        [level] Bot qanchalik kuchli oʻynaydi
        [colour] Rangingiz
        [time] 5+3 (daqiqa va har yurishga soniya), 1d (har yurishga kun) yoki vaqtsiz
        [position] Boshlangʻich FEN pozitsiya
        [opponent] Kimni chaqirasiz; yozmasangiz, har kim qabul qila oladi
        [move] Masalan, c3-d4 yoki 32-28
        [code] Doʻstingiz chaqiruvidagi kod
        [format] Kim kim bilan oʻynaydi
        [length] Shveytsar tizimida turlar, arenada daqiqalar soni
        [start] Boshlanishi, masalan 19:30, juma 19:30 yoki 14 mart 19:00
        [name] Nomi
        [season] Qaysi mavsum hisobiga oʻtishi
        [repeat] Har hafta oʻtkazish
        [manage] Eʼlon qilingan yoki davom etayotgan turnirni boshqarish
        [games] Oʻyinlar soni
        [message] 200 tagacha belgi
        [mode] Natija reytingga taʼsir qiladimi
        [opening] Qurʼada chiqqan debyutdan boshlash
        [analysis] FEN pozitsiya, tahlil kodi yoki: roʻyxat
        [lesson] 1 dan 10 gacha raqam; yozmasangiz, toʻxtagan joydan davom etamiz
        [drill] Roʻyxatdagi raqami; yozmasangiz, roʻyxatni koʻrsataman
        [comment] Yurishga izoh, oʻchirish uchun esa -
        [words] Dastlabki yurishlar, FEN, oʻyinchi yoki turnir
        [file] .pdn fayl
       *[text] PDN oʻyin yoki FEN pozitsiya
    }
discord-help =
    Taxta ostidagi yurishni bosing yoki yozing: /move move:c3-d4
    Kerakli parametrlarni tanlang: /play variant:International colour:Black time:5+3
discord-done = Tayyor.
discord-slow = Saqlash choʻzildi, hali tasdiqlanmadi. Bir lahza…
discord-unknown = Bunday buyruqni bilmayman. Roʻyxat: /help
discord-permissions-missing = Bu yerda oʻynash uchun menda ruxsatlar yetishmaydi: { $names }. Server adminidan soʻrang yoki menga shaxsiy xabar yozing.
discord-permission = { $permission ->
        [view] «View Channel»
        [send] «Send Messages»
        [threads] «Send Messages in Threads»
       *[attach] «Attach Files»
    }
