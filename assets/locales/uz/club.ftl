no-games-yet = Hozircha oʻyin yoʻq. Boshlash uchun: /play
games-title = Oʻyinlar · { $name }
games-state = { $state ->
        [waiting] ⏳ Navbat raqibda
        [paused] ⏸ Pauzada
        [won] 🏆 Yutuq
        [lost] ❌ Yutqiziq
        [drawn] 🤝 Durang
       *[turn] ▶️ Navbat sizda
    }
games-move = { $number }-yurish
stats-unrated = reytingsiz { $record }
only-your-own = Bu faqat oʻz oʻyinlaringizni koʻrsatadi. Boshqa oʻyinchilar: /top
stats-title = Statistika · { $name }
stats-practice = { $variant }, mashgʻulot
stats-puzzles = 🧩 { $game }, masalalar: { $rating }
stats-provisional = «?» — reyting hali barqarorlashmagan.
stats-opponents = Raqiblar boʻyicha yutuq, durang va yutqiziqlar
stats-suggestion = { $game }: sizga { $level }-daraja mos keladi.
top-title = Chat peshqadamlari · { $game }
top-unsettled = Hali oʻrin olmagan
top-empty = Bu yerda hali hech kim oʻrin olmagan.

puzzle-title = Masala, qiyinligi { $rating }
puzzle-task = { side } boshlaydi va yutadi
puzzle-right = ✅ Toʻgʻri. Davom eting.
puzzle-wrong = Notoʻgʻri. Yana urinib koʻring yoki javobni oching.
puzzle-wrong-in-group = Notoʻgʻri. Endi boshqalar urinib koʻradi.
puzzle-one-try = Bu masalada urinishingizni ishlatib boʻldingiz.
puzzle-claimed = Birinchi yurishni boshqa oʻyinchi topdi. Keyingisi uchun unda bir daqiqa bor.
puzzle-answer-later = Boshqalar ham oʻylab olsin. Javob ochilishiga { $time } qoldi.
puzzle-over = Bu masala tugadi. Yangisi: /puzzle
puzzle-race = Har kimga bitta urinish. Birinchi yechgan yutadi.
puzzle-solved = ✅ Yechildi
puzzle-won = 🏆 { $name } yechdi
puzzle-answer = Javob
puzzle-rating = Masala reytingi: { $rating }
button-answer = 👁 Javob
button-next-puzzle = 🧩 Keyingisi
