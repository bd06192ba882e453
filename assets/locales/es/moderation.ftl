live-report = Denunciar
live-report-how = Toca lo que sea ofensivo. Se envía una copia a quien gestiona este bot, y tu rival no se entera.
live-report-name = Su nombre
live-report-line = Lo que escribió
live-reported = Denuncia enviada a quien gestiona este bot. Tu rival no se entera.
button-report = ⚠️ { live-report }
report-which = Toca un nombre para denunciarlo por ofensivo. Para denunciar un mensaje, toca { live-report } debajo de él.
report-nobody = Puedes denunciar el nombre o los mensajes de un rival, pero aún no has jugado con nadie.
too-many-reports = Llegaste al límite de denuncias por día: { $most }. Aún puedes silenciar o bloquear.
banned = Quien gestiona este bot expulsó tu cuenta. Solo puedes borrar tus datos, con /forget.

live-bars-title = Vetados en los eventos
live-bars-how = Activa un nombre para sacar a esa persona de los torneos y duelos por equipos del club, sin que pueda volver.
bars-how = Toca un nombre para sacar a esa persona de los torneos y duelos por equipos del club, sin que pueda volver. Toca otra vez para levantar el veto.
button-bars = 🚫 Vetos
barred = Esta persona está vetada en los eventos del club.
