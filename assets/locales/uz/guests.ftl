guest-name = Mehmon { $name }
guest-erased = Mehmon
guest-link = Yoki istalgan brauzerda, hisob ochmasdan:

guests-members-only = Mehmonlar buni qila olmaydi. Botni messenjerda oching: oʻyinlaringizni ham u yerga koʻchirish mumkin.
guests-turned-off = Bu bot mehmon qabul qilmaydi. Messenjer orqali qoʻshiling.
guests-link-full = Bu havolada mehmonlar soni chegaraga yetdi: { $most }. Messenjer orqali qoʻshiling.
guests-no-room = Hozir yangi mehmonlarga joy yoʻq. Messenjer orqali qoʻshiling.
guests-bad-name = Ism { $most } ta belgidan oshmasin va unda harf yoki raqam boʻlsin.
guests-dead-link = Bu taklifnoma chala yoki endi mavjud emas. Yangi havola soʻrang.
guests-cannot-sign-out = Mehmon chiqsa, qayta kira olmaydi. Oʻyinlaringizni messenjer hisobiga koʻchiring yoki oʻchiring.
guests-not-a-guest = Siz mehmon sifatida emas, messenjer hisobi bilan kirgansiz.

transfer-question =
    { $guest } sizmisiz? Bu mehmonning { $games } ta oʻyini bor. Ular sizga oʻtadi, raqiblar esa ismingizni koʻradi.

    Bu kodni hozirgina oʻz brauzeringizda oʻzingiz olgan boʻlsangizgina rozi boʻling.
button-transfer-yes = Ha, bu men
transfer-now-confirm = Bir qadam qoldi. Brauzerdagi mehmon sahifasiga qayting va { $minutes } daqiqa ichida tasdiqlang.
transfer-declined = Hech narsa koʻchirilmadi, bu kod endi ishlamaydi.
transfer-done = Mehmon sifatida oʻynagan oʻyinlaringiz endi sizniki. Roʻyxati: /games
transfer-lapsed = Bu kod ishlatilgan yoki eskirgan. Mehmon sahifasidan yangisini oling.
transfer-in-a-group = Bu kodni menga shaxsiy chatda yuboring.
transfer-in-a-tournament = Siz turnir jadvalidasiz. Oʻyinlarni turnir tugagach koʻchirish mumkin.
transfer-in-a-live-game = Avval vaqtli oʻyiningizni tugating.
transfer-plays-the-account = Hozir aynan shu hisobga qarshi oʻynayapsiz. Avval oʻsha oʻyinni tugating.

invites-to-a-game = { $host } sizni oʻyinga taklif qilyapti
invites-to-a-tournament = { $host } sizni turnirga taklif qilyapti
invites-to-homework = { $host } sizga masalalar berdi
invitation-entrants = Yozilganlar: { $count }
invitation-coach-sees = Murabbiy ismingiz, natijalaringiz va xato yurishlaringizni koʻradi.
invitation-accept = Oʻynash
invitation-join = Qatnashish
invitation-begin = Boshlash
live-invitation-title = Taklifnoma
live-your-name = Ismingiz
live-as-a-guest = Hisob kerak emas. Bu brauzer sizni mehmon sifatida eslab qoladi, oʻyinlaringiz reytingsiz boʻladi.
live-you-are = Hisobingiz:
live-have-an-account = Yoki messenjer orqali
live-send-the-bot = Buni botga shaxsiy chatda yuboring:
live-open-in-telegram = Telegramda ochish
live-copy-command = Nusxalash
live-command-copied = Nusxalandi

guest-remembered = Sizni faqat shu brauzer eslab turadi. { $days } kun kirmasangiz, maʼlumotlaringiz oʻchadi.
transfer-send-this = Buni { $minutes } daqiqa ichida botga shaxsiy chatda yuboring, keyin shu yerga qayting:
transfer-confirm = { $platform ->
        [telegram] Telegramdagi
        [discord] Discorddagi
       *[browser] Brauzer chatidagi
    } «{ $name }» sizmisiz? Oʻyinlaringiz shu hisobga oʻtadi, brauzer esa sizni unutadi. Buni ortga qaytarib boʻlmaydi.
live-guest-title = Mehmon
live-keep-games = Oʻyinlaringizni saqlang
live-keep-games-why = Ularni messenjer hisobingizga koʻchiring. U yerda reytingli oʻynash, doʻstlarni taklif qilish va navbat kelganda xabar olish mumkin.
live-move-games = Hisobga koʻchirish
live-move-games-yes = Ha, koʻchirish
live-games-moved = Oʻyinlar hisobingizga koʻchirildi. Bot chatida davom eting.
live-erase-guest = Maʼlumotimni oʻchirish
live-erase-guest-question = Maʼlumotlaringiz oʻchirilsinmi?
live-erase-guest-detail = Boshlangan oʻyinlarda taslim boʻlasiz va turnirlardan chiqasiz. Oʻyinlar raqiblarda ismingizsiz qoladi. Buni ortga qaytarib boʻlmaydi.
live-erase-guest-yes = Oʻchirish
live-guest-erased = Maʼlumotlaringiz oʻchirildi.

homework-set-by = Murabbiy: { $coach }
homework-mark = { $mark ->
        [solved] Yechilgan
        [solved-after-mistake] Xatodan keyin yechilgan
        [answer-seen] Javob koʻrilgan
       *[unsolved] Hali yechilmagan
    }
live-homework = Vazifalar
live-no-homework = Hozircha vazifa yoʻq. Murabbiy havolasini ochsangiz, shu yerda chiqadi.
live-homework-solve = Yechish
live-homework-finished = Hammasi bajarildi. Murabbiy natijalaringizni koʻradi.
live-homework-link = Oʻquvchilar uchun havola
live-homework-pupils = Oʻquvchilar
live-homework-no-pupils = Hali hech kim boshlamadi.
live-homework-try = Yechib koʻrish
