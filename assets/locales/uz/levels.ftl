level-1-name = Joʻja
level-1-face = 🐣
level-1-line = Yurishni kechagina oʻrgandim.
level-2-name = Quyoncha
level-2-face = 🐰
level-2-line = Avval sakrayman, keyin qarayman.
level-3-name = Tipratikan
level-3-face = 🦔
level-3-line = Donani qarovsiz qoldirsangiz, olib ketaman.
level-4-name = Mushuk
level-4-face = 🐱
level-4-line = Uxlayotganga oʻxshayman, xolos.
level-5-name = Tulki
level-5-face = 🦊
level-5-line = Dona bersam, nega ekanini oʻylab koʻring.
level-6-name = Boʻri
level-6-face = 🐺
level-6-line = Donalarim toʻda boʻlib ov qiladi.
level-7-name = Ukki
level-7-face = 🦉
level-7-line = Bu yurishni besh yurish oldin koʻrgandim.
level-8-name = Damka
level-8-face = 👑
level-8-line = Durang qilsangiz, faxrlaning.

level-rank = { $level ->
        [1] ilk qadam
        [2] boshlovchi
        [3] shogird
        [4] havaskor
        [5] razryadchi
        [6] usta nomzodi
        [7] usta
       *[8] grossmeyster
    }
bot-name = { $name } ({ $level }-daraja)
bot-on-record = Damka ({ $level }-daraja)
level-greeting = { $face } «{ $line }»

ladder-title = Pogʻonalar
ladder-beaten = ✅ yengilgan
ladder-next = 👈 navbatdagi
ladder-how = Maslahatsiz va yurish qaytarmay olingan reytingli gʻalaba bir pogʻona koʻtaradi. Istalgan daraja bilan oʻynash mumkin.
