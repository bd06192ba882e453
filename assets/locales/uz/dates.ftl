words-on = shu
words-today = bugun
words-tomorrow = ertaga
words-every = har
bad-date = «{ $word }» qaysi sana ekanini tushunmadim. Bunday yozing: juma, 14 mart yoki 2027-03-14.
words-weekday = { $weekday ->
        [1] dushanba dush
        [2] seshanba sesh
        [3] chorshanba chor
        [4] payshanba pay
        [5] juma jum
        [6] shanba shan
       *[7] yakshanba yak
    }
words-month = { $month ->
        [1] yanvar yanvarda yan
        [2] fevral fevralda fev
        [3] mart martda
        [4] aprel aprelda apr
        [5] may mayda
        [6] iyun iyunda iyn
        [7] iyul iyulda iyl
        [8] avgust avgustda avg
        [9] sentabr sentyabr sentabrda sen
        [10] oktabr oktyabr oktabrda okt
        [11] noyabr noyabrda noy
       *[12] dekabr dekabrda dek
    }

day-in-full = { $day }-{ $month ->
        [1] yanvar
        [2] fevral
        [3] mart
        [4] aprel
        [5] may
        [6] iyun
        [7] iyul
        [8] avgust
        [9] sentabr
        [10] oktabr
        [11] noyabr
       *[12] dekabr
    }, { $weekday ->
        [1] dushanba
        [2] seshanba
        [3] chorshanba
        [4] payshanba
        [5] juma
        [6] shanba
       *[7] yakshanba
    }
day-in-short = { $weekday ->
        [1] Du
        [2] Se
        [3] Ch
        [4] Pa
        [5] Ju
        [6] Sh
       *[7] Ya
    }, { $day }-{ $month ->
        [1] yan
        [2] fev
        [3] mar
        [4] apr
        [5] may
        [6] iyn
        [7] iyl
        [8] avg
        [9] sen
        [10] okt
        [11] noy
       *[12] dek
    }
