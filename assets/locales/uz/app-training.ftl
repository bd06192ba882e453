live-puzzles-title = Masalalar
live-puzzles-rating = Masala reytingingiz
live-puzzles-none = Yutuqli kombinatsiyani toping. Birinchi masaladan keyin reyting olasiz.
live-puzzles-solve = Masala yechish
live-puzzles-difficulty = Qiyinlik
live-puzzles-fitting = Menga mos
live-puzzles-easy = Oson
live-puzzles-medium = Oʻrtacha
live-puzzles-hard = Qiyin

live-drills-title = Endshpil mashqlari
live-drills-next = Keyingi
live-drills-learnt = Oʻrganildi
live-drills-none = Bu shashka turida mashq yoʻq.
app-drill-record = Bajarildi: { $passed }/{ $tried }

live-learn-title = Qanday oʻynaladi
live-learn-example = Misol
live-learn-practise = Endi sinab koʻring
live-learn-play = Ilk oʻyiningiz
live-learn-play-detail = Eng oson darajaga qarshi, vaqtsiz
live-learn-puzzles-detail = Yutuqli kombinatsiyani toping
live-learn-drills-detail = Xatosiz raqibni yuting yoki durang qiling
