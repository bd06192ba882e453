first-variants = russian international brazilian

variant = { $variant ->
        [russian] Rus
        [english] Ingliz
        [international] Xalqaro
        [brazilian] Braziliya
        [pool] Pool
        [italian] Italyan
        [spanish] Ispan
        [czech] Chex
        [giveaway] Poddavki
        [antidraughts] Antishashka
        [frisian] Friz
       *[other] { $variant }
    }
game-name = { $variant ->
        [russian] Rus shashkasi
        [english] Ingliz shashkasi
        [international] Xalqaro shashka
        [brazilian] Braziliya shashkasi
        [pool] Pool shashkasi
        [italian] Italyan shashkasi
        [spanish] Ispan shashkasi
        [czech] Chex shashkasi
        [giveaway] Poddavki
        [antidraughts] Antishashka
        [frisian] Friz shashkasi
       *[other] { $variant }
    }
variant-in-brief = { $variant ->
        [russian] 8×8. Dona orqaga ham uradi, damka uzoqqa yuradi.
        [english] 8×8, chekers ham deyiladi. Damka bir katak yuradi.
        [international] 10×10. Eng koʻp donani urish shart.
        [brazilian] 8×8 taxtada xalqaro qoidalar.
        [pool] 8×8. Rus shashkasidek, lekin dona faqat urish oxirida damka boʻladi.
        [italian] 8×8. Damka bir katak yuradi, oddiy dona uni ura olmaydi.
        [spanish] 8×8, portugal ham deyiladi. Damka uzoqqa yuradi, eng koʻpini urish shart.
        [czech] 8×8. Dona faqat oldinga uradi, damka uzoqqa yuradi va birinchi uradi.
        [giveaway] 8×8. Barcha donalarini bergan yutadi.
        [antidraughts] 10×10. Barcha donalarini bergan yutadi.
        [frisian] 10×10. Gorizontal va vertikal boʻylab ham uriladi.
       *[other] { $variant }
    }
stems-variant = { $variant ->
        [russian] rus. ruscha oʻris.
        [english] ingliz chekers amerika
        [international] xalqaro halqaro
        [brazilian] brazil
        [pool] pool. pul.
        [italian] italyan italiya
        [spanish] ispan portugal
        [czech] chex
        [giveaway] poddavk
        [antidraughts] antishashka
        [frisian] friz
       *[other] { $variant }
    }

button-read-as = 🔁 Boshqa qoidalar
read-as-which = Bu oʻyin qaysi qoidalar bilan oʻqilsin?
read-as-refused = { $game } sifatida oʻqilmadi. { $cause }
button-more-variants = Boshqa turlar
