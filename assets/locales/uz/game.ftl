challenge-open = { $host } raqib qidiryapti
challenge-to = { $guest }, sizni { $host } oʻyinga chaqiryapti
challenge-colour = { $host } { $side ->
        [black] qoralarda
       *[white] oqlarda
    } oʻynaydi
challenge-lifetime = Chaqiruv { $time } amal qiladi.
challenge-send-this = Buni doʻstingizga yuboring. Har biringiz men bilan oʻz chatingizda oʻynaysiz:
challenge-other-platform = Yoki istalgan messenjerda menga yuborsin:
challenge-to-copy = Oʻynaymizmi? { $terms }. Damka botiga yuboring: /join { $code }
challenge-to-copy-link = Yoki brauzerda oʻynang: { $url }
challenge-accepted = { $guest } chaqiruvni qabul qildi.
challenge-declined = Chaqiruv rad etildi.
challenge-cancelled = Chaqiruv bekor qilindi.
challenge-expired = Chaqiruv muddati tugadi.
challenge-own = Bu oʻzingizning chaqiruvingiz. Raqibni kuting.
challenge-yourself = Oʻzingizni chaqira olmaysiz. Men bilan oʻynash: /play
challenge-other-bot = Boshqa botlar chaqiruvni qabul qilmaydi. Men bilan oʻynash: /play
challenge-crowd = Bu xabar guruh yoki kanal nomidan yozilgan, kimni nazarda tutganingizni bilmayman. Raqibni koʻrsating: /challenge @username
challenge-not-for-you = Bu chaqiruv boshqa odamga. Oʻzingiz chaqiring: /challenge
challenge-not-yours = Chaqiruvni faqat egasi bekor qila oladi.
challenge-one-name = Chaqiruvda bitta raqibni koʻrsatish mumkin. Ismsiz chaqiruv hammaga ochiq.
challenge-level = Daraja men bilan oʻyin uchun tanlanadi: /play
challenge-name-in-private = Bu yerdan odamni ismi boʻyicha topa olmayman. /challenge buyrugʻini ismsiz yuboring va taklifnomamni unga joʻnating.
challenge-taken = Bu chaqiruv qabul qilib boʻlingan.
challenge-closed = Bu chaqiruv endi amal qilmaydi.
join-what = /join dan keyin doʻstingiz taklifnomasidagi kodni yozing. Oʻzingiz taklif qilish uchun: /challenge
bad-code = Bunday kodli chaqiruv yoʻq. Kodni tekshiring yoki doʻstingizdan yangisini soʻrang.
play-is-for-the-bot = /play men bilan oʻyinni boshlaydi. Odam bilan oʻynash uchun: /challenge @username
inline-description = Shu chatda oʻyinga chaqiring. Siz { $side ->
        [black] qoralarda
       *[white] oqlarda
    } oʻynaysiz.
button-accept = ✅ Roziman
button-decline = ❌ Rad etish

to-move = { $name } yuradi
bot-thinks = Oʻylayapman…
capture-compulsory = Urish majburiy.
how-to-move = { $keyboard ->
        [arrows] Dona raqami va yoʻnalishini bosing.
        [grid] Donani, keyin u boradigan katakni bosing.
       *[moves] Yurishni bosing: qayerdan, qayerga.
    }
button-arrows = ⌨ ↖↗
button-list = ⌨ abc
board-closed = Bu oʻyin yopilgan.
pick-a-piece = Donani, keyin yurishni tanlang.
hint = 💡 Sinab koʻring: { $text }
offer = { $of ->
        [undo] ↩️ { $name } yurishni qaytarishni soʻrayapti.
        [rematch] 🔄 { $name } revansh taklif qilyapti.
       *[draw] 🤝 { $name } durang taklif qilyapti.
    }
declined = { $of ->
        [undo] { $name } yurishni qaytarishga koʻnmadi.
        [rematch] { $name } revanshni rad etdi.
       *[draw] { $name } durangni rad etdi.
    }
offer-closed = { $of ->
        [undo] ↩️ Yurishni qaytarish soʻrovi
        [rematch] 🔄 Revansh taklifi
       *[draw] 🤝 Durang taklifi
    } { $fate ->
        [accepted] qabul qilindi
        [declined] rad etildi
       *[lapsed] endi amal qilmaydi
    }.
offer-to-send = Buni raqibingizga yuboraymi?
button-send-to = 💬 Yuborish: { $name }
unrated-mark = reytingsiz
really-resign = 🏳 { $name }, taslim boʻlasizmi?
unrated = Reytingsiz: { $why ->
        [casual] oʻrtoqlik oʻyini
        [guest] mehmon oʻynadi
        [hint] maslahat olindi
        [undo] yurish qaytarildi
        [shut-out] guruhga yoza olmadim
        [unplayed] oʻyin oʻynalmadi
       *[position] terilgan pozitsiyadan oʻynaldi
    }.
won = 🏆 { $name } yutdi: { $loser } { $by ->
        [moves] yurishsiz qoldi
        [resignation] taslim boʻldi
        [time] vaqtini oʻtkazib yubordi
        [absence] { $days } kun yurmadi
       *[pieces] donasiz qoldi
    }.
drawn = 🤝 Durang: { $rule ->
        [repetition] pozitsiya uch marta takrorlandi
        [progress] { $moves } yurish davomida urish boʻlmadi, oddiy dona ham yurmadi
        [lone] yolgʻiz damka { $moves } yurish bardosh berdi
        [three] uch yoki undan koʻp damka yolgʻiz damkani { $moves } yurishda tuta olmadi
        [balance] { $moves } yurish davomida urish ham, yangi damka ham boʻlmadi
        [diagonal] yolgʻiz damka katta yoʻlni { $moves } yurish ushlab turdi
       *[agreed] tomonlar kelishdi
    }.
