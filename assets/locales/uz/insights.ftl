live-insights-title = Xulosalar
live-insights-next = Nimani mashq qilish
button-insights = 💡 Xulosalar
button-insights-again = 🔄 Yangilash
insights-title = Xulosalar: { $name }
insights-too-few = Xulosa qilishga hali erta. Bitta shashka turida { $fewest } ta tugagan oʻyin kerak, sizda esa { $games } ta.
insights-basis = { $game }: soʻnggi { $games } ta oʻyiningiz.
insights-waiting = Yana { $games } ta oʻyin koʻrib chiqilishi kerak.
insights-advice = { $kind ->
        [speed] Sizga vaqt pand beryapti. Yurishni tez topishni mashq qiling.
        [endings] Eng koʻp endshpilda xato qilasiz.
        [theme] Shu mavzudagi kombinatsiyalarni koʻpincha payqamaysiz: { $theme }.
       *[combinations] Xatolaringiz har xil. Masala yechib, koʻzingizni pishiting.
    }
button-insights-advice = { $kind ->
        [speed] 3 daqiqalik poyga
        [endings] Endshpil mashqlari
        [theme] Masalalar: { $theme }
       *[combinations] Masala yechish
    }
insights-by-phase = Bosqichlar boʻyicha xatolar
insights-by-theme = Payqalmagan kombinatsiyalar
insights-by-clock = Xatolar va vaqt
insights-by-colour = Rang boʻyicha natija
insights-by-opening = Birinchi yurish boʻyicha natija
insights-by-variant = Oʻyin turi boʻyicha natija
insights-percent = { $percent }%
insights-of-moves = { $moves } yurishda { $mistakes } ta
insights-phase = { $phase ->
       *[opening] Debyut
        [middlegame] Oʻyin oʻrtasi
        [endgame] Endshpil
    }
insights-own-opening = { $first } bilan
insights-met-opening = { $first } ga qarshi
insights-calm = Vaqt yetarli boʻlganda
insights-hurried = Seytnotda
insights-lost-on-time = Vaqtdan yutqazilgan oʻyinlar
