challenge-open = { $host } cherche un adversaire
challenge-to = { $host } défie { $guest }
challenge-colour = { $host } a les { side }
challenge-lifetime = Valable { $time }.
challenge-send-this = Envoyez ceci à un ami. Chacun jouera ensuite dans son chat avec moi :
challenge-other-platform = Ou, de toute messagerie, on m’envoie :
challenge-to-copy = Une partie ? { $terms }. Envoyez au bot Damka /join { $code }
challenge-to-copy-link = Ou jouez dans un navigateur : { $url }
challenge-accepted = Accepté par { $guest }.
challenge-declined = Défi refusé.
challenge-cancelled = Défi annulé.
challenge-expired = Personne n’a accepté à temps.
challenge-own = C’est votre propre défi. Attendez un adversaire.
challenge-yourself = Vous ne pouvez pas vous défier. Pour jouer contre moi : /play
challenge-other-bot = Les autres bots ne relèvent pas de défi. Pour jouer contre moi : /play
challenge-crowd = Ce message vient du groupe ou d’un canal, je ne sais donc pas qui vous visez. Donnez son nom : /challenge @username
challenge-not-for-you = Ce défi est pour quelqu’un d’autre. Lancez le vôtre : /challenge
challenge-not-yours = Seul l’auteur du défi peut l’annuler.
challenge-one-name = Un défi ne nomme qu’un adversaire. Sans nom, il est ouvert à tous.
challenge-level = Un niveau, c’est pour jouer contre moi : /play
challenge-name-in-private = D’ici, je ne trouve personne par son nom. Envoyez /challenge sans le nom, et transmettez-lui mon invitation.
challenge-taken = Ce défi a déjà été accepté.
challenge-closed = Ce défi n’est plus ouvert.
join-what = Après /join, écrivez le code de l’invitation reçue. Pour inviter quelqu’un vous-même : /challenge
bad-code = Aucun défi n’a ce code. Vérifiez-le, ou demandez-en un nouveau.
play-is-for-the-bot = /play lance une partie contre moi. Pour défier quelqu’un, utilisez /challenge @username.
inline-description = Lancer un défi ici. Vous avez les { side }.
button-accept = ✅ Accepter
button-decline = ❌ Refuser

to-move = { $name } a le trait
bot-thinks = Je réfléchis…
capture-compulsory = La prise est obligatoire.
how-to-move = { $keyboard ->
        [arrows] Touchez le numéro d’une pièce et sa direction.
        [grid] Touchez une pièce, puis sa case d’arrivée.
       *[moves] Touchez un coup : départ, puis arrivée.
    }
button-arrows = ⌨ ↖↗
button-list = ⌨ abc
board-closed = Cette partie est close.
pick-a-piece = Choisissez une pièce, puis son coup.
hint = 💡 Essayez { $text }
offer = { $of ->
        [undo] ↩️ { $name } demande à reprendre un coup.
        [rematch] 🔄 { $name } veut une revanche.
       *[draw] 🤝 { $name } propose la nulle.
    }
declined = { $of ->
        [undo] { $name } refuse la reprise du coup.
        [rematch] { $name } refuse la revanche.
       *[draw] { $name } refuse la nulle.
    }
offer-closed = { $of ->
        [undo] ↩️ La demande de reprise du coup
        [rematch] 🔄 La proposition de revanche
       *[draw] 🤝 La proposition de nulle
    } { $fate ->
        [accepted] a été acceptée
        [declined] a été refusée
       *[lapsed] n’est plus valable
    }.
offer-to-send = Envoyer cela à votre adversaire ?
button-send-to = 💬 Envoyer à { $name }
unrated-mark = amicale
really-resign = 🏳 { $name }, abandonner la partie ?
unrated = Non classée : { $why ->
        [casual] partie amicale
        [guest] un invité a joué
        [hint] un indice a été utilisé
        [undo] un coup a été repris
        [shut-out] je ne pouvais pas écrire au groupe
        [unplayed] la partie n’a pas été jouée
       *[position] jouée depuis une position donnée
    }.
won = 🏆 { $name } gagne : les { $loser } { $by ->
        [moves] ne peuvent plus jouer
        [resignation] ont abandonné
        [time] ont dépassé le temps
        [absence] n’ont pas joué depuis { $days } { $days ->
            [one] jour
           *[other] jours
        }
       *[pieces] n’ont plus de pièces
    }.
drawn = 🤝 Nulle { $rule ->
        [repetition] : la même position est revenue trois fois
        [progress] : { $moves } coups sans prise ni coup de pion
        [lone] : la dame seule a tenu { $moves } coups
        [three] : trois dames ou plus n’ont pas pris la dame seule en { $moves } coups
        [balance] : { $moves } coups sans prise ni nouvelle dame
        [diagonal] : la dame seule a tenu la grande diagonale { $moves } coups
       *[agreed] d’un commun accord
    }.