aborted = Oʻyin eng boshida bekor qilindi va hisobga oʻtmaydi.
reminder = , navbat sizda. Raqib: { $opponent }. Qolgan vaqt: { $time }.
button-hint = 💡 Maslahat
button-undo = ↩️ Ortga
button-draw = 🤝 Durang
button-resign = 🏳 Taslim
button-resign-yes = 🏳 Ha, taslim
button-play-on = Davom etish
button-allow = ✅ Mayli
button-accept-draw = 🤝 Roziman
button-rematch = 🔄 Revansh
button-try-level = { $face } { $level }-daraja
button-review = 🔍 Sharh
button-replay = 🎞 GIF
button-pdn = 📄 PDN
button-show-board = Taxtani koʻrish

not-your-game = Bu sizning oʻyiningiz emas. Oʻzingiz boshlang: /challenge yoki /play.
not-your-turn = Hozir navbat sizda emas.
not-your-question = Bu savol raqibingizga.
old-board = Bu taxta eskirgan. Oxirgisida yuring yoki /board yuboring.
game-over = Bu oʻyin tugagan.
out-of-time = Vaqt tugadi.
no-game-here = Bu yerda boshlangan oʻyiningiz yoʻq. Boshlash uchun: /play yoki /challenge.
which-game = { $why ->
        [game-over] U oʻyin tugagan. Boshqasini nazarda tutdingizmi?
        [puzzle-over] U masala tugagan. Bulardan birini nazarda tutdingizmi?
        [puzzle] Sizda masala ochiq edi. Oʻyinni nazarda tutdingizmi?
        [analysis] Sizda tahlil ochiq edi. Oʻyinni nazarda tutdingizmi?
        [file] Boshqa oʻyinni koʻrayotgan edingiz. Bulardan birini nazarda tutdingizmi?
        [fits-another] Hozirgi oʻyinda bunday yurib boʻlmaydi. Boshqasini nazarda tutdingizmi?
        [whom] Bu xabar kimga?
       *[unclear] Qaysi oʻyinni nazarda tutyapsiz?
    }
answer-first = Avval raqibingiz taklifiga javob bering.
rematch-running = Revansh boshlanib boʻlgan. U shu yerda: /games
nothing-to-undo = Qaytaradigan yurishingiz yoʻq.
already-offered = Taklif qilib boʻlgansiz. Javobni kuting.
already-declined = Bu rad etilgan. Keyingi yurishdan soʻng yana soʻrashingiz mumkin.
no-offer = Sizga hech narsa taklif qilinmagan.
draw-too-early = Yana oʻynaylik. Reytingli oʻyinda durangni { $moves } yurishdan keyin oʻylab koʻraman.
opponent-in-live-game = Raqib hozir boshqa jonli oʻyinda. U tugagach urinib koʻring.
opponent-gone = Raqibingiz ketib qoldi. Boshqasini toping: /challenge
no-help-between-people = Odamlar oʻrtasidagi oʻyin tugamaguncha maslahat va tahlil yoʻq.
no-help-in-live-game = Avval jonli oʻyiningizni tugating. Ungacha maslahat, sharh va tahlil bermayman, siz bilan oʻynamayman ham.
bot-waits = ⏸ { $why ->
        [near-game] Bu pozitsiya odam bilan oʻynayotgan oʻyiningizga juda oʻxshash. Oʻsha oʻyin oldinga siljigach yuraman.
       *[live-game] Odam bilan jonli oʻyiningiz tugaguncha bu oʻyin ham, uning vaqti ham toʻxtab turadi.
    }
say-to-nobody = Yozish uchun raqibingiz yoʻq. Raqib toping: /challenge yoki /seek.
say-out-of-reach = Yuborilmadi: raqibingizning men bilan shaxsiy chati yoʻq, guruhga esa xabar yetkazmayman.
position-over = Bu pozitsiyada oʻynab boʻlmaydi: bir tomonning donasi yoki yurishi yoʻq.
move-unreadable = Bu yurishga oʻxshamaydi. Qayerdan qayerga ekanini yozing, masalan { $example }
no-such-square = Bu taxtada «{ $square }» degan qora katak yoʻq.
move-no-piece = { $square } katagida dona yoʻq.
move-not-yours = { $square } katagidagi dona raqibniki.
move-occupied = { $square } katagi band.
move-must-capture = Urish majburiy: { $moves }
move-take-the-most = Eng koʻp donani urish kerak: { $count } ta ({ $moves })
move-unfinished = Oxirigacha urish kerak: { $moves }
move-steps-back = Oddiy dona orqaga yurmaydi.
move-captures-back = Bu shashka turida oddiy dona orqaga urmaydi.
move-not-diagonal = Donalar qora kataklarda, diagonal boʻylab yuradi.
move-too-far = Bu dona faqat bir katak yuradi.
move-blocked = Yoʻlda boshqa dona turibdi.
move-ambiguous = Bir nechta yurish mos keladi. Qaysi biri: { $moves }?
move-illegal = Bunday yurib boʻlmaydi.
bad-position = Pozitsiyani oʻqiy olmadim. { $cause }
fen-shape = FEN yozuvida avval navbat kimdaligi, keyin har tomonning donalari keladi: W:Wa1,c3,Kd4:Bb8 yoki B:W21-32:B1-12
fen-shared-square = { $square } katagida ikkita dona turibdi.
fen-uncrowned = { $square } katagidagi dona damka boʻlishi kerak edi: K{ $square } deb yozing.
fen-too-many = { side }ning donalari { $most } tadan koʻp.
fen-empty = Taxta boʻsh.
