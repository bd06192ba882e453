language-name = Oʻzbekcha
anonymous = Anonim
side = { $side ->
        [black] Qoralar
       *[white] Oqlar
    }
days = { $days } kun
hours = { $hours } soat
minutes = { $minutes } daqiqa
each-move = yurishga { $time }

welcome-title = Damka: chatingizda shashka
welcome =
    Men bilan oʻynang, doʻstingizni chaqiring yoki oʻyinni boshidan oʻrganing.

    Guruhda oʻynash uchun meni unga qoʻshing. Barcha buyruqlar: /help
more-menu = Raqib toping, match yoki turnir oʻtkazing, oʻyinlaringizni qayta koʻring.
greeting-title = Damkaga xush kelibsiz!
greeting-rules = Dona diagonal boʻylab oldinga yuradi, sakrab uradi. Urish mumkin boʻlsa, urish shart. { $goal ->
        [give] Barcha donalarini bergan oʻyinchi yutadi.
       *[take] Raqibning barcha donalarini urgan yoki qamagan oʻyinchi yutadi.
    }
greeting-learn = Shashkada yangimisiz? «Oʻrganish»ni bosing. Bosh menyu: /start
learn-title = Oʻrganamiz: { $game }
learn = Taxtada qisqa topshiriqlar. 1–6-darslar besh daqiqada qoidalarni, qolganlari esa yutishni oʻrgatadi.
help-title = Buyruqlar
help-move = Taxta ostidagi yurishni bosing yoki yozing: /move c3-d4
help-move-in-group = Taxta ostidagi yurishni bosing, uni taxtaga javob qilib yuboring yoki yozing:
help-details = Shartlar istalgan tartibda: /play xalqaro 5 qora 5+3 reytingsiz
help =
    Vaqt nazorati: 5+3 (daqiqa va har yurishga soniya) yoki 1d (har yurishga kun). Vaqtsiz oʻyinda { days } yurmasangiz, yutqazasiz.
    /open .pdn fayl, oʻyin yozuvi yoki FEN ochadi.
command = { $name ->
        [play] Bot bilan oʻynash
        [challenge] Doʻstni oʻyinga chaqirish
        [seek] Raqib topish
        [match] Bir necha oʻyinlik match
        [tournament] Turnir oʻtkazish
        [events] Boʻlajak va oʻtgan musobaqalar
        [say] Raqibga yozish
        [report] Raqib ismidan shikoyat qilish
        [learn] Qadam-baqadam oʻrganish
        [puzzle] Kombinatsiyani topish
        [drill] Endshpilni mashq qilish
        [analyse] Pozitsiyani tahlil qilish
        [comment] Tahlildagi yurishga izoh yozish
        [find] Pozitsiya, oʻyinchi yoki turnir boʻyicha qidirish
        [move] Yurishni yozish
        [board] Taxtani qayta koʻrsatish
        [hint] Maslahat olish
        [undo] Yurishni qaytarish
        [draw] Durang taklif qilish
        [resign] Taslim boʻlish
        [games] Oʻyinlarim
        [review] Soʻnggi oʻyin sharhi
        [replay] Oʻyin animatsiyasi
        [pdn] Oʻyinning PDN fayli
        [open] PDN oʻyin yoki FEN pozitsiyani ochish
        [stats] Reyting va natijalarim
        [insights] Nimani mashq qilish kerak
        [top] Peshqadamlar
        [join] Doʻstga kod orqali qoʻshilish
        [rules] Rasmli qoidalar
        [settings] Til, oʻyin turi, daraja va koʻrinish
        [club] Guruh sozlamalari, adminlar uchun
        [daily] Kun masalasi: sizniki yoki guruhniki
        [class] Sinflar va oʻquvchilar
        [homework] Uy vazifasi berish yoki yechish
        [forget] Maʼlumotlarimni oʻchirish
        [help] Barcha buyruqlar
       *[start] Bosh menyu
    }
