first-variants = russian international brazilian

variant = { $variant ->
        [russian] Шашки-64
        [english] Англійські
        [international] Міжнародні
        [brazilian] Бразильські
        [pool] Пул
        [italian] Італійські
        [spanish] Іспанські
        [czech] Чеські
        [giveaway] Піддавки
        [antidraughts] Антишашки
        [frisian] Фризькі
       *[other] { $variant }
    }
game-name = { $variant ->
        [russian] Шашки-64
        [english] Англійські шашки
        [international] Міжнародні шашки
        [brazilian] Бразильські шашки
        [pool] Пул-чекерс
        [italian] Італійські шашки
        [spanish] Іспанські шашки
        [czech] Чеські шашки
        [giveaway] Піддавки
        [antidraughts] Антишашки
        [frisian] Фризькі шашки
       *[other] { $variant }
    }
variant-in-brief = { $variant ->
        [russian] 8×8. Проста б’є і назад, дамка далекобійна.
        [english] 8×8, або чекерс. Дамка ходить на одне поле.
        [international] 10×10, або шашки-100. Бити треба якомога більше шашок.
        [brazilian] Міжнародні правила на дошці 8×8.
        [pool] 8×8. Як шашки-64, але дамкою стають лише наприкінці взяття.
        [italian] 8×8. Дамка ходить на одне поле, і проста її не б’є.
        [spanish] 8×8, або португальські. Дамка далекобійна, бити треба більшість.
        [czech] 8×8. Проста б’є лише вперед, дамка далекобійна і б’є першою.
        [giveaway] 8×8. Виграє той, хто віддасть усі шашки.
        [antidraughts] Піддавки на дошці 10×10.
        [frisian] 10×10. Б’ють також по горизонталі й вертикалі.
       *[other] { $variant }
    }
stems-variant = { $variant ->
        [russian] шашки-64 шашки64 російськ руськ
        [english] англ чекерс америк
        [international] міжнар стокліт шашки-100 шашки100 10х10
        [brazilian] бразил
        [pool] пул. пул-чекерс
        [italian] італ
        [spanish] іспан португал
        [czech] чеськ
        [giveaway] піддав
        [antidraughts] анти
        [frisian] фриз
       *[other] { $variant }
    }

button-read-as = 🔁 Інші правила
read-as-which = За якими правилами прочитати цю партію?
read-as-refused = { $game }: партію не вдається прочитати. { $cause }
button-more-variants = Інші види
