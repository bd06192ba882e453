live-hint = Maslahat
live-try-move = Sinab koʻring:
live-premove = oldindan yurish
live-captured = Urilgan donalar
live-match-points = Toʻplangan ochko
live-to-tournament = Turnir
rematch-declined = Raqibingiz revanshni rad etdi.

live-talk = Chat
live-talk-unread = Chat: yangi xabar
live-talk-empty = Bu yerga yozganingizni faqat raqibingiz koʻradi.
live-talk-write = Xabar
live-talk-send = Yuborish
live-talk-sent = Yuborildi.
live-talk-you = Siz
live-mute = Yashirish
live-block = Bloklash
live-muted = Bu oʻyinchining xabarlari sizga kelmaydi. U buni bilmaydi.
live-blocked = Bu oʻyinchidan xabar ham, revansh ham kelmaydi, qidiruvda u bilan juft boʻlmaysiz.
phrase = { $phrase ->
        [good_luck] Omad!
        [well_played] Qoyil!
        [oops] Attang!
        [good_game] Yaxshi oʻyin boʻldi!
        [must_go] Ketishim kerak.
       *[thanks] Rahmat!
    }

live-review = Sharh
live-reviewing = Oʻyinni koʻrib chiqyapman…
live-accuracy = aniqlik
live-turning-points = Burilish nuqtalari
live-own-mistakes = Xatolaringiz
live-their-mistakes = Raqib xatolari
live-no-own-mistakes = Burilish nuqtalarida sizning xatongiz yoʻq.
live-no-mistakes = Hech kim jiddiy xato qilmadi.
live-better = Yaxshirogʻi
live-show-better = Yaxshirogʻi
live-as-played = Oʻyindagi
live-next-mistake = Keyingi xato
live-to-game = Oʻyinga

live-analyses = Tahlillar
live-no-analyses = Hozircha tahlil yoʻq. Shu yerda boshlang yoki oʻyindan keyin «Tahlil»ni bosing.
live-analyses-kept = Siz nom, yurish yoki izoh qoʻshgan tahlil oʻchirmaguningizcha saqlanadi. Qolganlari yangilariga joy boʻshatadi.
live-analyses-newer = Yangiroq
live-analyses-older = Eskiroq
live-new-analysis = Yangi tahlil
live-paste-game = Oʻyinni joylash
live-paste-what = PDN shaklidagi oʻyin yoki FEN pozitsiya
live-detect-variant = Matndan aniqlash
live-analysis-name = Nomi
live-rename-or-delete = Nomlash yoki oʻchirish
live-really-delete-analysis = Tahlil izohlari bilan oʻchirilsinmi?
paste-one-game = Bu matnda { $count } ta oʻyin bor. Bittadan joylang.
analysis-name-too-long = Nom { $most } ta belgidan oshmasin.
