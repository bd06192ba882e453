live-classes = Sinflar
button-classes = 🎓 Sinflar
live-class-none = Hozircha sinf yoʻq. Oʻquvchi murabbiy havolasi orqali qoʻshiladi.
live-class-about = Sinfda oʻquvchilaringiz jam boʻladi: vazifalari, haftalik ishlari va oʻyinlari.
class-how =
    { live-class-about }

    Yangi sinfga nom berish: /class "Kichiklar" Asia/Tashkent
class-usage = Yangi sinf nomini qoʻshtirnoqda yozing, masalan: /class "Kichiklar" rus 10+5 Asia/Tashkent. Yoki sinf kodini kiriting.
live-class-new = Yangi sinf
live-class-create = Yaratish
live-class-name = Nomi
class-numbered = Sinf { $number }
live-class-you-teach = Siz murabbiysiz
class-coach = Murabbiy: { $coach }
class-headcount = Oʻquvchilar: { $pupils } · darsda: { $present }
invites-to-a-class = { $host } sizni sinfga taklif qilyapti
class-notice = Murabbiy ismingizni, darsda ekaningizni, vazifalaringizni (xato yurishlari bilan) va sinfdagi oʻyinlaringizni koʻradi. Boshqa dars va masalalaringiz faqat oʻzingiz ruxsat bersangiz hisobga olinadi. Istalgan payt chiqishingiz mumkin.
button-class-join = Sinfga qoʻshilish
button-class-open = Sinfni ochish
class-joined = Siz sinfdasiz. Vazifa va oʻyinlar shaxsiy chatimizga keladi.
live-class-invite = Taklif qilish
live-class-here = Darsdaman
live-class-about-here = Darsda ekaningizda murabbiy sizga raqib tayinlay oladi. Belgi ikki soatdan keyin oʻchadi.
class-you-are-here = Murabbiy { $hours } soat ichida sizga raqib tayinlashi mumkin.
live-class-share = Boshqa dars va masalalarim koʻrinsin
live-class-leave = Sinfdan chiqish
live-class-really-leave = Sinfdan chiqasizmi? Murabbiy ishlaringizni boshqa koʻrmaydi.
class-left = Sinfdan chiqdingiz.
live-class-no-homework = Hozircha vazifa yoʻq.

live-class-roster = Jurnal
live-class-no-pupils = Hozircha oʻquvchi yoʻq. Ularga sinf havolasini yuboring.
class-week = { $monday } – { $sunday }
live-class-earlier = Oldingi hafta
live-class-later = Keyingi hafta
live-class-legend = 📝 bajarilgan vazifa · 📖 darslar · 🧩 birinchi urinishda yechilgan masalalar · ⚔️ sinf oʻyinlari · 🟢 darsda
class-work-homework = 📝 Bajarilgan vazifa: { $done }/{ $of }
class-work-lessons = 📖 Tugatilgan darslar: { $count }
class-work-games = ⚔️ Sinf oʻyinlari: { $won } yutuq, { $drawn } durang, { $lost } yutqiziq
class-work-puzzles = 🧩 Birinchi urinishda yechilgan masalalar: { $done }/{ $of }
class-work-shared = Oʻquvchi ruxsati bilan mustaqil mashgʻulotlari ham hisoblangan.
class-work-not-shared = Faqat shu sinfdagi ishlar hisoblangan.
live-class-present = Darsda
live-class-remove = Chiqarish
live-class-really-remove = Oʻquvchi chiqarilsinmi? Qayta qoʻshilmasligi uchun sozlamalarda qabulni yoping.

live-class-pair = Juftliklar tuzish
live-class-boards = Taxtalar
live-class-no-games = Hozircha oʻyin yoʻq. Oʻquvchilar «Darsdaman»ni bosadi, siz esa juftliklar tuzasiz.
class-waiting = Darsda, oʻyinsiz: { $names }
class-watch-in-the-app = Barcha taxtalarni birdan koʻrish uchun ilovada «Sinflar»ni oching.
class-nobody-to-pair = Darsda ikkita boʻsh oʻquvchi yoʻq. Ular «Darsdaman»ni bossin yoki oʻzingiz jurnalda belgilang.

live-class-settings = Sozlamalar
live-class-zone = Vaqt mintaqasi
live-class-is-open = Yangi oʻquvchilar qabuli
class-settings-how = Nom yoki vaqt mintaqasini oʻzgartirish uchun yuboring:
class-settings-example = "Kichiklar" Asia/Tashkent
live-class-really-delete = Sinf vazifa va natijalari bilan oʻchirilsinmi?
class-gone = Bu sinf endi yoʻq yoki siz unda emassiz.
class-only-coach = Buni faqat sinf murabbiyi qila oladi.
class-not-a-pupil = Bu faqat sinfga qoʻshilgan oʻquvchilar uchun.
class-joins-own = Siz bu sinfning murabbiyisiz.
class-closed = Bu sinfga qabul yopiq. Murabbiyga murojaat qiling.
class-full = Sinfda koʻpi bilan { $most } oʻquvchi boʻladi.
class-too-many = Koʻpi bilan { $most } ta sinfda boʻla olasiz. Avval biridan chiqing yoki uni oʻchiring.
class-bad-name = Nom 1 tadan { $most } tagacha belgidan iborat boʻlsin.
class-bad-zone = Vaqt mintaqasini yozing, masalan Asia/Tashkent.
class-slow-clock = Sinfda oʻyin vaqti daqiqalarda boʻladi, masalan 10+5.

