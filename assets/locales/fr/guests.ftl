guest-name = Invité { $name }
guest-erased = Invité
guest-link = Ou dans un navigateur, sans compte :

guests-members-only = Un invité ne peut pas faire cela. Ouvrez le bot dans une messagerie : vous pourrez y emporter vos parties.
guests-turned-off = Ce bot n’accepte pas d’invités. Passez par une messagerie.
guests-link-full = Ce lien a atteint sa limite d’invités, soit { $most }. Passez par une messagerie.
guests-no-room = Il n’y a plus de place pour les invités. Passez par une messagerie.
guests-bad-name = Donnez un nom de { $most } caractères au plus, avec une lettre ou un chiffre.
guests-dead-link = Cette invitation est incomplète ou n’existe plus. Demandez un nouveau lien.
guests-cannot-sign-out = Un invité ne pourrait plus se reconnecter. Transférez vos parties vers un compte, ou effacez-les.
guests-not-a-guest = Vous utilisez un compte de messagerie, pas un accès invité.

transfer-question =
    Êtes-vous { $guest }, qui a ici { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } ? Tout passerait sur votre compte, et ses adversaires verraient votre nom.

    Ne dites oui que si vous venez de demander ce code vous-même, dans votre navigateur.
button-transfer-yes = Oui, c’est moi
transfer-now-confirm = Dernière étape : retournez à la page de l’invité dans votre navigateur, et confirmez d’ici { $minutes } minutes.
transfer-declined = Rien n’a été transféré, et ce code ne marche plus.
transfer-done = Vos parties d’invité sont maintenant à vous. Elles sont dans /games.
transfer-lapsed = Ce code a déjà servi ou a expiré. Prenez-en un autre sur la page de l’invité.
transfer-in-a-group = Envoyez-moi ce code en privé.
transfer-in-a-tournament = Vous figurez dans un tournoi. Vos parties pourront être transférées à sa fin.
transfer-in-a-live-game = Terminez d’abord votre partie à la pendule.
transfer-plays-the-account = Vous jouez justement contre ce compte. Terminez d’abord cette partie.

invites-to-a-game = { $host } vous invite à jouer
invites-to-a-tournament = { $host } vous invite à un tournoi
invites-to-homework = { $host } vous donne des problèmes
invitation-entrants = Joueurs inscrits : { $count }
invitation-coach-sees = Votre entraîneur verra votre nom, vos résultats et vos erreurs.
invitation-accept = Jouer
invitation-join = S’inscrire
invitation-begin = Commencer
live-invitation-title = Invitation
live-your-name = Votre nom
live-as-a-guest = Pas besoin de compte. Ce navigateur vous reconnaîtra comme invité, et vos parties seront amicales.
live-you-are = Votre compte :
live-have-an-account = Ou par une messagerie
live-send-the-bot = Envoyez ceci au bot en privé :
live-open-in-telegram = Ouvrir dans Telegram
live-copy-command = Copier
live-command-copied = Copié

guest-remembered = Seul ce navigateur vous connaît. Après { $days } jours d’absence, vos données sont effacées.
transfer-send-this = Envoyez ceci au bot en privé d’ici { $minutes } minutes, puis revenez ici :
transfer-confirm = « { $name } » { $platform ->
        [telegram] sur Telegram
        [discord] sur Discord
       *[browser] dans le chat du navigateur
    }, c’est vous ? Ce compte reçoit vos parties, et ce navigateur vous oublie. C’est définitif.
live-guest-title = Invité
live-keep-games = Gardez vos parties
live-keep-games-why = Transférez-les vers votre compte de messagerie. Vous pourrez aussi y jouer des parties classées, inviter du monde et savoir quand c’est à vous.
live-move-games = Passer à un compte
live-move-games-yes = Oui, transférer mes parties
live-games-moved = Vos parties sont sur votre compte. Continuez dans le chat du bot.
live-erase-guest = Effacer mes données
live-erase-guest-question = Effacer vos données ?
live-erase-guest-detail = Vous abandonnez vos parties en cours et quittez vos tournois. Vos adversaires gardent leurs parties, sans votre nom. C’est définitif.
live-erase-guest-yes = Effacer
live-guest-erased = Vos données ont été effacées.

homework-set-by = Donné par { $coach }
homework-mark = { $mark ->
        [solved] Résolu
        [solved-after-mistake] Résolu après une erreur
        [answer-seen] Solution vue
       *[unsolved] Pas encore résolu
    }
live-homework = Devoirs
live-no-homework = Pas encore de devoirs. Ils s’affichent ici quand vous ouvrez le lien d’un entraîneur.
live-homework-solve = Résoudre
live-homework-finished = Tout est fait. Votre entraîneur voit vos résultats.
live-homework-link = Le lien pour les élèves
live-homework-pupils = Élèves
live-homework-no-pupils = Personne n’a encore commencé.
live-homework-try = Essayer moi-même
