live-report = Denunciar
live-report-how = Toque no que é ofensivo. Uma cópia vai para quem mantém este bot, e a pessoa não fica sabendo.
live-report-name = Denunciar um nome
live-report-line = O que escreveu
live-reported = Denúncia enviada a quem mantém este bot. A pessoa não fica sabendo.
button-report = ⚠️ { live-report }
report-which = Toque num nome ofensivo, ou na lista em que o viu. Para denunciar uma mensagem, toque em { live-report } abaixo dela.
live-report-nobody = Não há nenhum nome aqui para denunciar.
report-games = Partidas daqui
too-many-reports = Você chegou ao limite de denúncias por dia: { $most }. Ainda dá para silenciar ou bloquear.
banned = Quem mantém este bot baniu a sua conta. Você só pode apagar seus dados, com /forget.

live-bars-title = Barrados dos eventos
live-bars-how = Ative um nome para tirar a pessoa dos torneios e matches por equipes do clube e impedir que volte.
bars-how = Toque num nome para tirar a pessoa dos torneios e matches por equipes do clube e impedir que volte. Toque de novo para liberar.
button-bars = 🚫 Barrados
barred = Esta pessoa está barrada dos eventos do clube.
