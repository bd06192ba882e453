why-white = as brancas
why-black = as pretas
why-number = { $count ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
       *[other] { $count }
    }
why-men = { $count ->
        [one] { $number } pedra
       *[other] { $number } pedras
    }
why-pieces = { $count ->
        [one] { $number } peça
       *[other] { $number } peças
    }

why-lets-win = { $how ->
       *[take] Com isso, { $side } podem capturar todas as peças.
        [block] Com isso, { $side } podem deixar o adversário sem lances.
        [give] Com isso, { $side } podem entregar todas as peças e ganhar.
        [stuck] Com isso, { $side } podem ficar sem lances e ganhar.
    }
why-lets-take = { $crowns ->
        [yes] Com isso, { $side } podem ganhar { $won } e fazer dama.
       *[no] Com isso, { $side } podem ganhar { $won }.
    }
why-lets-trade = { $crowns ->
        [yes] Com isso, { $side } podem entregar { $given }, capturar { $taken } e fazer dama.
       *[no] Com isso, { $side } podem entregar { $given } e capturar { $taken }.
    }
why-lets-catch = { $count ->
        [0] Com isso, { $side } podem ganhar uma dama.
       *[other] Com isso, { $side } podem ganhar uma dama por { $given }.
    }
why-lets-crown = Com isso, { $side } podem fazer dama.
why-lets-break = Com isso, { $side } podem entregar { $given } para romper e fazer dama.

why-idea-win = { $how ->
       *[take] A ideia é capturar todas as peças.
        [block] A ideia é deixar o adversário sem lances.
        [give] A ideia é entregar todas as peças.
        [stuck] A ideia é ficar sem lances, o que ganha.
    }
why-idea-take = { $crowns ->
        [yes] A ideia é ganhar { $won } e fazer dama.
       *[no] A ideia é ganhar { $won }.
    }
why-idea-trade = { $crowns ->
        [yes] A ideia é entregar { $given }, capturar { $taken } e fazer dama.
       *[no] A ideia é entregar { $given } e capturar { $taken }.
    }
why-idea-catch = { $count ->
        [0] A ideia é ganhar uma dama.
       *[other] A ideia é ganhar uma dama por { $given }.
    }
why-idea-crown = A ideia é fazer dama.
why-idea-break = A ideia é entregar { $given } para romper e fazer dama.

why-motif = { $motif ->
        [turkish] É o golpe turco: a dama é barrada por uma peça que ela já pulou.
        [round] A captura dá a volta e termina onde começou.
        [opposition] A oposição decide: perde quem tem de jogar.
        [majority] Funciona por causa da lei da maioria.
        [trap] Uma dama cai numa armadilha.
       *[fork] Uma peça ataca duas de uma vez.
    }
why-king-too = Há uma dama entre as capturadas.
why-trapped = A pedra em { $square } não tem como fugir.

why-hint = { $idea ->
        [give] Procure um jeito de entregar todas as peças.
        [stuck] Procure um jeito de ficar sem lances.
        [opposition] Tome a oposição: fique de frente para a outra pedra na vez dela.
        [block] Procure um jeito de deixar o adversário sem lances.
        [king] Procure um jeito de prender uma dama.
        [breakthrough] Procure um rompimento: entregue algo para fazer dama.
        [crown] Procure um caminho para fazer dama.
        [combination] Procure uma combinação: primeiro entregue, depois capture.
        [finish] Procure um jeito de capturar todas as peças.
        [fork] Procure um jeito de atacar duas peças de uma vez.
       *[piece] Procure um jeito de ganhar uma peça.
    }
why-first-hint = 💡 { $idea } A próxima dica mostra o lance.

review-missed = Aqui escapou uma chance. { $idea }
review-ask = Ache um lance melhor.
review-same-move = Esse foi o lance da partida. Ache um melhor.
review-not-better = Não é esse. Tente outro lance.
review-found = Sim, esse é o melhor lance.
review-found-another = Sim, esse é quase tão bom quanto o melhor lance.
button-find-better = 🔍 Achar lance melhor
button-show-better = 💡 Mostrar
live-replay-refutation = Rever o que o lance permite
