## Виды шашек. В каждом списке названы все: это проверяет тест.

# Три вида, из которых выбирает новичок; родной для языка — первым. Остальные — под кнопкой «Ещё».
first-variants = russian english international

variant = { $variant ->
        [russian] Русские
        [english] Английские
        [international] Международные
        [brazilian] Бразильские
        [pool] Пул
        [italian] Итальянские
        [spanish] Испанские
        [czech] Чешские
        [giveaway] Поддавки
        [antidraughts] Антишашки
        [frisian] Фризские
       *[other] { $variant }
    }
game-name = { $variant ->
        [russian] Русские шашки
        [english] Английские шашки
        [international] Международные шашки
        [brazilian] Бразильские шашки
        [pool] Пул-чекерс
        [italian] Итальянские шашки
        [spanish] Испанские шашки
        [czech] Чешские шашки
        [giveaway] Поддавки
        [antidraughts] Антишашки
        [frisian] Фризские шашки
       *[other] { $variant }
    }
variant-in-brief = { $variant ->
        [russian] 8×8. Простая бьёт и назад, дамка дальнобойная.
        [english] 8×8, они же чекерс. Дамка ходит на одно поле.
        [international] 10×10. Бить нужно как можно больше шашек.
        [brazilian] Международные правила на доске 8×8.
        [pool] 8×8. Как русские, но дамкой становятся только в конце взятия.
        [italian] 8×8. Дамка ходит на одно поле, и простая её не бьёт.
        [spanish] 8×8, они же португальские. Дамка дальнобойная, бить нужно большинство.
        [czech] 8×8. Простая бьёт только вперёд, дамка бьёт первой.
        [giveaway] 8×8. Выигрывает тот, кто отдаст все шашки.
        [antidraughts] Поддавки на доске 10×10.
        [frisian] 10×10. Бьют ещё и по горизонтали и вертикали.
       *[other] { $variant }
    }
# С чего начинаются слова, которыми вид шашек называют в команде. С точкой на конце — слово целиком.
stems-variant = { $variant ->
        [russian] рус
        [english] англ чекерс америк
        [international] межд стоклет 10х10
        [brazilian] бразил
        [pool] пул. пул-чекерс
        [italian] итал
        [spanish] испан португал
        [czech] чеш
        [giveaway] поддав
        [antidraughts] анти
        [frisian] фриз
       *[other] { $variant }
    }

button-read-as = 🔁 Другие правила
read-as-which = По каким правилам прочитать эту партию?
read-as-refused = { $game }: партия не читается. { $cause }
button-more-variants = Другие виды
