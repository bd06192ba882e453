puzzle-title-again = Um problema para refazer
puzzle-title-own = Da sua partida
puzzle-task-own = Encontre a combinação.
puzzle-own-missed = Você teve esta chance e deixou passar.
puzzle-own-allowed = Você deu esta chance ao adversário. Jogue no lugar dele.
puzzle-hint-piece = Olhe a peça em { $square }.
puzzle-hint-move = 💡 Jogue { $advice }.
puzzle-missed = ❌ Errou.
puzzle-solved-otherwise = ✅ Resolvido: assim também ganha
puzzle-intended = A solução do problema: { $moves }
puzzle-returns = { $days ->
        [1] 🔁 Ele volta amanhã.
       *[other] 🔁 Ele volta em { $days } dias.
    }
puzzle-has-no-hints = Disputa, corrida e tarefa não têm dicas. Para uma dica numa partida, abra-a antes: /games
puzzle-not-over = Termine o problema antes, ou veja a solução.
puzzle-is-private = Isso é só para você. Peça no nosso chat privado.
puzzle-none-of-theme = Este jogo não tem problemas desse tema.
puzzle-met-again = Não restam problemas novos deste tipo, então este se repete.
puzzle-nothing-to-repeat = Nada para refazer. Os problemas que você erra voltam aqui, assim como as combinações das suas partidas revisadas.
button-puzzle-hint = 💡 Dica
button-puzzle-move = 💡 O lance
button-puzzle-skip = ⏭ Pular
button-puzzle-game = 📂 A partida
button-puzzle-menu = ☰ Temas e mais

keyword-puzzle = { $keyword ->
        [daily] diário dia hoje
        [run] corrida
        [mine] meus refazer repetir erros
        [menu] menu
        [themes] temas tema
        [remind] lembrar lembrete
        [easy] fácil fáceis
        [medium] médio médios
       *[hard] difícil difíceis
    }
puzzle-themes-how = Escolha a dificuldade e depois o tema.
puzzle-due = 🔁 Problemas para refazer: { $count }
button-puzzle-themes = 🏷 Por tema
button-puzzle-daily = 🔥 Problema do dia
button-puzzle-run = ⏱ Corrida de 3 min
button-puzzle-due = 🔁 Refazer ({ $count })
live-puzzles-theme = Tema
live-puzzles-any-theme = Qualquer tema
live-puzzles-repeat = Seus erros
live-puzzles-repeat-detail = Problemas que você errou e combinações das suas partidas

live-puzzles-daily = Seu problema do dia
live-puzzles-remind = Lembrar todo dia no chat
live-puzzles-remind-at = Hora do lembrete
streak = 🔥 { $days } { $days ->
        [0] dias seguidos
        [one] dia
       *[other] dias seguidos
    }. Seu recorde é { $best }.
streak-none = 🔥 Resolva o problema do dia todos os dias para criar uma sequência.
streak-done = O de hoje está resolvido. O próximo sai em { $wait }.
streak-earlier-day = 📅 Este problema é de um dia anterior. Só o de hoje conta para a sua sequência.
streak-already-set = O problema de hoje já foi escolhido, em outro jogo.
streak-reminder-on = 🔔 Lembro você às { $time } ({ $zone }) nos dias em que ainda não tiver resolvido.
streak-reminder-off = 🔕 Não mando lembretes.
streak-reminder-how = Para escolher a hora e o fuso: /daily 9:00 America/Sao_Paulo
button-streak-remind = 🔔 Lembrar todo dia nesta hora
button-streak-no-reminders = 🔕 Sem lembretes

live-puzzles-run = Corrida de 3 min
live-puzzles-skip = Pular
live-puzzles-run-again = Outra vez
live-puzzles-show-again = Rever
live-puzzles-try-again = De novo
run-rules = Resolva quantos puder. A corrida acaba mais cedo no { $misses }º erro.
run-standing = Acertos: { $score } · Erros: { $misses } de { $most }
run-time-left = ⏱ Tempo restante: { $time }
run-over = 🏁 Fim da corrida. Acertos: { $score }
run-record = 🏆 É o seu novo recorde.
run-best = Sua melhor corrida: { $best }
