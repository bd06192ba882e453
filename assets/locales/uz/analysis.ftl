analysis-title = 🔬 Tahlil
analysis-thinking = Oʻylayapman…
analysis-closed = 🔒 Dvijok oʻchiq: bu pozitsiya davom etayotgan oʻyinga juda yaqin.
analysis-closed-live = 🔒 Jonli oʻyiningiz tugaguncha dvijok oʻchiq.
analysis-at-the-start = Taxta boshlangʻich holatda, hali yurish qilinmagan.
analysis-too-large = Tahlilga { $kilobytes } kB gacha yurish va izoh sigʻadi.
analysis-deleted = Tahlil oʻchirildi.
analysis-share = Buni guruhga yoki doʻstingizga yuboring. Uni ochgan yoki taxtasini bosgan har kim oʻz nusxasini oladi.
analyses-title = Tahlillar · { $name }
no-analyses = Hozircha yoʻq.
too-many-analyses = Sizda { $most } ta tahlil bor, bundan ortiq boʻlmaydi. Birini oʻchiring: /analyse roʻyxat
variation = variant
score-won = yutuq
exact-draw = Jadvallar boʻyicha durang.
exact-win = { side } { $moves } yurishda yutadi.
draw-rule-first = ⚠️ Durang qoidasi yutuqdan oldin ishlaydi. { $result }
comment-how = Tahlil taxtasidagi yurishga izoh yozish uchun /comment va matnni yuboring. «/comment -» izohni oʻchiradi.
comment-too-long = Izoh { $most } ta belgidan oshmasin.
really-delete = { $what ->
        [all] Butun tahlil oʻchirilsinmi?
       *[line] Bu yurish va undan keyingilari oʻchirilsinmi?
    }
button-analyse = 🔬 Tahlil
button-analyses = 📚 Tahlillarim
button-menu = ☰ Menyu
button-promote = ⬆ Asosiyga
button-delete = 🗑 Oʻchirish
button-delete-yes = 🗑 Ha, oʻchirish
button-comment = 💬 Izoh
button-flip = 🔄 Burish
button-share = 📤 Ulashish

drills-title = 🎯 Endshpil mashqlari · { $game }
drills-how = Men xatosiz himoyalanaman va birinchi xatoda sizni toʻxtataman. Oʻzlashtirish uchun mashqni { $passes } marta bajaring.
bad-drill = Mashqlar 1 dan { $most } gacha. Roʻyxat: /drill
no-tables = Bu mashq uchun endshpil jadvallarim yoʻq. Agar hozirgina oʻrnatilgan boʻlsam yoki bu tur shu yerda yangi boʻlsa, bir necha daqiqadan keyin urinib koʻring.
no-offers-in-drill = Mashqda durang taklifi va yurishni qaytarish yoʻq. Oxirigacha oʻynang yoki boshqasini boshlang.
drill-task = { $goal ->
        [draw] { $moves } yurish davomida durangni saqlang.
       *[win] Yuring va yuting.
    }
drill-passed = ✅ Mashq bajarildi.
drill-held = 🤝 Durangni saqlab qoldingiz.
drill-win-gone = ❌ Yutuq qoʻldan ketdi: endi durang.
drill-now-lost = ❌ Bu yurish yutqazadi.
drill-right-move = Toʻgʻrisi: { $text }.
drill-kind = { $kind ->
        [ru-opposition] Donaga qarshi dona
        [ru-king-two-men] Ikki donaga qarshi damka
        [ru-two-two] Ikki donaga qarshi ikki dona
        [ru-king-three-men] Uch donaga qarshi damka
        [ru-trap] Ikki damka bittasini tutadi
        [ru-save-men] Ikki dona uchtasiga bardosh beradi
        [ru-long-diagonal] Katta yoʻlni ushlab turish
        [ru-four-kings] Bir damkaga qarshi toʻrt damka
        [ru-petrov] Bir damkaga qarshi uchta: Petrov uchburchagi
        [ru-king-two-men-king] Damkaga qarshi damka va ikki dona
        [en-opposition] Damkaga qarshi damka: oppozitsiya
        [en-double-corner] Qoʻsh burchakka yetib olish
        [en-two-kings] Bir damkaga qarshi ikki damka
        [en-two-two] Ikki donaga qarshi ikki dona
        [en-three-two-men] Ikki donaga qarshi uch dona
        [en-three-kings] Ikki damkaga qarshi uch damka
        [en-first-position] Birinchi pozitsiya
        [en-third-position] Uchinchi pozitsiya
        [en-payne] Peyn durangi
        [int-opposition] Donaga qarshi dona
        [int-king-two-men] Ikki donaga qarshi damka
        [int-two-one] Bir donaga qarshi ikki dona
        [int-two-two] Ikki donaga qarshi ikki dona
        [int-king-three-men] Uch donaga qarshi damka
        [int-trap] Ikki damka bittasini tutadi
        [int-lone-king] Yolgʻiz damka uchtasiga bardosh beradi
        [int-save-men] Ikki dona damka va donaga bardosh beradi
       *[int-three-kings] Uch damka bittasini tutadi
    }
button-drills = 🎯 Mashqlar
button-another = 🔁 Yana

stems-ballot = qurʼa
ballot = 🎲 Qurʼali debyut
ballot-in-tournament = 🎲 Qurʼali debyutlar: har turda ikki oʻyin, natijasi bitta
ballot-odd-match = Qurʼali debyut har ikki rangda bir martadan oʻynaladi, shuning uchun oʻyinlar soni juft boʻlishi kerak.
drawn-opening = 🎲 Qurʼada chiqqan debyut: { $moves }
button-ballot = 🎲 Qurʼa
