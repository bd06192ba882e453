keyword = { $keyword ->
        [admins] adminlar
        [all] barcha umumiy
        [bar] chetlatish
        [anyone] hamma
        [anywhere] hamma-joyda
        [cancel] bekor
        [correct] tuzatish
        [enter] yozish qoʻshish
        [drills] mashqlar mashq
        [file] fayl kitob
        [lessons] darslar dars
        [new] yangi
        [games] oʻyinlar
        [here] shu-yerda shuyerda
        [join] qatnashish kirish
        [leave] chiqish
        [list] roʻyxat
        [name] nom nomi
        [nothreads] tarmoqsiz
        [off] oʻchirish toʻxtatish
        [ownclock] oʻzvaqti
        [owngame] oʻzoʻyini
        [pause] pauza tanaffus
        [remove] chiqarish
        [resume] davom
        [season] mavsum
        [threads] tarmoqlar
        [weekly] haftalik
       *[other] { $keyword }
    }
words-hours = soat soatlik
words-am = ertalab
words-pm = kechqurun
words-at = at
unknown-word = «{ $word }» nima ekanini bilmayman. { $command ->
        [tournament] Tizimlar: shveytsar, aylanma, arena va jamoaviy. Nom qoʻshtirnoqda yoziladi. Masalan: /tournament arena rus 3+2 45 daqiqa "Klub oqshomi" juma 19:30 haftalik
        [club] /club oʻzi barcha sozlamalarni koʻrsatadi. Yoki, masalan: /club uz xalqaro 10+5 Asia/Tashkent
        [daily] Masalan: /daily 18:30 Asia/Tashkent rus 1400. Toʻxtatish: /daily oʻchirish
       *[other] Shashka turlari: rus, ingliz, xalqaro, braziliya, pool, italyan, ispan, chex, poddavki, antishashka va friz. Masalan: /{ $command } xalqaro{ $command ->
            [play] {" "}4 qora 5+3
            [challenge] {" "}qora 5+3
            [match] {" "}5+3 4
            [seek] {" "}5+3
            [puzzle] {" "}1400
           *[other] {""}
        }
    }
bad-time = «{ $word }» soatga oʻxshamaydi. Bunday yozing: 19:30 yoki 19.30.
bad-zone = «{ $word }» degan vaqt mintaqasini bilmayman. Nomini (Asia/Tashkent) yoki farqini (utc+5) yozing.

only-in-groups = Bu guruh adminlari uchun. Meni guruhingizga qoʻshing va buyruqni oʻsha yerda yuboring.
only-admins = Buni faqat shu yerning adminlari qila oladi.
only-admins-organise = Bu yerda faqat adminlar turnir boshlaydi va vazifa beradi.
role-unknown = Bu yerda admin ekaningizni aniqlay olmadim. Qayta urinib koʻring, yana boʻlmasa, meni ham admin qiling.
games-elsewhere = Bu yerda oʻyinlar uchun alohida joy bor: { $place }
games-not-here = Bu yerda oʻyinlar uchun alohida joy bor. Qayerdaligini admindan soʻrang.

top-title-server = Server peshqadamlari · { $game }
top-title-all = Barcha chatlar peshqadamlari · { $game }
top-rule = Oʻrin olish uchun barqaror reyting kerak: u asosan bir kishiga emas, kamida { $opponents } kishiga qarshi toʻplangan boʻlsin. Bot bilan oʻyinlar hisobga oʻtmaydi.
top-opt-in = Roʻyxatda faqat oʻzi xohlaganlar bor.
top-joined = Endi ism va reytingingiz barcha chatlar peshqadamlari orasida chiqishi mumkin. Bekor qilish: /top chiqish
top-left = Siz barcha chatlar peshqadamlari roʻyxatida yoʻqsiz.
button-top-all = 🌍 Barcha chatlar
button-top-join = Meni koʻrsatish
button-top-leave = Koʻrsatmaslik

club-title = Klub sozlamalari
club-setting = { $setting ->
        [variant] Oʻyin turi
        [clock] Vaqt
        [zone] Vaqt mintaqasi
        [place] Oʻyinlar joyi
        [organisers] Turnirlar
        [threads] Tarmoqlar
       *[language] Til
    }
club-about = { $setting ->
        [variant] Buyruqda boshqasi aytilmasa, bu yerda shu shashka turi oʻynaladi.
        [clock] Buyruqda boshqasi aytilmasa, shu vaqt nazorati ishlaydi. Boshqasini yozish mumkin: /club 7+2
        [zone] Bu mintaqada hozir soat { $time }. Oʻzingiznikini bosing yoki yozing: /club Asia/Tashkent yoki /club utc+5. Nomli mintaqa yozgi vaqtni hisobga oladi.
        [place] Oʻyinlarga bitta mavzu yoki kanal ajratish mumkin. Oʻsha yerda /club yuboring va «Faqat shu yerda»ni tanlang.
        [organisers] Kim turnir boshlashi va vazifa berishi mumkin.
        [threads] Kanal toʻlib ketmasligi uchun har oʻyinga alohida tarmoq ochish mumkin.
       *[language] Bu yerda tanlangan tilni faqat adminlar oʻzgartira oladi.
    }
