why-white = oqlar
why-black = qoralar
why-number =
    { $count ->
        [1] bitta
        [2] ikkita
        [3] uchta
        [4] toʻrtta
        [5] beshta
        [6] oltita
        [7] yettita
        [8] sakkizta
        [9] toʻqqizta
        [10] oʻnta
       *[other] { $count } ta
    }
why-men = { $number } dona
why-pieces = { $number } dona

why-lets-win =
    { $how ->
       *[take] Endi { $side } barcha donalarni urib olishi mumkin.
        [block] Endi { $side } raqibni qamab qoʻyishi mumkin.
        [give] Endi { $side } barcha donalarini berib, yutishi mumkin.
        [stuck] Endi { $side } yurishsiz qolib, yutishi mumkin.
    }
why-lets-take =
    { $crowns ->
        [yes] Endi { $side } { $won } yutib, damkaga chiqishi mumkin.
       *[no] Endi { $side } { $won } yutishi mumkin.
    }
why-lets-trade =
    { $crowns ->
        [yes] Endi { $side } { $given } berib, { $taken }sini urishi va damkaga chiqishi mumkin.
       *[no] Endi { $side } { $given } berib, { $taken }sini urishi mumkin.
    }
why-lets-catch =
    { $count ->
        [0] Endi { $side } damkani tutishi mumkin.
       *[other] Endi { $side } { $given } berib, damkani tutishi mumkin.
    }
why-lets-crown = Endi { $side } damkaga chiqishi mumkin.
why-lets-break = Endi { $side } { $given } berib, damkaga yorib oʻtishi mumkin.

why-idea-win =
    { $how ->
       *[take] Gʻoya — barcha donalarni urib olish.
        [block] Gʻoya — raqibni qamab qoʻyish.
        [give] Gʻoya — barcha donalarni berish.
        [stuck] Gʻoya — yurishsiz qolib, yutish.
    }
why-idea-take =
    { $crowns ->
        [yes] Gʻoya — { $won } yutib, damkaga chiqish.
       *[no] Gʻoya — { $won } yutish.
    }
why-idea-trade =
    { $crowns ->
        [yes] Gʻoya — { $given } berib, { $taken }sini urish va damkaga chiqish.
       *[no] Gʻoya — { $given } berib, { $taken }sini urish.
    }
why-idea-catch =
    { $count ->
        [0] Gʻoya — damkani tutish.
       *[other] Gʻoya — { $given } berib, damkani tutish.
    }
why-idea-crown = Gʻoya — damkaga chiqish.
why-idea-break = Gʻoya — { $given } berib, damkaga yorib oʻtish.

why-motif =
    { $motif ->
        [turkish] Bu turkcha zarba: damkani oʻzi urib oʻtgan dona toʻxtatadi.
        [round] Bu aylanma urish: u boshlangan joyida tugaydi.
        [opposition] Oppozitsiya hal qiladi: navbat kimda boʻlsa, oʻsha yutqazadi.
        [majority] Koʻpchilik qoidasi ishlaydi: koʻproq donani urish shart.
        [trap] Damka tuzoqqa tushadi.
       *[fork] Bitta dona birdaniga ikkitasiga hujum qiladi.
    }
why-king-too = Urilganlar orasida damka ham bor.
why-trapped = { $square } katagidagi dona qochib qutulolmaydi.

why-hint =
    { $idea ->
        [give] Barcha donalarni berish yoʻlini qidiring.
        [stuck] Yurishsiz qolish yoʻlini qidiring.
        [opposition] Oppozitsiyani egallang: navbat raqibga oʻtganda uning donasi qarshisida turing.
        [block] Raqibni qamash yoʻlini qidiring.
        [king] Damkani tutish yoʻlini qidiring.
        [breakthrough] Yorib oʻtishni qidiring: dona berib, damkaga chiqing.
        [crown] Damkaga chiqish yoʻlini qidiring.
        [combination] Kombinatsiya qidiring: avval bering, keyin uring.
        [finish] Barcha donalarni urish yoʻlini qidiring.
        [fork] Birdaniga ikki donaga hujum qilish yoʻlini qidiring.
       *[piece] Dona yutish yoʻlini qidiring.
    }
why-first-hint = 💡 { $idea } Keyingi maslahat yurishni koʻrsatadi.

review-missed = Bu yerda imkoniyat boy berildi. { $idea }
review-ask = Yaxshiroq yurishni toping.
review-same-move = Oʻyinda shunday yurilgan. Yaxshirogʻini toping.
review-not-better = Bu emas. Boshqa yurishni sinab koʻring.
review-found = Ha, bu eng yaxshi yurish.
review-found-another = Ha, bu eng yaxshi yurishdan deyarli qolishmaydi.
button-find-better = 🔍 Yaxshirogʻini topish
button-show-better = 💡 Koʻrsatish
live-replay-refutation = Yurish oqibatini yana koʻrsatish
