tournament-title = { $format ->
        [round-robin] Tournoi toutes rondes
        [arena] Tournoi en arène
        [team] Match par équipes
       *[swiss] Tournoi suisse
    }
stems-format = { $format ->
        [round-robin] toutes-rondes toutes.
        [arena] arène
        [team] équipe
       *[swiss] suisse
    }
words-count = ronde rondes partie parties
rounds = { $rounds } { $rounds ->
        [one] ronde
       *[other] rondes
    }
tournament-host = Organisé par { $host }
tournament-host-starts = Commence au signal de l’organisateur
tournament-starts-at = Commence le { $day } à { $time }
tournament-in = dans { $time }
tournament-under-way = En cours
tournament-players = Joueurs ({ $count }) : { $list }
tournament-link = Chacun joue dans son chat avec moi. Ce lien inscrit qui le veut :
tournament-link-for-unreachable = Chacun joue dans son chat avec moi. ✉️ Je ne peux pas encore vous écrire : ouvrez ceci pour recevoir vos parties :
tournament-other-platform = Ou, de toute messagerie, envoyez-moi en privé :
tournament-round = Ronde { $round } sur { $rounds }
tournament-time-left = Temps restant : { $time }
tournament-last-games = Temps écoulé. Les dernières parties comptent encore.
tournament-finished = Classement final
tournament-cancelled = Annulé
tournament-entered = Vous participez. Vos parties arriveront dans votre chat privé avec moi.
tournament-write-first = Vous participez, mais je ne peux pas encore vous écrire. Envoyez-moi /start en privé, ou ouvrez le lien du tournoi.
tournament-left = Vous ne participez plus. Une partie en cours compte encore, et « S’inscrire » vous fait revenir.
tournament-free-round = 🏟 Vous ne jouez pas à la ronde { $round }. Points reçus : { $points }.
tournament-waits-for-you = 🏟 La ronde { $round } a commencé. Vous jouerez dès la fin de votre partie en direct. Au-delà de { $time }, vous perdez la ronde par forfait.
tournament-waits-for-opponent = 🏟 La ronde { $round } a commencé, mais votre adversaire finit une autre partie. La vôtre suivra. Au-delà de { $time }, vous gagnez par forfait.
tournament-missed-round = 🏟 Vous jouiez encore une autre partie : la ronde { $round } est perdue par forfait. Vous restez dans le tournoi.
tournament-no-show = Vous n’avez pas commencé votre partie : vous la perdez par forfait et sortez du tournoi.
tournament-come-back = Pour continuer, touchez « S’inscrire ».
tournament-your-place = Votre place : { $place } sur { $count }. Points : { $points }.
tournament-will-end-early = Ces joueurs ne peuvent être appariés sans répétition que jusqu’à la ronde { $round }. Ce sera la dernière, sauf nouvelles inscriptions.
tournament-ended-early = Fin après la ronde { $round } sur { $rounds } : impossible d’apparier les joueurs restants sans répétition ni seconde exemption.
tournament-none-here = Vous n’avez pas de tournoi à gérer ici.
tournament-remove-whom = Qui voulez-vous exclure ?
tournament-really-remove = Exclure { $name } ? Ses résultats restent, sa partie en cours va à son terme, et tout retour sera impossible.
tournament-removed = { $name } ne participe plus.
tournament-already-out = Cette personne est déjà partie.
tournament-you-are-removed = 🏟 L’organisateur ou un admin a mis fin à votre tournoi. Une partie en cours compte encore.
tournament-really-cancel = Annuler le tournoi pour tout le monde ? Les parties en cours continuent hors tournoi.
tournament-mark = ronde { $round }
tournament-needs-clock = Il faut une cadence au tournoi, comme 5+3 ou 1j.
tournament-over = Ce tournoi est terminé.
tournament-started = C’est trop tard : le tournoi a commencé.
tournament-full = Cette formule admet au plus { $most } joueurs.
tournament-not-entered = Vous n’êtes pas dans ce tournoi.
tournament-not-host = Seul l’organisateur peut le faire.
tournament-not-host-or-admin = Seul l’organisateur peut le faire, ou un admin du groupe où le tournoi a été ouvert.
tournament-barred = Ce tournoi vous est désormais fermé.
tournament-too-few = Il faut deux joueurs à qui je peux écrire en privé.
tournament-bad-length = { $most ->
        [0] Un toutes rondes a autant de rondes qu’il en faut. Omettez le nombre.
       *[other] Ce nombre donne les rondes d’un suisse ou les minutes d’une arène : ici, de { $least } à { $most }.
    }
