tournament-title = { $format ->
        [round-robin] Aylanma turnir
        [arena] Arena turniri
        [team] Jamoaviy match
       *[swiss] Shveytsar tizimidagi turnir
    }
stems-format = { $format ->
        [round-robin] aylanma doiraviy
        [arena] arena
        [team] jamoa
       *[swiss] shveytsar shveysar
    }
words-count = tur oʻyin partiya
rounds = { $rounds } tur
tournament-host = Tashkilotchi: { $host }
tournament-host-starts = Tashkilotchi aytganda boshlanadi
tournament-starts-at = Boshlanishi: { $day }, { $time }
tournament-in = { $time } qoldi
tournament-under-way = Davom etmoqda
tournament-players = Oʻyinchilar ({ $count }): { $list }
tournament-link = Har kim men bilan oʻz chatida oʻynaydi. Bu havola bilan hamma yozila oladi:
tournament-link-for-unreachable = Har kim men bilan oʻz chatida oʻynaydi. ✉️ Sizga hali yoza olmayman, oʻyinlarni olish uchun buni oching:
tournament-other-platform = Yoki istalgan messenjerda shaxsiy chatimga yuboring:
tournament-round = Tur: { $round }/{ $rounds }
tournament-time-left = Qolgan vaqt: { $time }
tournament-last-games = Vaqt tugadi. Boshlangan oʻyinlar hisobga oʻtadi.
tournament-finished = Yakuniy jadval
tournament-cancelled = Bekor qilindi
tournament-entered = Yozildingiz. Oʻyinlar shaxsiy chatimizga keladi.
tournament-write-first = Yozildingiz, lekin sizga hali xabar yubora olmayman. Shaxsiy chatda /start yuboring yoki turnir havolasini oching.
tournament-left = Turnirdan chiqdingiz. Boshlangan oʻyin hisobga oʻtadi. Qaytish uchun «Kirish»ni bosing.
tournament-free-round = 🏟 { $round }-turda oʻyiningiz yoʻq. Bu tur uchun ochko: { $points }.
tournament-waits-for-you = 🏟 { $round }-tur boshlandi. Oʻyiningiz hozirgi jonli oʻyin tugagach boshlanadi. U { $time } ichida tugamasa, bu turda texnik magʻlubiyat olasiz.
tournament-waits-for-opponent = 🏟 { $round }-tur boshlandi, lekin raqibingiz boshqa oʻyinni tugatyapti. Sizniki undan keyin boshlanadi. U { $time } ichida tugamasa, texnik gʻalaba olasiz.
tournament-missed-round = 🏟 Boshqa oʻyiningiz tugamagani uchun { $round }-turda texnik magʻlubiyat oldingiz. Turnirda qolasiz.
tournament-no-show = Oʻyinni boshlamadingiz: texnik magʻlubiyat oldingiz va turnirdan chiqdingiz.
tournament-come-back = Qaytish uchun «Kirish»ni bosing.
tournament-your-place = Oʻrningiz: { $place }/{ $count }. Ochko: { $points }.
tournament-will-end-early = Bu oʻyinchilarni faqat { $round }-turgacha takrorsiz juftlash mumkin. Yangilar qoʻshilmasa, shu tur oxirgisi boʻladi.
tournament-ended-early = Turnir { $rounds } turdan { $round } tasi oʻynalgach tugadi: qolganlarni takroriy uchrashuvsiz yoki ikkinchi oʻyinsiz gʻalabasiz juftlab boʻlmadi.
tournament-none-here = Bu yerda siz boshqara oladigan turnir yoʻq.
tournament-remove-whom = Kimni chiqarmoqchisiz?
tournament-really-remove = { $name } chiqarilsinmi? Natijalari saqlanadi, boshlangan oʻyini oxirigacha oʻynaladi. U qayta yozila olmaydi.
tournament-removed = { $name } turnirdan chiqarildi.
tournament-already-out = Bu oʻyinchi allaqachon chiqib ketgan.
tournament-you-are-removed = 🏟 Tashkilotchi yoki admin sizni turnirdan chiqardi. Boshlangan oʻyin hisobga oʻtadi.
tournament-really-cancel = Turnir hamma uchun bekor qilinsinmi? Boshlangan oʻyinlar oddiy oʻyin sifatida davom etadi.
tournament-mark = { $round }-tur
tournament-needs-clock = Turnirga vaqt nazorati kerak, masalan 5+3 yoki 1d.
tournament-over = Bu turnir tugagan.
tournament-started = Endi kech: turnir boshlanib boʻldi.
tournament-full = Bu tizimda koʻpi bilan { $most } oʻyinchi qatnashadi.
tournament-not-entered = Siz bu turnirda qatnashmayapsiz.
tournament-not-host = Buni faqat tashkilotchi qila oladi.
tournament-not-host-or-admin = Buni faqat tashkilotchi yoki turnir eʼlon qilingan guruh admini qila oladi.
tournament-barred = Siz bu turnirdan chiqarilgansiz.
tournament-too-few = Men shaxsiy xabar yoza oladigan ikki oʻyinchi kerak.
tournament-bad-length = { $most ->
        [0] Aylanma turnirda qancha tur kerak boʻlsa, shuncha boʻladi. Sonni olib tashlang.
       *[other] Son — shveytsar tizimida turlar, arenada daqiqalar: bu yerda { $least } dan { $most } gacha.
    }
