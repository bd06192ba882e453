quote-not-closed = Nom ikki qoʻshtirnoq orasida yoziladi: "Bahor kubogi".
day-needs-time = Soatini ham yozing. Masalan: /tournament juma 19:30 haftalik
every-needs-weekday = Turnir faqat haftada bir marta takrorlanadi. Masalan: /tournament har juma 19:30
tournament-long-name = Nom { $most } ta belgidan oshmasin.
tournament-in-the-past = Bu vaqt oʻtib ketgan.
tournament-too-far-ahead = Turnirni koʻpi bilan bir yil oldin belgilash mumkin.
tournament-needs-time = Avval kun va soatni belgilang.
tournament-weekly = 🔁 Har hafta oʻtkaziladi
tournament-lapsed = Haftalik seriya tugadi: ketma-ket { $weeks } hafta oʻyin boʻlmadi.
tournament-reminder = ⏰ Eslatma: siz turnirga yozilgansiz. Birinchi oʻyin shu yerga keladi. Oʻynay olmasangiz, «Chiqish»ni bosing.
tournament-which-day = Qaysi kuni boshlanadi?
tournament-which-time = { $day } kuni soat nechada? Vaqt mintaqasi: { $zone }.
tournament-how-to-name = Nom berish uchun uni qoʻshtirnoqda yuboring:
tournament-name-example = /tournament nom "Bahor kubogi"
button-when = 🗓 Qachon…
button-no-date = Sanasiz
button-calendar = 📅 Taqvimga
button-name = Nomi
button-weekly = 🔁 Har hafta
button-end-series = Seriyani tugatish
live-tour-cancel-this-week = Ha, faqat shu hafta bekor qilish
live-tour-cancel-series = Bekor qilib, seriyani tugatish

button-organiser = ⚙️ Boshqarish
button-enrol = Oʻyinchi yozish…
live-tour-about-enrolling = Kimni yozishni tanlang. Unga xabar boradi, xohlasa chiqib ketadi.
live-tour-nobody-to-enrol = Yozadigan odam yoʻq. Soʻnggi 30 kunda guruhda botdan foydalanganlarni yozish va chiqib ketganlarni qaytarish mumkin.
tournament-enrolled = Tashkilotchi yoki admin sizni turnirga yozdi. Oʻyinlar shu yerga keladi. Oʻynay olmasangiz, «Chiqish»ni bosing.
tournament-must-enter-themselves = Bu oʻyinchi allaqachon yozilgan yoki oʻzi yozilishi kerak.
button-pause = ⏸ Pauza
button-resume = ⏯ Davom etish
tournament-paused = Tur: { $round }/{ $rounds }. Keyingi turdan oldin pauza.
tournament-is-paused = 🏟 { $round }-turdan keyin pauza. Tashkilotchi turnirni davom ettirgach, keyingi oʻyiningiz keladi.
tournament-no-next-round = Pauza faqat boshlangan shveytsar yoki aylanma turnirda, oxirgi turgacha mumkin.
button-correct = Natijani tuzatish…
tournament-whose-result = Kimning natijasi notoʻgʻri?
tournament-which-result = Qaysi natija? Birinchi son — tur raqami.
live-tour-about-correcting = Toʻgʻri natijani tanlang. Jadvalda tuzatilgani koʻrsatiladi. Reytinglar oʻyin natijasicha qoladi.
tournament-no-result = Hali tuzatadigan natija yoʻq.
tournament-too-many-corrections = Turnirda koʻpi bilan { $most } ta tuzatish mumkin.
tournament-corrected = { $round }-tur, { $first } – { $second }: { $was } oʻrniga { $now } deb tuzatildi.
tournament-more-corrections = Oldingi tuzatishlar: { $count }.
tournament-result-corrected = 🏟 { $name }: tashkilotchi yoki admin { $round }-turdagi natijangizni tuzatdi. Bu tur uchun ochko: { $points }. Reytingingiz oʻzgarmaydi.

