quote-not-closed = O nome vai entre aspas, como em "Copa de Verão".
day-needs-time = Informe também o horário. Por exemplo: /tournament sexta 19:30 semanal
every-needs-weekday = Um torneio só pode se repetir uma vez por semana. Por exemplo: /tournament toda sexta 19:30
tournament-long-name = O nome pode ter até { $most } caracteres.
tournament-in-the-past = Esse horário já passou.
tournament-too-far-ahead = Dá para marcar um torneio com até um ano de antecedência.
tournament-needs-time = Marque antes o dia e a hora.
tournament-weekly = 🔁 Toda semana
tournament-lapsed = A série semanal terminou: não houve partidas por { $weeks } semanas seguidas.
tournament-reminder = ⏰ Lembrete: você se inscreveu. Sua primeira partida chega aqui. Se não puder jogar, toque em Sair.
tournament-which-day = Em que dia começa?
tournament-which-time = A que horas? Dia: { $day }. Fuso: { $zone }.
tournament-how-to-name = Para dar um nome, envie-o entre aspas:
tournament-name-example = /tournament nome "Copa de Verão"
button-when = 🗓 Quando…
button-no-date = Sem data
button-calendar = 📅 Agenda
button-name = Nome
button-weekly = 🔁 Toda semana
button-end-series = Encerrar a série
live-tour-cancel-this-week = Sim, cancelar só esta semana
live-tour-cancel-series = Cancelar e encerrar a série

button-organiser = ⚙️ Gerenciar
button-enrol = Inscrever alguém…
live-tour-about-enrolling = Escolha quem inscrever. A pessoa recebe um aviso e pode sair.
live-tour-nobody-to-enrol = Não há quem inscrever. Você pode inscrever quem usou o bot no grupo nos últimos 30 dias e trazer de volta quem saiu.
tournament-enrolled = A organização ou um admin inscreveu você. Suas partidas chegam aqui. Se não puder jogar, toque em Sair.
tournament-must-enter-themselves = Essa pessoa já está no torneio ou precisa entrar por conta própria.
button-pause = ⏸ Pausar
button-resume = ⏯ Retomar
tournament-paused = Rodada { $round } de { $rounds }. A próxima está em pausa.
tournament-is-paused = 🏟 Há uma pausa após a rodada { $round }. Sua próxima partida chega quando a organização retomar.
tournament-no-next-round = Só dá para pausar um suíço ou rodízio em andamento, antes da última rodada.
button-correct = Corrigir resultado…
tournament-whose-result = De quem é o resultado errado?
tournament-which-result = Qual resultado? Cada um começa pela rodada.
live-tour-about-correcting = Escolha o resultado certo. A tabela dirá que foi corrigido. Os ratings ficam conforme a partida jogada.
tournament-no-result = Ainda não há resultado para corrigir.
tournament-too-many-corrections = Um torneio aceita até { $most } correções.
tournament-corrected = Rodada { $round }, { $first } – { $second }: corrigido de { $was } para { $now }.
tournament-more-corrections = Correções anteriores: { $count }.
tournament-result-corrected = 🏟 { $name }: a organização ou um admin corrigiu seu resultado na rodada { $round }. Seus pontos nela: { $points }. Seu rating não muda.

events-title = 📅 Eventos
events-coming = Agora e em breve
events-past = Encerrados
events-none = Nada ainda. Para ter um torneio toda semana, envie: /tournament "Noite do clube" sexta 19:30 semanal
button-events = 📅 Eventos
button-events-latest = ⏮ Recentes
button-events-older = Antigos ▶
button-new-tournament = ➕ Novo torneio

season-named = { $name }, desde { $began }
season-unnamed = Temporada desde { $began }
season-counts = 🏆 Temporada: { $season }
season-so-far = Após { $count } { $count ->
        [0] torneios
        [one] torneio
       *[other] torneios
    }
season-final = Tabela final de { $count } { $count ->
        [0] torneios
        [one] torneio
       *[other] torneios
    }
season-legend = Pontos e, entre parênteses, torneios jogados. Desempate: torneios ganhos, depois partidas ganhas.
season-needs-name = O nome da temporada vai entre aspas, depois da palavra. Por exemplo: /tournament temporada "Liga de Inverno"
season-over = Essa temporada terminou, então seus torneios ficam como estão.
season-full = Uma temporada tem até { $most } torneios.
season-not-theirs = Só quem abriu essa temporada pode mudá-la, ou um admin do grupo.
live-season-about = A temporada soma os pontos dos seus torneios numa só tabela. Para qual este conta?
live-season-new = Nova temporada
live-season-none = Nenhuma
live-season-really-end = Encerrar a temporada?
live-season-about-ending = As medalhas são entregues. Um torneio em andamento ainda conta, e a série semanal segue numa nova temporada.
live-season-end-yes = Sim, encerrar
button-season = 🏆 Temporada
button-choose-season = Temporada…
button-end-season = Fechar temporada

button-csv = 🧾 CSV
table-column = { $name ->
        [place] Lugar
        [player] Jogador
        [points] Pontos
        [firsts] Torneios ganhos
        [wins] Partidas ganhas
        [played] Torneios jogados
       *[notes] Correções
    }

live-tour-name = Nome (opcional)
live-tour-day = Dia
live-tour-about-time = Sem horário, é você quem dá o início.
live-tour-weekly = Repetir toda semana
live-tour-clubs = Eventos dos seus clubes
live-tour-coming = Agora e em breve
live-tour-club-has-none = Este clube ainda não fez nenhum torneio.
live-tour-new-for-admins = Você é admin deste grupo? Envie /club lá e, por uma hora, poderá criar os torneios dele aqui.
live-tour-calendar = Pôr na agenda
live-tour-csv = Baixar CSV
live-tour-pause = Pausar após esta rodada
live-tour-resume = Retomar
live-tour-schedule = Dia e hora
live-tour-rename = Renomear
live-tour-enrol = Inscrever alguém
live-tour-correct = Corrigir resultado
live-tour-no-results = Nenhuma partida terminou aqui ainda.
live-tour-end-series = Encerrar a série semanal
live-tour-really-end-series = Fazer desta a última semana?
live-seasons = Temporadas
live-season-choose = Temporada
live-season-name = Nome da nova temporada
live-season-end = Encerrar temporada
live-season-empty = A tabela aparece quando o primeiro torneio terminar.
live-season-won = Ganhos
live-season-played = Jogou
live-season-ties = Somam-se os pontos dos torneios. Desempate: torneios ganhos, depois partidas ganhas.
