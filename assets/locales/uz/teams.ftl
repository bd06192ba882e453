club-unnamed = Klub

team-unnamed = { $team ->
        [home] Mezbonlar
       *[away] Mehmonlar
    }
team-captain = Sardor: { $name }
team-captain-starts = Sardor aytganda boshlanadi
team-final-score = Yakuniy hisob
team-record = Matchlar: { $won } yutuq, { $drawn } durang, { $lost } yutqiziq
team-no-record = Hali match boʻlmagan
team-won = 🥇 { $club } matchda gʻolib chiqdi.
team-drawn = 🤝 Match durang tugadi.
team-more = va yana { $count } kishi
team-how-to-accept = Qabul qilish uchun boshqa klub admini buni Telegram yoki Discorddagi oʻz guruhiga yuboradi:
team-how-to-play = Klubingiz safida oʻynash uchun «Kirish»ni bosing. Oʻyinlar shaxsiy chatimizga keladi. Ismingiz yonida ✉️ boʻlsa, avval buni oching:
team-reserve = 🏟 Jamoaviy match sizsiz boshlandi: raqib jamoada oʻyinchi kam, siz zaxirada qoldingiz.
team-whose-board = { $board }-taxta uchun oʻyinchini bosing. 📌 belgisizlar reyting boʻyicha joylashadi.
team-all-placed = Barcha oʻyinchilar joylashtirildi.
team-column = { $name ->
        [board] Taxta
       *[club] Klub
    }
button-set-boards = 📋 Tarkib
button-all-boards = Barcha taxtalar

team-only-admins = Jamoaviy match ikki klub oʻrtasida boʻladi. Uni admin klub guruhida taklif yoki qabul qiladi.
team-only-captains = Buni faqat jamoa sardori yoki klub admini qila oladi.
team-taken = Bu matchda allaqachon ikki klub bor.
team-own-club = Klub oʻzi bilan oʻynay olmaydi. Kodni boshqa klub adminiga bering.
team-no-opponents = Hali hech bir klub qabul qilmadi. Kodni boshqa klub adminiga bering.
team-empty = Har jamoada men shaxsiy xabar yoza oladigan oʻyinchi boʻlishi kerak.
team-in-the-other = Siz narigi jamoadasiz, ikkalasi uchun oʻynab boʻlmaydi. Avval undan chiqing.
team-full = Jamoada koʻpi bilan { $most } oʻyinchi boʻladi.
team-in-neither-club = Bu klublararo match. Oʻynash uchun klubingiz guruhidagi match xabarida «Kirish»ni bosing. Klubingiz nomidan qabul qilish uchun kodini oʻsha yerga yuboring.
team-in-both-clubs = Siz ikkala klubda ham borsiz. Qaysi biri uchun oʻynasangiz, oʻshaning guruhida «Kirish»ni bosing.
team-not-your-player = Bu oʻyinchi jamoangizda emas.
team-own-favour = Natijani faqat raqib jamoa foydasiga tuzata olasiz. Bu tuzatishni ularning sardoridan soʻrang.
team-unknown-code = Bunday kodli jamoaviy match yoʻq.
team-is-one-round = Jamoaviy match bir turdan iborat va bir marta oʻynaladi. Unda davomiylik, haftalik takror va mavsum yoʻq.

live-team-matches = Jamoaviy matchlar
live-team-new = Yangi jamoaviy match
live-team-about = Ikki klub uchrashadi, har taxtada bitta oʻyin. Boshqa klub uchun kod olasiz.
live-team-accept = Chaqiruvni qabul qilish
live-team-code = Boshqa klub kodi
live-team-for-admins = Admin guruhga /club yuborgach, bir soat davomida shu yerda match taklif yoki qabul qila oladi.
live-team-results = Natijalar
live-team-rule = Kattaroq jamoaning oxirgi oʻyinchilari zaxirada qoladi. Ranglar taxtama-taxta almashadi. Gʻalaba — 2 ochko, durang — 1.
live-team-pass-on = Qabul qilish uchun boshqa klub admini buni oʻz guruhiga yuboradi yoki ilovada kiritadi:
live-team-copy = Nusxalash
live-team-awaited = Hali hech bir klub qabul qilmadi
live-team-nobody = Hali hech kim yozilmagan.
live-team-by-rating = Reyting boʻyicha terish
live-team-how-to-order = Oʻyinchilarni taxtalar tartibida bosing. Qolganlari reyting boʻyicha joylashadi.
live-team-reserve = zaxira
live-team-start = Matchni boshlash
app-team-join = { $club } uchun oʻynash