live-homework-set = Vazifa berish
live-homework-made-of = Tarkibi
live-homework-puzzles = Masalalar
live-homework-lessons = Darslar
live-homework-drills = Mashqlar
live-homework-book = Kitob
live-homework-no-books = Botga shaxsiy chatda PDN fayl yuboring, u shu yerda chiqadi.
live-homework-whole-book = Butun kitob
live-homework-files-game = Fayldagi oʻyin turi
live-homework-theme = Mavzu
live-homework-any-theme = Har xil mavzu
live-homework-how-many = Nechta
live-homework-from = Boshi
live-homework-to = Oxiri
button-homework-from = { $number } dan
button-homework-to = { $number } gacha
homework-part = Soʻnggi faylingizdagi { $of } ta pozitsiyadan { $first }–{ $last }
live-homework-name = Nomi (ixtiyoriy)
live-homework-last-day = Oxirgi kun (ixtiyoriy)
button-homework-on = Keyingi: muddat
homework-choose-deadline = Muddatni tanlang, shunda vazifa beriladi.
homework-no-deadline = Muddatsiz
live-homework-solving = Dvijok pozitsiyalarni tekshiryapti. Bu sahifadan chiqsangiz ham, tekshiruv tugagach vazifa beriladi.
live-homework-edit = Tahrirlash
homework-edit-how = Tugmalar yangi muddatni bugundan hisoblaydi. Nom yoki kun belgilash uchun yuboring:
homework-edit-example = "Ilk zarbalar" juma
live-homework-really-delete = Vazifa natijalari bilan oʻchirilsinmi?
homework-deleted = Vazifa oʻchirildi.
homework-bad-deadline = Oxirgi kun bugundan oldin va vazifa berilganiga { $days } kun toʻlgandan keyin boʻla olmaydi.
homework-bad-date = Oxirgi kunni sana bilan yozing, masalan 2027-03-01.
homework-no-such-part = 1 dan { $last } gacha raqamlarni tanlang, avval kichigini.
homework-part-too-large = Bitta vazifaga { $most } tagacha pozitsiya sigʻadi. Bir qismini tanlang, masalan: /homework fayl 1-100
homework-nothing-usable = Vazifa berilmadi: bu pozitsiyalarning hech birida yaroqli yechim yoʻq.
homework-few-puzzles = Bu oʻyin turida shu mavzudagi masalalar: { $count }. Kamroq soʻrang yoki boshqa mavzu tanlang.

homework-numbered = { $number }-vazifa
homework-lessons = { $count } ta dars
homework-drills = { $count } ta mashq
homework-due = Oxirgi kun: { $date } ({ $zone })
homework-left-out = Oʻqilmagani yoki yaroqli yechimi yoʻqligi uchun kiritilmadi ({ $count }): { $numbers }
homework-played-out = Yagona yechimi yoʻq, bot bilan oʻynaladi ({ $count }).
homework-disproved = Endshpil jadvallari fayldagi natijani rad etadi, jadval natijasi olindi ({ $count }): { $numbers }
homework-goal = { $goal ->
        [draw] Yuring va durang qiling.
       *[win] Yuring va yuting.
    }
live-homework-play-how = Bu pozitsiyalar bot bilan oʻynaladi. Har birida maqsadga maslahatsiz erishing.
homework-no-position-left = Bu vazifaning barcha pozitsiyalarini oʻynab chiqdingiz.
homework-for-the-class = Vazifa sinfning barcha oʻquvchilariga berildi.
homework-tasks-how = Har bir darsni tugating, har bir mashqni bir marta maslahatsiz bajaring.
homework-finishers = Tugatganlar: { $count }/{ $of }
homework-not-begun = — boshlanmagan
homework-legend-coach = ✗ birinchi xato yurish · ⏰ kechikkan
live-homework-most-missed = Eng koʻp xato qilingan
homework-missed = { $item }: { $tried } kishidan { $missed } tasi adashdi
homework-tried = Urinishlar: { $moves }
homework-solution = Yechim: { $moves }
homework-column = { $column ->
        [pupil] Oʻquvchi
        [solved] Yechildi
        [of] Jami
       *[late] Kechikkan
    }
homework-column-wrong-move = { $item }: xato yurish