button-app = 📱 Ilovani ochish
button-learn = 🎓 Oʻrganish
button-choose-game = Oʻyin va daraja
button-friend = 👥 Doʻst bilan
button-puzzle = 🧩 Masala
button-games = 📂 Oʻyinlarim
button-stats = 📈 Statistika
button-top = 🏆 Peshqadamlar
button-rules = 📖 Qoidalar
button-settings = ⚙️ Sozlamalar
button-help = ❔ Yordam
button-play = ▶ Oʻynash
button-back = ← Orqaga
button-more = Yana…
button-cancel = Bekor
button-number = № { $number }

stems-colour = { $colour ->
        [black] qora
        [random] tasodif
       *[white] oq. oqlar oqda.
    }
stems-no-clock = vaqtsiz soatsiz
stems-casual = reytingsiz oʻrtoqlik
stems-rated = reytingli reyting. reytingga
words-without = without
words-days = kun
words-minutes = daqiqa daq daqiqalik minut
words-move = dan ga uradi
words-resign = taslim, taslimman, men taslim, taslim boʻldim, taslim boʻlaman, taslim boʻlish
words-draw = durang, durrang, durang taklif qilaman
words-help = yordam, yordam bering, yordam ber, buyruqlar, qoidalar, yoʻriqnoma
words-how-to-play = qanday oʻynaladi, qanday oʻynayman, qanday oʻynash, qanaqa oʻynaladi, qanday yuriladi, qanday yuraman, qanday boshlayman, qanday ishlaydi, nima qilay, nima qilishim kerak, qoidalari qanday, qoidalar qanday, nima qila olasan, nima qila olasiz, yordam kerak
words-courtesy = salom, assalomu alaykum, assalom, xayrli tong, xayrli kun, xayrli kech, omad, yaxshi oʻyin, qoyil, rahmat, raxmat, katta rahmat, tashakkur
command-names = { $name ->
        [club] klub
        [daily] kunmasalasi
        [class] sinf, sinflar
        [homework] vazifa, vazifalar
        [play] oʻynash, oʻyin
        [challenge] chaqiruv, chaqirish
        [seek] raqib, qidiruv
        [match] bellashuv
        [tournament] turnir
        [events] musobaqalar
        [say] aytish
        [report] shikoyat
        [puzzle] masala, masalalar
        [learn] dars, darslar, oʻrganish
        [drill] mashq, mashqlar
        [analyse] tahlil
        [comment] izoh
        [find] topish
        [move] yurish
        [board] taxta, doska
        [hint] maslahat
        [undo] qaytarish, ortga
        [games] oʻyinlar, oʻyinlarim
        [review] sharh
        [replay] animatsiya
        [open] ochish
        [stats] statistika, reyting
        [insights] xulosalar
        [top] peshqadamlar
        [join] qoʻshilish
        [rules] qoidalar
        [settings] sozlamalar
        [help] yordam
        [start] boshlash, menyu
       *[other] { $name }
    }
words-filler = shashka shashkasi daraja darajada bilan yurishga kuni soat da ta tizimi tizimida
argument-unused = /{ $command } buyrugʻiga «{ $word }» kerak emas. Usiz yuboring.
argument-twice = «{ $word }» oldingi soʻzga zid. Bittasini qoldiring.
bad-difficulty = Masala qiyinligi — { $least } dan { $most } gacha reyting, masalan /{ $command } 1200
set-position-is-unrated = Terilgan pozitsiyadan oʻyin doim reytingsiz boʻladi. «{ $word }» soʻzisiz yuboring.
bad-level = Darajalar 1 dan 8 gacha.
bad-clock = Vaqt nazorati: 5+3 (1 dan { $minutes } daqiqagacha va har yurishga { $seconds } soniyagacha) yoki 1d (har yurishga { $days } kungacha).

settings-title = Sozlamalar · { $name }
setting = { $setting ->
        [variant] Oʻyin turi
        [level] Bot darajasi
        [colour] Rangim
        [clock] Vaqt
        [theme] Taxta
        [keyboard] Klaviatura
        [group] Guruh tili
       *[language] Til
    }
