live-classes = Turmas
button-classes = 🎓 Turmas
live-class-none = Nenhuma turma ainda. O aluno entra pelo link do professor.
live-class-about = A turma reúne seus alunos: as tarefas, o trabalho da semana e as partidas.
class-how =
    { live-class-about }

    Para criar uma com nome: /class "Mirins" America/Sao_Paulo
class-usage = Ponha o nome da nova turma entre aspas, como em /class "Mirins" brasileiras 10+5 America/Sao_Paulo. Ou informe o código de uma turma.
live-class-new = Nova turma
live-class-create = Criar
live-class-name = Nome
class-numbered = Turma { $number }
live-class-you-teach = Você dá a aula
class-coach = Prof.: { $coach }
class-headcount = Alunos: { $pupils } · presentes: { $present }
invites-to-a-class = { $host } convida você para uma turma
class-notice = O professor vê seu nome, sua presença, suas tarefas com os lances errados e suas partidas na turma. Suas outras lições e problemas só contam para ele se você quiser compartilhar. Você pode sair quando quiser.
button-class-join = Entrar na turma
button-class-open = Abrir a turma
class-joined = Você está na turma. As tarefas e partidas chegam no nosso chat privado.
live-class-invite = Convidar
live-class-here = Estou aqui
live-class-about-here = Enquanto você está aqui, o professor pode marcar uma partida para você. Desliga após duas horas.
class-you-are-here = O professor pode marcar uma partida para você durante { $hours } { $hours ->
        [one] hora
       *[other] horas
    }.
live-class-share = Mostrar outras lições e problemas
live-class-leave = Sair da turma
live-class-really-leave = Sair da turma? O professor não verá mais o seu trabalho.
class-left = Você saiu da turma.
live-class-no-homework = Nenhuma tarefa ainda.

live-class-roster = Alunos
live-class-no-pupils = Nenhum aluno ainda. Mande a eles o link da turma.
class-week = { $monday } – { $sunday }
live-class-earlier = Semana anterior
live-class-later = Semana seguinte
live-class-legend = 📝 tarefas feitas · 📖 lições · 🧩 problemas resolvidos de primeira · ⚔️ partidas na turma · 🟢 presente
class-work-homework = 📝 Tarefas feitas: { $done } de { $of }
class-work-lessons = 📖 Lições concluídas: { $count }
class-work-games = ⚔️ Partidas na turma: ganhou { $won }, empatou { $drawn }, perdeu { $lost }
class-work-puzzles = 🧩 Problemas resolvidos de primeira: { $done } de { $of }
class-work-shared = Inclui o treino que o aluno compartilha.
class-work-not-shared = Só conta o trabalho desta turma.
live-class-present = Presente
live-class-remove = Remover
live-class-really-remove = Remover esta pessoa da turma? Para que não volte, desligue a entrada de novos alunos nos ajustes.

live-class-pair = Formar as duplas
live-class-boards = Mesas
live-class-no-games = Nenhuma partida ainda. Os alunos tocam em “Estou aqui”, e você forma as duplas.
class-waiting = Presentes, sem partida: { $names }
class-watch-in-the-app = Para ver todas as mesas de uma vez, abra Turmas no app.
class-nobody-to-pair = Não há dois alunos presentes e livres. Eles tocam em “Estou aqui”, ou você marca a presença na lista.

live-class-settings = Ajustes
live-class-zone = Fuso horário
live-class-is-open = Aceitar novos alunos
class-settings-how = Para mudar o nome ou o fuso horário, envie:
class-settings-example = "Mirins" America/Sao_Paulo
live-class-really-delete = Excluir a turma, com as tarefas e os resultados?
class-gone = Essa turma não existe mais, ou você não está nela.
class-only-coach = Só o professor da turma pode fazer isso.
class-not-a-pupil = Isso é só para alunos que entraram na turma.
class-joins-own = É você quem dá aula nesta turma.
class-closed = Esta turma não aceita novos alunos. Fale com o professor.
class-full = Uma turma tem no máximo { $most } alunos.
class-too-many = Você pode estar em até { $most } turmas. Saia de uma ou exclua uma antes.
class-bad-name = O nome tem de 1 a { $most } caracteres.
class-bad-zone = Informe um fuso, como America/Sao_Paulo.
class-slow-clock = A turma joga com relógio em minutos, como 10+5.