aborted = Annulée avant que les deux camps aient joué : elle ne compte pas.
reminder = , c’est à vous de jouer contre { $opponent }. Temps restant : { $time }.
button-hint = 💡 Indice
button-undo = ↩️ Reprendre
button-draw = 🤝 Nulle
button-resign = 🏳 Abandon
button-resign-yes = 🏳 J’abandonne
button-play-on = Continuer
button-allow = ✅ Autoriser
button-accept-draw = 🤝 Accepter
button-rematch = 🔄 Revanche
button-try-level = { $face } Tenter niveau { $level }
button-review = 🔍 Bilan
button-replay = 🎞 Replay
button-pdn = 📄 PDN
button-show-board = Voir le damier

not-your-game = Vous ne jouez pas cette partie. Lancez la vôtre avec /challenge ou /play.
not-your-turn = Ce n’est pas à vous de jouer.
not-your-question = Cette question est pour votre adversaire.
old-board = Ce damier n’est plus à jour. Prenez le dernier, ou envoyez /board.
game-over = Cette partie est terminée.
out-of-time = Le temps est écoulé.
no-game-here = Vous n’avez pas de partie en cours ici. Lancez-en une avec /play ou /challenge.
which-game = { $why ->
        [game-over] Cette partie est terminée. Pensiez-vous à une autre ?
        [puzzle-over] Ce problème est terminé. Pensiez-vous à l’une de ces parties ?
        [puzzle] Vous étiez sur un problème. Pensiez-vous à une partie ?
        [analysis] Vous étiez sur un damier d’analyse. Pensiez-vous à une partie ?
        [file] Vous regardiez une autre partie. Pensiez-vous à l’une de celles-ci ?
        [fits-another] Ce coup est impossible dans votre partie actuelle. Pensiez-vous à une autre ?
        [whom] Pour qui est ce message ?
       *[unclear] De quelle partie s’agit-il ?
    }
answer-first = Répondez d’abord à la proposition adverse.
rematch-running = La revanche a déjà commencé. Elle est dans /games.
nothing-to-undo = Vous n’avez aucun coup à reprendre.
already-offered = Vous avez déjà fait une proposition. Attendez la réponse.
already-declined = Cela a été refusé. Vous pourrez redemander après le prochain coup.
no-offer = Aucune proposition n’attend votre réponse.
draw-too-early = Continuons. En partie classée, j’envisage la nulle après { $moves } coups.
opponent-in-live-game = Cette personne joue une autre partie en direct. Réessayez ensuite.
opponent-gone = Votre adversaire n’est plus là. Trouvez-en un autre avec /challenge.
no-help-between-people = Ni indice ni analyse pendant une partie entre joueurs.
no-help-in-live-game = Terminez d’abord votre partie en direct. D’ici là, ni indice, ni bilan, ni analyse, et je ne joue pas avec vous.
bot-waits = ⏸ { $why ->
        [near-game] Cette position ressemble trop à votre partie en cours contre quelqu’un. Je jouerai quand elle aura avancé.
       *[live-game] Cette partie et sa pendule attendent la fin de votre partie en direct contre quelqu’un.
    }
say-to-nobody = Vous n’avez pas d’adversaire à qui écrire. Trouvez-en un avec /challenge ou /seek.
say-out-of-reach = Non envoyé : votre adversaire n’a pas de chat privé avec moi, et je ne transmets rien à un groupe.
position-over = Rien à jouer dans cette position : un camp n’a pas de pièce ou pas de coup.
move-unreadable = Cela ne ressemble pas à un coup. Écrivez le départ et l’arrivée, comme { $example }
no-such-square = Ce damier n’a pas de case foncée « { $square } ».
move-no-piece = Il n’y a pas de pièce en { $square }.
move-not-yours = La pièce en { $square } est à l’adversaire.
move-occupied = La case { $square } est occupée.
move-must-capture = Vous devez prendre : { $moves }
move-take-the-most = Prenez le plus de pièces : { $count } ({ $moves })
move-unfinished = La rafle doit aller jusqu’au bout : { $moves }
move-steps-back = Un pion ne recule pas.
move-captures-back = Dans ce jeu, un pion ne prend pas en arrière.
move-not-diagonal = Les pièces vont en diagonale, sur les cases foncées.
move-too-far = Cette pièce n’avance que d’une case.
move-blocked = Une autre pièce barre le chemin.
move-ambiguous = Plusieurs coups correspondent. Lequel voulez-vous : { $moves } ?
move-illegal = Ce coup n’est pas permis.
bad-position = Je ne peux pas lire cette position. { $cause }
fen-shape = Un FEN donne le camp au trait, puis les pièces de chaque camp : W:Wa1,c3,Kd4:Bb8 ou B:W21-32:B1-12
fen-shared-square = Il y a deux pièces en { $square }.
fen-uncrowned = Le pion en { $square } serait déjà dame : écrivez K{ $square }.
fen-too-many = Les { side } ont plus de { $most } pièces.
fen-empty = Le damier est vide.
