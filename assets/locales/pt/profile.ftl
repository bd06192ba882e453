profile-short = Damas com amigos ou com o bot, direto no seu chat. E ainda problemas, lições e torneios.
profile-long = Jogue damas contra amigos ou contra o bot e veja o tabuleiro a cada lance. Aprenda do zero, resolva problemas e revise suas partidas. Adicione o Damka a um grupo para organizar torneios lá.
