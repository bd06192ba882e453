live-report = Denunciar
live-report-how = Toca lo que sea ofensivo. Se envía una copia a quien gestiona este bot, y esa persona no se entera.
live-report-name = Denunciar un nombre
live-report-line = Lo que escribió
live-reported = Denuncia enviada a quien gestiona este bot. Esa persona no se entera.
button-report = ⚠️ { live-report }
report-which = Toca un nombre ofensivo, o la lista donde lo viste. Para denunciar un mensaje, toca { live-report } debajo de él.
live-report-nobody = Aquí no hay ningún nombre que denunciar.
report-games = Partidas de aquí
too-many-reports = Llegaste al límite de denuncias por día: { $most }. Aún puedes silenciar o bloquear.
banned = Quien gestiona este bot expulsó tu cuenta. Solo puedes borrar tus datos, con /forget.

live-bars-title = Vetados en los eventos
live-bars-how = Activa un nombre para sacar a esa persona de los torneos y duelos por equipos del club, sin que pueda volver.
bars-how = Toca un nombre para sacar a esa persona de los torneos y duelos por equipos del club, sin que pueda volver. Toca otra vez para levantar el veto.
button-bars = 🚫 Vetos
barred = Esta persona está vetada en los eventos del club.