live-homework-set = Passar tarefa
live-homework-made-of = Conteúdo
live-homework-puzzles = Problemas
live-homework-lessons = Lições
live-homework-drills = Finais
live-homework-book = Livro
live-homework-no-books = Envie um arquivo PDN ao bot no privado, e ele aparece aqui.
live-homework-whole-book = O livro todo
live-homework-files-game = O jogo do arquivo
live-homework-theme = Tema
live-homework-any-theme = Qualquer tema
live-homework-how-many = Quantos
live-homework-from = De
live-homework-to = Até
button-homework-from = De { $number }
button-homework-to = Até { $number }
homework-part = Posições { $first } a { $last }, das { $of } do seu último arquivo
live-homework-name = Nome (opcional)
live-homework-last-day = Último dia (opcional)
button-homework-on = Agora, o prazo
homework-choose-deadline = Escolha o prazo, e a tarefa está passada.
homework-no-deadline = Sem prazo
live-homework-solving = O motor está conferindo suas posições. A tarefa é passada quando ele terminar, mesmo que você saia desta página.
live-homework-edit = Alterar
homework-edit-how = Os botões contam um novo prazo a partir de hoje. Para dar um nome ou um dia, envie:
homework-edit-example = "Primeiros golpes" sexta
live-homework-really-delete = Excluir esta tarefa e seus resultados?
homework-deleted = Tarefa excluída.
homework-bad-deadline = O último dia pode ser de hoje até { $days } dias depois de a tarefa ter sido passada.
homework-bad-date = Informe o último dia como data, por exemplo 2027-03-01.
homework-no-such-part = Escolha números de 1 a { $last }, o menor primeiro.
homework-part-too-large = Uma tarefa comporta até { $most } posições. Escolha uma parte, como em /homework arquivo 1-100
homework-nothing-usable = Nada foi passado: nenhuma dessas posições tem uma solução que eu possa usar.
homework-few-puzzles = Problemas desse tema neste jogo: { $count }. Peça menos ou escolha outro tema.

homework-numbered = Tarefa { $number }
homework-lessons = { $count } { $count ->
        [one] lição
       *[other] lições
    }
homework-drills = { $count } { $count ->
        [one] final
       *[other] finais
    }
homework-due = Último dia: { $date } ({ $zone })
homework-left-out = De fora, por serem ilegíveis ou sem solução utilizável ({ $count }): { $numbers }
homework-played-out = Jogadas contra o bot, por falta de solução única ({ $count }).
homework-disproved = As tabelas de finais refutam o resultado do arquivo, e vale o delas ({ $count }): { $numbers }
homework-goal = { $goal ->
        [draw] Jogue e empate.
       *[win] Jogue e ganhe.
    }
live-homework-play-how = Estas posições são jogadas contra o bot. Alcance o objetivo de cada uma sem dica.
homework-no-position-left = Você já jogou todas as posições desta tarefa.
homework-for-the-class = Todos os alunos da turma já receberam.
homework-tasks-how = Conclua cada lição e acerte cada final uma vez, sem dica.
homework-finishers = Terminaram: { $count } de { $of }
homework-not-begun = — não começou
homework-legend-coach = ✗ primeiro lance errado · ⏰ com atraso
live-homework-most-missed = Onde mais erraram
homework-missed = { $item }: erros de { $missed } em { $tried }
homework-tried = Tentativas: { $moves }
homework-solution = Solução: { $moves }
homework-column = { $column ->
        [pupil] Aluno
        [solved] Resolvidos
        [of] Total
       *[late] Com atraso
    }
homework-column-wrong-move = { $item }: lance errado