too-many-tournaments = Vous organisez déjà { $most } tournois. Terminez-en ou annulez-en un.
no-undo-in-tournament = En tournoi, on ne reprend pas son coup.
no-draw-before-play = En tournoi, on ne peut convenir de la nulle qu’une fois que les deux camps ont joué.
forfeited = 🏆 { $name } gagne par forfait : les { $loser } n’ont pas joué.
arena-has-no-rounds = Une arène dure un certain temps, pas « { $word } ». Par exemple : /tournament arène 5+3 45 min
arena-days-unclear = « { $word } », c’est la cadence ou la durée de l’arène ? Donnez les deux, comme dans /tournament arène 1j 10 jours ou /tournament arène 5+3 2 jours
zone-needs-time = Il faut une heure de départ avec « { $word } ». Par exemple : /tournament 19:30 utc+1
bye = Exempt
points-short = Pts
tie-breaks = Départage : { $list }.
tie-break = { $name ->
        [median-solkoff] Solkoff médian
        [short-solkoff] Solkoff tronqué
        [direct] rencontres directes
        [sonneborn-berger] Sonneborn–Berger
       *[wins] gains
    }
tie-break-short = { $name ->
        [median-solkoff] SM
        [short-solkoff] ST
        [direct] RD
        [sonneborn-berger] SB
       *[wins] G
    }
button-tournament = 🏟 Tournoi
button-join = ✅ S’inscrire
button-leave = Quitter
button-start = ▶ Lancer
button-format = Formule
button-cancel-tournament = Oui, l’annuler
button-entrants = Exclure…
button-remove-entrant = Oui, exclure
button-crosstable = 📊 Grille

match-length = Match en { $games } { $games ->
        [one] partie
       *[other] parties
    }
match-game = Partie { $number } sur { $games }
match-over = Match terminé
series-score = Score
bad-match-length = Un match compte de 1 à { $most } parties.
match-with-the-bot = Un match se joue entre personnes. Contre moi, utilisez /play : « Revanche » tient le score.
button-match = ⚔️ Match

seek-title = Recherche d’adversaire…
seek-waiting = Je cherche près de votre cote, puis plus loin, pendant { $time } au plus. Le damier arrivera ici.
seek-found = Adversaire trouvé.
seek-cancelled = Je ne cherche plus d’adversaire.
seek-expired = Personne n’est venu. Réessayez avec /seek
seek-in-another-game = Vous avez commencé une autre partie en direct, je ne cherche donc plus. Renvoyez /seek ensuite.
seek-during-live-game = Vous jouez une partie en direct. Terminez-la avant d’en chercher une autre.
button-seek = 🔎 Adversaire
button-bot-meanwhile = ▶ Le bot en attendant
say-length = Après /say, écrivez jusqu’à { $most } caractères pour votre adversaire.
say-here = Votre adversaire joue dans ce chat : écrivez-lui ici.
say-to-the-bot = Cette partie est contre moi, et je ne fais que jouer.
say-too-often = Cela fait beaucoup de messages. Attendez une minute.
say-sent = Envoyé.
button-mute = 🔇 Masquer
button-block = 🚫 Bloquer
block-state = { $state ->
        [muted] Je ne vous transmets plus ses messages. Touchez encore pour annuler.
        [blocked] Compte bloqué : ni messages ni revanches, et /seek ne vous associera pas. Touchez encore pour annuler.
       *[none] Ce compte n’est plus masqué ni bloqué.
    }

button-private = 🔒 En privé
suggest-private = 🐢 Ce groupe ralentit les damiers. Touchez « En privé » pour y continuer.
played-in-private = 🔒 Se joue en privé
private-write-first = Je ne peux pas encore écrire à { $name }, qui doit d’abord m’envoyer /start en privé.
