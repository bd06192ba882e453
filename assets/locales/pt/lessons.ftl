lesson-title = { $lesson ->
        [move] O lance
        [capture] A captura
        [must_capture] Captura obrigatória
        [chains] Captura em cadeia
        [crowning] Fazer dama
        [king] A dama
        [two_for_one] { $aim ->
            [give] Duas de uma vez
           *[take] Duas por uma
        }
        [breakthrough] { $aim ->
            [give] Deixar a pedra passar
           *[take] O rompimento
        }
        [opposition] A oposição
       *[endings] Finais básicos
    }
lesson-idea = { $idea ->
        [step] Suas peças se chamam pedras. { rules-step }
        [jump] Para capturar, pule a peça do adversário e caia na casa vazia logo atrás.
        [backward] A pedra nunca anda para trás, mas pode capturar para trás.
        [forward] { rules-forward-only }
        [straight] { rules-rows-and-files }
        [safe] O adversário captura do mesmo jeito. Olhe antes de andar!
        [must] Se dá para capturar, você tem de capturar. Não vale outro lance.
        [offer] Neste jogo você quer perder as peças, e o adversário também tem de capturar.
        [chain] Se der para pular de novo depois de capturar, você tem de pular. É tudo um lance só.
        [most] Se houver várias capturas, faça a que leva mais peças. É a lei da maioria.
        [crown] { rules-crown }
        [crowned-at-once] { rules-crowned-at-once }
        [crowned-at-the-end] { rules-crowned-at-the-end }
        [crowned-and-stops] { rules-crowned-and-stops }
        [flying-king] A dama anda quantas casas quiser na diagonal, para a frente ou para trás.
        [far-capture] A dama captura de longe. Se puder cair onde captura de novo, tem de cair ali.
        [short-king] A dama anda uma casa na diagonal, para a frente ou para trás.
        [near-capture] A dama também captura para trás.
        [safe-king] { rules-kings-are-safe }
        [king-first] { rules-king-first }
        [win] { rules-win }
        [win-by-giving] { rules-win-by-giving }
        [two-for-one] Entregue uma pedra, para o adversário cair onde você captura duas.
        [two-for-three] Às vezes você entrega duas vezes antes de capturar. Dê duas e capture três.
        [breakthrough] A dama vale mais que a pedra. Entregue pedras para abrir caminho até a última fileira.
        [opposition] Segure a última pedra, para que qualquer lance dela perca. Isso é a oposição.
        [opposition-two] Com mais pedras é igual: deixe ao adversário só lances que perdem.
        [king-and-men] Ponha a dama onde ela vigie as casas por onde a pedra tem de passar.
        [trap] Dá para prender uma dama sozinha. Tire as casas seguras dela, ou force-a a capturar.
        [give-two] Alinhe suas pedras, para que uma captura leve duas.
        [give-all] Entregue uma pedra para levar o adversário até as outras.
        [let-through] A dama captura mais que a pedra. Deixe o adversário fazer dama, e depois dê peças a ela.
        [give-opposition] Ganha quem oferecer uma peça primeiro. Conte os passos, para que seja você.
        [feed-king] A dama tem de capturar de longe, então é fácil dar peças a ela.
        [give-king] É difícil entregar uma dama. Espere numa casa de onde ela possa entrar na frente de uma pedra.
       *[other] { $idea }
    }
lesson-task-move = { $side ->
        [white] Você joga de brancas. Faça um lance.
       *[black] Você joga de pretas. Faça um lance.
    }
lesson-task-safe = Ande para onde não possam capturar você.
lesson-task-take = { $count ->
        [one] Capture uma peça.
       *[other] Capture { $count } peças num só lance.
    }
lesson-task-give = Force o adversário a capturar.
lesson-task-crown = { $moves ->
        [one] Faça uma dama.
       *[other] Faça uma dama em { $moves } lances.
    }
lesson-task-win = { $moves ->
        [one] Ganhe com um lance.
       *[other] Ganhe em { $moves } lances.
    }
lesson-letters = A letra do botão é a casa onde o lance termina.
lesson-go-on = 👍 Certo! Continue.
lesson-wrong = ❌ Não é esse. Tente de novo.
lesson-jump-on = Pule as peças uma a uma, até o fim.
lesson-take-the-most = Outra captura leva mais peças, então é ela que vale.
lesson-solved = ✅ Muito bem!
lesson-done = ⭐ Lição concluída!
lesson-rules-done = 🎉 Você já sabe as regras! Hora de jogar de verdade.
lesson-course-done = 🏆 Essa foi a última lição! Agora vêm os problemas e os finais.
bad-lesson = As lições vão de 1 a { $most }. /learn continua de onde você parou.
button-lessons = 🎓 Lições
button-lesson-next = Seguir ▶
button-other-game = Outro jogo…
button-first-game = ▶ Jogar a 1ª partida
button-course-begin = ▶ { live-lessons-begin }
button-course-continue = ▶ { live-lessons-continue }
button-same-position = ↩ { live-same-position }
live-lessons-begin = Começar o curso
live-lessons-continue = Continuar
live-lessons-rules = As regras em cinco minutos
live-lessons-ideas = Como ganhar
live-lessons-finished = Concluída
live-lesson-next = Seguir
live-lesson-how = Toque na sua peça e depois na casa para onde ela vai.
live-learn-rules = Todas as regras
live-same-position = De novo