too-many-tournaments = Siz { $most } ta turnir oʻtkazyapsiz. Avval birini tugating yoki bekor qiling.
no-undo-in-tournament = Turnirda yurish qaytarilmaydi.
no-draw-before-play = Turnirda ikkala tomon yurgandan keyingina durangga kelishish mumkin.
forfeited = 🏆 { $name } texnik gʻalaba qozondi: { $loser } oʻynamadi.
arena-has-no-rounds = Arena vaqt bilan oʻlchanadi, «{ $word }» unga toʻgʻri kelmaydi. Masalan: /tournament arena 5+3 45 daqiqa
arena-days-unclear = «{ $word }» — vaqt nazoratimi yoki arena davomiyligimi? Ikkalasini yozing: /tournament arena 1d 10 kun yoki /tournament arena 5+3 2 kun
zone-needs-time = «{ $word }» yoniga boshlanish vaqti kerak. Masalan: /tournament 19:30 utc+5
bye = Juftsiz
points-short = Ochko
tie-breaks = Ochkolar teng kelsa: { $list }.
tie-break = { $name ->
        [median-solkoff] oʻrtacha Solkoff
        [short-solkoff] qisqa Solkoff
        [direct] oʻzaro oʻyinlar
        [sonneborn-berger] Berger
       *[wins] gʻalabalar
    }
tie-break-short = { $name ->
        [median-solkoff] OʻS
        [short-solkoff] QS
        [direct] OʻOʻ
        [sonneborn-berger] B
       *[wins] Gʻ
    }
button-tournament = 🏟 Turnir
button-join = ✅ Kirish
button-leave = Chiqish
button-start = ▶ Boshlash
button-format = Tizim
button-cancel-tournament = Ha, bekor qilish
button-entrants = Chiqarish…
button-remove-entrant = Ha, chiqarish
button-crosstable = 📊 Jadval

match-length = { $games } oʻyinlik match
match-game = Oʻyin: { $number }/{ $games }
match-over = Match tugadi
series-score = Hisob
bad-match-length = Matchda 1 tadan { $most } tagacha oʻyin boʻladi.
match-with-the-bot = Match odamlar oʻrtasida oʻynaladi. Men bilan — /play: «Revansh» hisobni yuritadi.
button-match = ⚔️ Match

seek-title = Raqib qidirilmoqda…
seek-waiting = Avval reytingi sizga yaqinlardan, keyin kengroq qidiraman, koʻpi bilan { $time }. Taxta shu yerga keladi.
seek-found = Raqib topildi.
seek-cancelled = Raqib qidirish toʻxtatildi.
seek-expired = Hech kim kelmadi. Yana urinib koʻring: /seek
seek-in-another-game = Boshqa jonli oʻyinni boshlaganingiz uchun qidiruvni toʻxtatdim. Undan keyin yana /seek yuboring.
seek-during-live-game = Hozir jonli oʻyin oʻynayapsiz. Yangisini qidirishdan oldin uni tugating.
button-seek = 🔎 Raqib
button-bot-meanwhile = ▶ Ungacha men bilan
say-length = /say dan keyin raqibingizga { $most } tagacha belgi yozing.
say-here = Raqibingiz shu chatda oʻynayapti, unga shu yerda yozing.
say-to-the-bot = Bu oʻyin men bilan, men esa faqat oʻynayman.
say-too-often = Xabar juda koʻpayib ketdi. Bir daqiqa kuting.
say-sent = Yuborildi.
button-mute = 🔇 Yashirish
button-block = 🚫 Bloklash
block-state = { $state ->
        [muted] Yashirildi: uning xabarlarini yetkazmayman. Bekor qilish uchun yana bosing.
        [blocked] Bloklandi: undan xabar ham, revansh ham kelmaydi, /seek sizlarni juftlamaydi. Bekor qilish uchun yana bosing.
       *[none] Bu oʻyinchidan cheklovlar olindi.
    }

button-private = 🔒 Shaxsiy
suggest-private = 🐢 Bu guruhda taxtalar kechikib kelyapti. Shaxsiy chatda oʻynash uchun «Shaxsiy»ni bosing.
played-in-private = 🔒 Shaxsiy chatlarda oʻynalmoqda
private-write-first = { $name } menga hali yozmagan. U avval shaxsiy chatda /start yuborishi kerak.
