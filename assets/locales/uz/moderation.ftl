live-report = Shikoyat
live-report-how = Haqoratli narsani bosing. Nusxasi bot egasiga boradi, raqibingiz buni bilmaydi.
live-report-name = Ismi
live-report-line = Yozganlari
live-reported = Shikoyat bot egasiga yuborildi. Raqibingiz buni bilmaydi.
button-report = ⚠️ { live-report }
report-which = Haqoratli ismdan shikoyat qilish uchun uni bosing. Xabardan shikoyat qilish uchun uning ostidagi «{ live-report }»ni bosing.
report-nobody = Raqibning ismi yoki xabarlaridan shikoyat qilish mumkin, lekin siz hali hech kim bilan oʻynamagansiz.
too-many-reports = Bir kunlik shikoyatlar chegarasiga yetdingiz: { $most }. Raqibni yashirishingiz yoki bloklashingiz mumkin.
banned = Bot egasi hisobingizga taqiq qoʻygan. Faqat maʼlumotlaringizni oʻchira olasiz: /forget

live-bars-title = Musobaqadan chetlatilganlar
live-bars-how = Oʻyinchini klub turnirlari va jamoaviy matchlaridan chiqarish va qayta qoʻymaslik uchun uning tugmasini yoqing.
bars-how = Oʻyinchini klub turnirlari va jamoaviy matchlaridan chiqarish va qayta qoʻymaslik uchun ismini bosing. Yana bossangiz, cheklov olinadi.
button-bars = 🚫 Chetlatish
barred = Bu oʻyinchi klub musobaqalaridan chetlatilgan.