language-auto = Ilovamdagidek
colour-first = Birinchi yuradigan
colour-random = Tasodifiy
keyboard = { $keyboard ->
        [arrows] Strelkalar
        [grid] Kataklar (8×8)
       *[moves] Yurishlar roʻyxati
    }
no-clock = Vaqtsiz
mode-rated = Reytingli
mode-casual = Reytingsiz
button-make-rated = Reytingli qilish
button-make-casual = Reytingsiz qilish
theme = { $theme ->
        [meadow] Yashil
        [contrast] Kontrastli
       *[wood] Yogʻoch
    }

button-forget = Maʼlumotimni oʻchirish
button-forget-yes = Ha, oʻchirish
forget-title = Maʼlumotlaringiz oʻchirilsinmi?
forget-question =
    Bular butunlay oʻchadi: ismingiz, sozlama va reytinglaringiz; men bilan oʻyinlaringiz; dars, masala, mashqlaringiz, bergan va yechgan vazifalaringiz; siz dars beradigan sinflar; oʻyiningiz haqidagi xulosalar, tahlil va yuklagan fayllaringiz; yuborgan xabarlaringiz; yashirgan va bloklaganlaringiz roʻyxati; jonli taxtaga kirishlaringiz.

    Boshlangan oʻyinlarda taslim boʻlasiz, chaqiruv va qidiruvlaringiz bekor boʻladi, turnirlardan chiqasiz. Oʻyinlar raqiblarda qoladi, ismingiz oʻrnida «Anonim» turadi.

    Agar sizni yashirgan, bloklagan, chetlatgan, taqiqlagan yoki sizdan shikoyat qilgan boʻlishsa, qaytganingizda ham bu amal qilishi uchun hisobingizning maxfiy kalitli xeshini saqlayman. Siz haqingizdagi shikoyatda ism va soʻzlaringiz 90 kun saqlanadi.
forget-cancelled = Hech narsa oʻchirilmadi.
forgotten = Maʼlumotlaringiz oʻchirildi.

not-understood = Tushunmadim. Yurishni yozing (masalan, c3-d4), /play bilan oʻyin boshlang yoki /help yuboring.
courtesy = 🙂 Sizga ham! Men gapdan koʻra shashkaga ustaman: /play oʻyinni boshlaydi, qolganini /help aytadi.
dead-button = Bu tugma endi ishlamaydi.
not-your-menu = Bu birovning menyusi. Oʻzingiznikini oching: /start
crowd = Guruh yoki kanal nomidan yozyapsiz, kim oʻynayotganini bilolmayman. Oʻynash uchun oʻz nomingizdan yozing.
too-fast = Juda tez. Bir necha soniya kuting.
too-many-games = Sizda { $most } ta boshlangan oʻyin bor, bundan ortiq boʻlmaydi. Avval birini tugating: /games
opponent-too-many-games = Raqibingizning boshlangan oʻyinlari juda koʻp.
too-many-challenges = Sizda { $most } ta ochiq chaqiruv bor, bundan ortiq boʻlmaydi. Birini bekor qiling yoki javobni kuting.
too-many-jobs = Bir soatda koʻpi bilan { $most } ta maslahat, sharh, animatsiya va fayl mumkin. Bir daqiqadan keyin urinib koʻring.
jobs-waiting = Hali oldingi soʻrovlaringiz ustida ishlayapman.
chat-busy = Bu chatda xabarlarim navbati yigʻilib qoldi. Bir daqiqadan keyin urinib koʻring.
replays-busy = Animatsiyaga navbat katta. Bir-ikki daqiqadan keyin urinib koʻring.
try-again = Hozir hech narsani saqlay olmayapman, shuning uchun hech narsa oʻzgarmadi. Birozdan keyin urinib koʻring.
fault = Menda nosozlik yuz berdi. Hech narsa oʻzgarmadi.
job-failed = Buni uddalay olmadim. Qayta urinib koʻring.
