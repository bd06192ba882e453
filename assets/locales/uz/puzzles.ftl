puzzle-title-again = Takrorlash uchun masala
puzzle-title-own = Oʻyiningizdan
puzzle-task-own = Kombinatsiyani toping.
puzzle-own-missed = Sizda shu imkoniyat bor edi, boy berdingiz.
puzzle-own-allowed = Raqibga shu imkoniyatni bergansiz. Uning oʻrniga oʻynang.
puzzle-hint-piece = { $square } katagidagi donaga qarang.
puzzle-hint-move = 💡 { $advice } yuring.
puzzle-missed = ❌ Xato.
puzzle-solved-otherwise = ✅ Yechildi: bunday ham yutadi
puzzle-intended = Masalaning asl yechimi: { $moves }
puzzle-returns = { $days ->
        [1] 🔁 Masala ertaga qaytadi.
       *[other] 🔁 Masala { $days } kundan keyin qaytadi.
    }
puzzle-has-no-hints = Guruh bellashuvi, poyga va uy vazifasida maslahat yoʻq. Oʻyinda maslahat olish uchun avval uni oching: /games
puzzle-not-over = Avval masalani yeching yoki javobini koʻring.
puzzle-is-private = Bu faqat siz uchun. Uni shaxsiy chatimizda soʻrang.
puzzle-none-of-theme = Bu shashka turida shu mavzuda masala yoʻq.
puzzle-met-again = Bu turdagi yangi masalalar qolmadi, shuning uchun bu masala takrorlanmoqda.
puzzle-nothing-to-repeat = Hozircha takrorlash kerak emas. Yecha olmagan masalalaringiz va sharhlangan oʻyinlaringizdagi kombinatsiyalar shu yerga qaytadi.
button-puzzle-hint = 💡 Maslahat
button-puzzle-move = 💡 Yurish
button-puzzle-skip = ⏭ Oʻtkazish
button-puzzle-game = 📂 Oʻyin
button-puzzle-menu = ☰ Mavzu va rejim

keyword-puzzle = { $keyword ->
        [daily] kunlik bugungi
        [run] poyga
        [mine] meniki takror takrorlash xatolar xatolarim
        [menu] menyu
        [themes] mavzular mavzu
        [remind] eslat eslatish eslatma
        [easy] oson yengil
        [medium] oʻrtacha oʻrta
       *[hard] qiyin murakkab
    }
puzzle-themes-how = Avval qiyinlikni, keyin mavzuni tanlang.
puzzle-due = 🔁 Takrorlanadigan masalalar: { $count }
button-puzzle-themes = 🏷 Mavzular
button-puzzle-daily = 🔥 Kun masalasi
button-puzzle-run = ⏱ 3 daqiqalik poyga
button-puzzle-due = 🔁 Takrorlash ({ $count })
live-puzzles-theme = Mavzu
live-puzzles-any-theme = Har xil mavzu
live-puzzles-repeat = Xatolaringiz
live-puzzles-repeat-detail = Yechilmagan masalalar va oʻyinlaringizdagi kombinatsiyalar

live-puzzles-daily = Kun masalangiz
live-puzzles-remind = Har kuni chatda eslatish
live-puzzles-remind-at = Eslatma vaqti
streak = 🔥 Ketma-ket { $days } kun. Rekordingiz: { $best }.
streak-none = 🔥 Seriya toʻplash uchun kun masalasini har kuni yeching.
streak-done = Bugungisi yechildi. Keyingisiga { $wait } qoldi.
streak-earlier-day = 📅 Bu oʻtgan kunlardan birining masalasi. Seriyani faqat bugungisi uzaytiradi.
streak-already-set = Bugungi masala boshqa shashka turida berib boʻlingan.
streak-reminder-on = 🔔 Masala yechilmagan boʻlsa, soat { $time } da ({ $zone }) eslataman.
streak-reminder-off = 🔕 Eslatma yubormayman.
streak-reminder-how = Vaqt va mintaqani tanlash uchun: /daily 9:00 Asia/Tashkent
button-streak-remind = 🔔 Har kuni shu vaqtda eslatish
button-streak-no-reminders = 🔕 Eslatmaslik

live-puzzles-run = 3 daqiqalik poyga
live-puzzles-skip = Oʻtkazish
live-puzzles-run-again = Yana poyga
live-puzzles-show-again = Yana koʻrish
live-puzzles-try-again = Qaytadan
run-rules = Iloji boricha koʻp masala yeching. { $misses }-xatoda poyga tugaydi.
run-standing = Yechildi: { $score } · Xato: { $misses }/{ $most }
run-time-left = ⏱ Qolgan vaqt: { $time }
run-over = 🏁 Poyga tugadi. Yechildi: { $score }
run-record = 🏆 Bu yangi rekordingiz.
run-best = Poygadagi rekordingiz: { $best }
