live-report = Shikoyat
live-report-how = Haqoratli narsani bosing. Nusxasi bot egasiga boradi, u kishi buni bilmaydi.
live-report-name = Ismdan shikoyat qilish
live-report-line = Yozganlari
live-reported = Shikoyat bot egasiga yuborildi. U kishi buni bilmaydi.
button-report = ⚠️ { live-report }
report-which = Haqoratli ismni yoki uni koʻrgan roʻyxatingizni bosing. Xabardan shikoyat qilish uchun uning ostidagi «{ live-report }»ni bosing.
live-report-nobody = Bu yerda shikoyat qilinadigan ism yoʻq.
report-games = Shu yerdagi oʻyinlar
too-many-reports = Bir kunlik shikoyatlar chegarasiga yetdingiz: { $most }. Raqibni yashirishingiz yoki bloklashingiz mumkin.
banned = Bot egasi hisobingizga taqiq qoʻygan. Faqat maʼlumotlaringizni oʻchira olasiz: /forget

live-bars-title = Musobaqadan chetlatilganlar
live-bars-how = Oʻyinchini klub turnirlari va jamoaviy matchlaridan chiqarish va qayta qoʻymaslik uchun uning tugmasini yoqing.
bars-how = Oʻyinchini klub turnirlari va jamoaviy matchlaridan chiqarish va qayta qoʻymaslik uchun ismini bosing. Yana bossangiz, cheklov olinadi.
button-bars = 🚫 Chetlatish
barred = Bu oʻyinchi klub musobaqalaridan chetlatilgan.
