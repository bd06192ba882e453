live-hint = Indice
live-try-move = Essayez
live-premove = précoup
live-captured = Pièces prises
live-match-points = Points marqués
live-to-tournament = Tournoi
rematch-declined = Votre adversaire refuse la revanche.

live-talk = Chat
live-talk-unread = Chat : nouveau message
live-talk-empty = Seul votre adversaire lit ce que vous écrivez ici.
live-talk-write = Message
live-talk-send = Envoyer
live-talk-sent = Envoyé.
live-talk-you = Vous
live-mute = Masquer
live-block = Bloquer
live-muted = Vous ne recevez plus ses messages. Cette personne ne le saura pas.
live-blocked = Ni messages ni revanches de cette personne, et la recherche ne vous associera pas.
phrase = { $phrase ->
        [good_luck] Bonne partie !
        [well_played] Bien joué !
        [oops] Oups !
        [good_game] Belle partie !
        [must_go] Je dois partir.
       *[thanks] Merci !
    }

live-review = Bilan
live-reviewing = J’étudie la partie…
live-accuracy = précision
live-turning-points = Moments clés
live-own-mistakes = Vos erreurs
live-their-mistakes = Les erreurs adverses
live-no-own-mistakes = Aucun moment clé n’est une erreur de votre part.
live-no-mistakes = Aucun camp n’a fait d’erreur grave.
live-better = Mieux
live-show-better = Meilleur coup
live-as-played = Coup joué
live-next-mistake = Erreur suivante
live-to-game = À la partie

live-analyses = Analyses
live-no-analyses = Pas encore d’analyse. Commencez-en une ici, ou touchez « Analyse » après une partie.
live-analyses-kept = Une analyse avec un nom, un coup ou une note de vous reste jusqu’à sa suppression. Les autres cèdent la place aux nouvelles.
live-analyses-newer = Récentes
live-analyses-older = Anciennes
live-new-analysis = Nouvelle analyse
live-paste-game = Coller une partie
live-paste-what = Une partie en PDN ou une position en FEN
live-detect-variant = D’après le texte
live-analysis-name = Nom
live-rename-or-delete = Renommer ou supprimer
live-really-delete-analysis = Supprimer cette analyse et ses notes ?
paste-one-game = Ce texte contient { $count } parties. Collez-en une à la fois.
analysis-name-too-long = Un nom a au plus { $most } caractères.