events-title = 📅 Musobaqalar
events-coming = Hozirgi va boʻlajak
events-past = Oʻtganlar
events-none = Hozircha hech narsa yoʻq. Har hafta turnir oʻtkazish uchun yuboring: /tournament "Klub oqshomi" juma 19:30 haftalik
button-events = 📅 Musobaqalar
button-events-latest = ⏮ Soʻnggilar
button-events-older = Eskiroq ▶
button-new-tournament = ➕ Yangi turnir

season-named = { $name }, { $began } dan
season-unnamed = Mavsum, { $began } dan
season-counts = 🏆 Mavsum: { $season }
season-so-far = { $count } ta turnirdan keyin
season-final = { $count } ta turnir yakuni
season-legend = Ochkolar, qavsda — oʻynalgan turnirlar. Teng kelsa: yutilgan turnirlar, keyin yutilgan oʻyinlar.
season-needs-name = Mavsum nomi shu soʻzdan keyin qoʻshtirnoqda yoziladi. Masalan: /tournament mavsum "Qishki liga"
season-over = Bu mavsum tugagan, uning turnirlari endi oʻzgarmaydi.
season-full = Mavsumda koʻpi bilan { $most } ta turnir boʻladi.
season-not-theirs = Mavsumni faqat uni boshlagan kishi yoki guruh admini oʻzgartira oladi.
live-season-about = Mavsum oʻz turnirlari ochkolarini bitta jadvalga yigʻadi. Bu turnir qaysi mavsumga kiradi?
live-season-new = Yangi mavsum
live-season-none = Mavsumsiz
live-season-really-end = Mavsum tugatilsinmi?
live-season-about-ending = Medallar beriladi. Boshlangan turnir hisobga oʻtadi, haftalik seriya esa yangi mavsumda davom etadi.
live-season-end-yes = Ha, tugatish
button-season = 🏆 Mavsum
button-choose-season = Mavsum…
button-end-season = Mavsumni tugatish

button-csv = 🧾 CSV
table-column = { $name ->
        [place] Oʻrin
        [player] Oʻyinchi
        [points] Ochko
        [firsts] Yutilgan turnirlar
        [wins] Yutilgan oʻyinlar
        [played] Oʻynalgan turnirlar
       *[notes] Tuzatishlar
    }

live-tour-name = Nomi (ixtiyoriy)
live-tour-day = Kun
live-tour-about-time = Soat belgilanmasa, oʻzingiz boshlaysiz.
live-tour-weekly = Har hafta takrorlash
live-tour-clubs = Klublaringiz musobaqalari
live-tour-coming = Hozirgi va boʻlajak
live-tour-club-has-none = Bu klubda hali turnir boʻlmagan.
live-tour-new-for-admins = Bu guruhning adminimisiz? U yerga /club yuboring, shunda bir soat davomida uning turnirlarini shu yerda yarata olasiz.
live-tour-calendar = Taqvimga qoʻshish
live-tour-csv = CSV yuklab olish
live-tour-pause = Shu turdan keyin pauza
live-tour-resume = Davom etish
live-tour-schedule = Kun va soat
live-tour-rename = Qayta nomlash
live-tour-enrol = Oʻyinchi yozish
live-tour-correct = Natijani tuzatish
live-tour-no-results = Bu yerda hali tugagan oʻyin yoʻq.
live-tour-end-series = Haftalik seriyani tugatish
live-tour-really-end-series = Shu hafta oxirgisi boʻlsinmi?
live-seasons = Mavsumlar
live-season-choose = Mavsum
live-season-name = Yangi mavsum nomi
live-season-end = Mavsumni tugatish
live-season-empty = Jadval birinchi turnir tugagach toʻladi.
live-season-won = Yutuq
live-season-played = Jami
live-season-ties = Barcha turnirlar ochkolari qoʻshiladi. Teng kelsa: yutilgan turnirlar, keyin yutilgan oʻyinlar.