club-choice = { $choice ->
        [here] Faqat shu yerda
        [anywhere] Hamma joyda
        [admins] Faqat adminlar
        [anyone] Hamma
        [threads] Har oʻyinga bitta
        [nothreads] Tarmoqsiz
       *[own] Oʻyinchi tanlaydi
    }
club-main-chat = asosiy chat
threads-only-on-discord = Har oʻyinga alohida tarmoq faqat Discord serverlarida boʻladi.
threads-not-allowed = Bu yerda tarmoq ocha olmayman. Menda «Create Public Threads» va «Send Messages in Threads» ruxsatlari bor matnli kanalda urinib koʻring.
game-in-thread = Taxta pastda.
club-games-title = Klub oʻyinlari
club-game-running = oʻynalmoqda
club-no-finished-games = Butun klubga koʻrinadigan joylarda hali birorta oʻyin tugamagan.
file-part = Qism: { $number }/{ $count }
file-no-finished-games = Bu fayl uchun hali tugagan oʻyin yoʻq.
button-club = 🛠 Klub sozlamalari
button-club-games = 📂 Klub oʻyinlari
button-club-pdn = 📄 Hammasi (PDN)

daily-title = Kun masalasi
daily-on = Har kuni soat { $time } da ({ $zone }). Keyingisiga { $wait } qoldi.
daily-off = Oʻchirilgan. Vaqt mintaqasi: { $zone }.
daily-kind = { $game }, qiyinligi taxminan { $rating }
daily-how = Vaqtni bosing yoki yozing: /daily 9:30. Vaqt qayerda tanlansa, masala oʻsha yerga keladi.
difficulty = { $rating ->
        [900] Oson
        [1700] Qiyin
       *[other] Oʻrtacha
    }
button-daily = 📅 Kun masalasi
button-daily-off = Oʻchirish

homework-title = Uy vazifasi
homework-how =
    Oʻquvchilar uni shaxsiy chatda yechadi, vazifa bergan kishi esa kim nimani yechganini koʻradi.

    Tugma { $count } ta masala beradi ({ $game }). Mavzu, dars, mashq yoki muddat uchun «Yana…»ni bosing.
    Oʻz pozitsiyalaringizni berish uchun /homework dan keyin FEN yozuvlarini keltiring yoki shaxsiy chatda PDN fayl yuborib, «Soʻnggi faylimdan»ni bosing.
homework-usage = Shashka turi, 500 dan 3000 gacha qiyinlik, mavzu va masalalar sonini yozing, masalan: /homework rus 1400 8. Yoki FEN yozuvlarini, yoki bir qismni koʻrsating: «fayl 21-40», «darslar 1-3», «mashqlar 2». Qoʻshtirnoqda nom, oxirgi kun va sinf kodini qoʻshish mumkin.
homework-size = Vazifada 1 tadan { $most } tagacha masala boʻladi.
homework-no-file = Avval menga PDN fayl yuboring. Shaxsiy chatda oʻquvchilar yechimlarni koʻrmaydi.
homework-unreadable = { $number }-pozitsiya: { $cause }
homework-broken = Faylingizdagi { $number }-pozitsiyani oʻqib boʻlmadi. Sababi fayl roʻyxatida yozilgan.
homework-too-long = { $number }-pozitsiya yechimi { $most } yurishdan uzun. Masala FEN tegi bor, terilgan pozitsiyadan boshlanadi.
homework-unsolvable = { $number }-pozitsiyada yagona yutuqli yurishni topmadim, shuning uchun vazifa berilmadi. Uni olib tashlang yoki yechimini PDN faylda bering.
homework-solving = Pozitsiyalaringizni yechyapman…
homework-count = { $count } ta masala
homework-from = Uy vazifasi · { $coach }
homework-invitation = Uni men bilan shaxsiy chatda yeching. Vazifa bergan kishi ismingiz, natijalaringiz va xato yurishlaringizni koʻradi.
homework-to-a-group = Guruhga joylash uchun oʻsha yerda yuboring:
homework-write-to-me = Sizga birinchi boʻlib yoza olmayman. Men bilan shaxsiy chat ochib, yuboring: /join { $code }
homework-sent = U shaxsiy chatimizda.
homework-gone = Bu vazifa yopilgan.
homework-not-yours = Natijalarni faqat vazifa bergan kishi koʻradi.
homework-puzzle = Uy vazifasi, { $number }/{ $of }
homework-results = Vazifa natijalari
homework-nobody-yet = Hali hech kim boshlamadi.
homework-legend = ✅ yechilgan · ☑️ xatodan keyin yechilgan · ❌ javob koʻrilgan · ⬜ hali yechilmagan
homework-done = Vazifa bajarildi
button-homework = 📝 Vazifa
button-homework-file = Soʻnggi faylimdan
button-homework-solve = ✏️ Yechish
button-homework-results = 📋 Natijalar
button-homework-next = ▶ Davomi
button-refresh = 🔄 Yangilash
