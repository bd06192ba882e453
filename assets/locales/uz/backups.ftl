forget-backups = Maʼlumotlaringiz botning zaxira nusxalarida yana koʻpi bilan { $days } kun turadi.
forget-backups-unknown = Bot egasi zaxira nusxalar saqlasa, ular oʻchirilguncha maʼlumotlaringiz oʻsha yerda qoladi.
