lesson-title = { $lesson ->
        [move] Yurish
        [capture] Urish
        [must_capture] Urish majburiy
        [chains] Ketma-ket urish
        [crowning] Damkaga chiqish
        [king] Damka
        [two_for_one] { $aim ->
            [give] Birdaniga ikkita
           *[take] Bittaga ikkita
        }
        [breakthrough] { $aim ->
            [give] Damkaga oʻtkazish
           *[take] Yorib oʻtish
        }
        [opposition] Oppozitsiya
       *[endings] Sodda endshpillar
    }
lesson-idea = { $idea ->
        [step] Oʻyinni oddiy donalar bilan boshlaysiz. { rules-step }
        [jump] Urish uchun raqib donasi ustidan uning ortidagi boʻsh katakka sakrang.
        [backward] Oddiy dona orqaga yurmaydi, lekin orqaga ura oladi.
        [forward] { rules-forward-only }
        [straight] { rules-rows-and-files }
        [safe] Raqib ham xuddi shunday uradi. Yurishdan oldin yaxshilab qarang!
        [must] Urish mumkin boʻlsa, urish shart. Boshqa yurish mumkin emas.
        [offer] Bu oʻyinda donalardan qutulish kerak, raqib ham urishga majbur.
        [chain] Urgandan keyin yana urish mumkin boʻlsa, urish shart. Hammasi bitta yurish.
        [most] Bir necha xil urish boʻlsa, eng koʻp dona oladiganini tanlash shart.
        [crown] { rules-crown }
        [crowned-at-once] { rules-crowned-at-once }
        [crowned-at-the-end] { rules-crowned-at-the-end }
        [crowned-and-stops] { rules-crowned-and-stops }
        [flying-king] Damka diagonal boʻylab oldinga ham, orqaga ham istagancha yuradi.
        [far-capture] Damka uzoqdan uradi. Yana ura oladigan katak boʻlsa, oʻsha yerga tushishi shart.
        [short-king] Damka diagonal boʻylab oldinga yoki orqaga bir katak yuradi.
        [near-capture] Damka orqaga ham uradi.
        [safe-king] { rules-kings-are-safe }
        [king-first] { rules-king-first }
        [win] { rules-win }
        [win-by-giving] { rules-win-by-giving }
        [two-for-one] Bitta donani shunday beringki, javobiga ikkitasini uring.
        [two-for-three] Baʼzan ikki marta berishga toʻgʻri keladi. Ikkita berib, uchta uring.
        [breakthrough] Damka oddiy donadan qimmat. Oxirgi qatorga yoʻl ochish uchun dona bering.
        [opposition] Oxirgi donani shunday toʻsingki, qayerga yursa ham yutqazsin. Bu — oppozitsiya.
        [opposition-two] Dona koʻp boʻlsa ham shunday: raqibga faqat yutqazadigan yurishlarni qoldiring.
        [king-and-men] Damkani dona oʻtadigan kataklarni qoʻriqlaydigan joyga qoʻying.
        [trap] Yolgʻiz damkani tutish mumkin. Uni xavfsiz kataksiz qoldiring yoki urishga majbur qiling.
        [give-two] Donalarni shunday teringki, raqib birdaniga ikkitasini ursin.
        [give-all] Bitta dona berib, raqibni qolganlariga olib keling.
        [let-through] Damka oddiy donadan koʻp uradi. Raqibni damkaga oʻtkazing, keyin unga donalaringizni bering.
        [give-opposition] Kim birinchi dona bersa, oʻsha yutadi. Yurishlarni sanang, birinchi siz boʻling.
        [feed-king] Damka uzoqdan urishga majbur, shuning uchun unga dona berish oson.
        [give-king] Damkani berish qiyin. Oddiy donaning oldiga chiqa oladigan katakda kutib turing.
       *[other] { $idea }
    }
lesson-task-move = { $side ->
        [white] Siz oqlarda oʻynaysiz. Yuring.
       *[black] Siz qoralarda oʻynaysiz. Yuring.
    }
lesson-task-safe = Raqib ura olmaydigan katakka yuring.
lesson-task-take = { $count ->
        [one] Donani uring.
       *[other] Bir yurishda { $count } ta donani uring.
    }
lesson-task-give = Raqibni urishga majbur qiling.
lesson-task-crown = { $moves ->
        [one] Damkaga chiqing.
       *[other] { $moves } yurishda damkaga chiqing.
    }
lesson-task-win = { $moves ->
        [one] Bir yurishda yuting.
       *[other] { $moves } yurishda yuting.
    }
lesson-letters = Tugmadagi harf — yurish tugaydigan katak.
lesson-go-on = 👍 Toʻgʻri! Davom eting.
lesson-wrong = ❌ Unday emas. Yana urinib koʻring.
lesson-jump-on = Donalar ustidan birma-bir, oxirigacha sakrang.
lesson-take-the-most = Koʻproq dona urish mumkin, oʻshani tanlash shart.
lesson-solved = ✅ Barakalla!
lesson-done = ⭐ Dars tugadi!
lesson-rules-done = 🎉 Qoidalarni bilib oldingiz! Endi haqiqiy oʻyin vaqti.
lesson-course-done = 🏆 Bu oxirgi dars edi! Endi navbat masala va mashqlarga.
bad-lesson = Darslar 1 dan { $most } gacha. /learn toʻxtagan joyingizdan davom ettiradi.
button-lessons = 🎓 Darslar
button-lesson-next = Keyingi ▶
button-other-game = Boshqa tur…
button-first-game = ▶ Ilk oʻyinni oʻynash
button-course-begin = ▶ { live-lessons-begin }
button-course-continue = ▶ { live-lessons-continue }
button-same-position = ↩ { live-same-position }

live-lessons-begin = Darsni boshlash
live-lessons-continue = Davom etish
live-lessons-rules = Qoidalar besh daqiqada
live-lessons-ideas = Qanday yutiladi
live-lessons-finished = Tugatilgan
live-lesson-next = Keyingi
live-lesson-how = Donangizni, keyin u boradigan katakni bosing.
live-learn-rules = Barcha qoidalar
live-same-position = Qaytadan
