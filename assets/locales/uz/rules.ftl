rules-heading = { $page ->
        [captures] Urish
        [kings] Damka
        [endings] Natija
       *[moves] Yurish
    }
rules-giveaway = Maqsad — donalardan qutulish: hammasini bersangiz, yutasiz.
rules-board = { $size }×{ $size } taxtaning qora kataklarida har tomonning { $men } tadan donasi turadi. { $first ->
        [white] Oqlar
       *[black] Qoralar
    } birinchi yuradi.
rules-letters = Kataklar shaxmatdagidek nomlanadi: rasmdagi yurish — { $example }.
rules-numbers = Kataklar 1 dan { $last } gacha raqamlangan: rasmdagi yurish — { $example }.
rules-mirrored = Taxta qora burchagi oʻyinchining oʻng tomonida turadigan qilib qoʻyiladi.
rules-step = Oddiy dona diagonal boʻylab bir katak oldinga yuradi.

rules-jump = Oddiy dona yonidagi raqib donasi ustidan uning ortidagi boʻsh katakka sakrab uradi. Urish majburiy, yana urish mumkin boʻlsa, davom etish shart.
rules-rows-and-files = Gorizontal va vertikal boʻylab ham, eng yaqin qora katak ustidan uriladi.
rules-kings-are-safe = Oddiy dona damkani ura olmaydi.
rules-both-ways = Oddiy dona oldinga ham, orqaga ham uradi.
rules-forward-only = Oddiy dona faqat oldinga uradi.
rules-free-choice = Bir necha xil urish boʻlsa, istalganini tanlang.
rules-king-first = Damka ura olsa, damka bilan urish shart. Aks holda istalgan urishni tanlang.
rules-most-pieces = Eng koʻp dona oladigan urishni tanlash shart; damka ham bitta dona hisoblanadi.
rules-most-kings = Eng koʻp dona oladigan urishni, teng boʻlsa, eng koʻp damka oladiganini tanlash shart.
rules-highest-rank = Eng koʻp dona oladigan urishni tanlash shart. Teng boʻlsa, damka bilan uriladi; keyin eng koʻp damka oladigani; keyin damkani ertaroq oladigani tanlanadi.
rules-greatest-value = Eng qimmat urishni tanlash shart: damka ikki oddiy donadan sal arzon. Qiymati teng boʻlsa, damka bilan urish kerak.
rules-removal = Urilgan donalar yurish tugagach olinadi, bitta dona ustidan ikki marta sakrab boʻlmaydi.

rules-crown = Oxirgi qatorga yetgan oddiy dona damka boʻladi.
rules-short-king = Damka oddiy donadek bir katak yuradi va yaqindan uradi, lekin buni orqaga ham qila oladi.
rules-flying-king = Damka diagonal boʻylab istalgan tomonga istagancha yuradi. U uzoqdan uradi va dona ortidagi istalgan boʻsh katakka tushadi, lekin biror katakdan yana urish mumkin boʻlsa, oʻsha yerga tushishi shart.
rules-flying-king-takes-most = Damka diagonal boʻylab istalgan tomonga istagancha yuradi. U uzoqdan uradi va eng koʻp dona olish sharti bilan dona ortidagi istalgan boʻsh katakka tushadi.
rules-king-rows-and-files = Gorizontal va vertikal boʻylab damka faqat ura oladi.
rules-king-limit = Oddiy donalaringiz bor ekan, bitta damka urmasdan ketma-ket faqat uch marta yura oladi. Keyin u urishi yoki boshqa dona yurishi kerak.
rules-crowned-at-once = Urish paytida oxirgi qatorga yetgan dona darhol damka boʻladi va damka sifatida urishda davom etadi.
rules-crowned-at-the-end = Dona yurishini oxirgi qatorda tugatsagina damka boʻladi. Urish paytida u yerdan oʻtib ketish yetarli emas.
rules-crowned-and-stops = Urish paytida oxirgi qatorga yetgan dona damka boʻladi va yurish shu yerda tugaydi.

rules-win = Raqibning donasi yoki yurishi qolmasa, siz yutasiz.
rules-win-by-giving = Donangiz yoki yurishingiz qolmasa, siz yutasiz.
rules-draws = Tomonlar kelishsa yoki pozitsiya uch marta takrorlansa, durang boʻladi.
rules-draws-and-counts = Tomonlar kelishsa, pozitsiya uch marta takrorlansa yoki quyidagilardan keyin durang boʻladi:
rules-no-progress = • urishsiz va oddiy dona yurmagan { $moves } yurish
rules-endings-fmjd =
    • yolgʻiz damkaga qarshi uch dona (kamida biri damka) bilan 16 yurish
    • yolgʻiz damkaga qarshi bir yoki ikki dona (kamida biri damka) bilan 5 yurish
rules-endings-fmjd64 =
    • yolgʻiz damkaga qarshi uch yoki undan koʻp damka bilan 15 yurish
    • katta yoʻldagi yolgʻiz damkaga qarshi uch dona (kamida biri damka) bilan 5 yurish
    • ikki tomonda ham damka boʻlsa, urishsiz va yangi damkasiz: taxtada 2–3 dona boʻlsa 5 yurish, 4–5 dona boʻlsa 30, 6–7 dona boʻlsa 60
rules-endings-fpd = • bir damkaga qarshi uch damka bilan 12 yurish, uchtadan biri katta yoʻlga chiqqandan boshlab
rules-endings-kings-only =
    • bir damkaga qarshi ikki damka bilan 7 yurish
    • bittadan damka qolganda 2 yurish

move-king-must-capture = Damka bilan urish kerak: { $moves }
move-take-the-most-kings = Teng urishlardan eng koʻp damka oladiganini tanlang: { $moves }
move-take-kings-soonest = Teng urishlardan damkani ertaroq oladiganini tanlang: { $moves }
move-take-the-most-value = Eng qimmat urishni tanlang, damka ikki oddiy donadan sal arzon: { $moves }
move-man-takes-king = Oddiy dona damkani ura olmaydi.
move-king-must-rest = { $square } katagidagi damka urmasdan ketma-ket uch marta yurdi. Boshqa donani yuring.
won-giveaway = 🏆 { $name } yutdi: { $side ->
        [white] oqlar
       *[black] qoralar
    } { $by ->
        [moves] yurishsiz qoldi
       *[pieces] barcha donalarini berdi
    }.
fen-no-such-streak = { $square } katagida ketma-ket shuncha yura olgan damka yoʻq.
