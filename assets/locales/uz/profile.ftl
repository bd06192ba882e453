profile-short = Doʻstlar yoki bot bilan chatning oʻzida shashka. Masalalar, darslar va turnirlar ham bor.
profile-long = Doʻstlaringiz yoki bot bilan shashka oʻynang: har yurishdan keyin taxtani koʻrasiz. Boshidan oʻrganing, masalalar yeching va oʻyinlaringizni tahlil qiling. Turnir oʻtkazish uchun Damkani guruhga qoʻshing.
