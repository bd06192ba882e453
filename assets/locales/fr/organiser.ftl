keyword = { $keyword ->
        [admins] administrateurs
        [all] tous général
        [bar] exclusions exclus
        [anyone] quiconque
        [anywhere] partout
        [cancel] annuler
        [correct] corriger
        [enter] inscrire ajouter
        [drills] exercices exercice
        [file] fichier livre
        [lessons] leçons leçon
        [new] nouveau nouvelle
        [games] parties
        [here] ici
        [join] participer rejoindre
        [leave] quitter
        [list] liste
        [name] nom
        [off] arrêt arrêter désactiver
        [remove] exclure retirer
        [resume] reprendre
        [season] saison
        [threads] fils
        [weekly] hebdomadaire hebdo
       *[other] { $keyword }
    }
words-hours = heure heures
words-am = am
words-pm = pm
words-at = à
unknown-word = Je ne connais pas « { $word } ». { $command ->
        [tournament] Les formules sont suisse, toutes-rondes, arène et équipes. Un nom se met entre guillemets. Par exemple : /tournament arène internationales 3+2 45 min "Soirée du club" vendredi 19:30 hebdo
        [club] /club seul montre tous les réglages. Ou, par exemple : /club fr internationales 10+5 Europe/Paris
        [daily] Par exemple : /daily 18:30 Europe/Paris internationales 1400. Pour arrêter : /daily stop
       *[other] Les jeux sont : russes, anglaises, internationales, brésiliennes, pool, italiennes, espagnoles, tchèques, qui-perd-gagne, antidames et frisonnes. Par exemple : /{ $command } internationales{ $command ->
            [play] {" "}4 noirs 5+3
            [challenge] {" "}noirs 5+3
            [match] {" "}5+3 4
            [seek] {" "}5+3
            [puzzle] {" "}1400
           *[other] {""}
        }
    }
bad-time = Je ne lis pas l’heure « { $word } ». Écrivez 19:30 ou 19.30.
bad-zone = Je ne connais pas le fuseau « { $word } ». Écrivez un nom comme Europe/Paris, ou un décalage comme utc+1.

only-in-groups = C’est pour les admins d’un groupe. Ajoutez-moi à votre groupe, et envoyez-le là-bas.
only-admins = Ici, seuls les admins peuvent le faire.
only-admins-organise = Ici, seuls les admins lancent des tournois et donnent des devoirs.
role-unknown = Je n’ai pas pu savoir si vous êtes admin ici. Réessayez et, si cela persiste, nommez-moi admin aussi.
games-elsewhere = Ici, les parties ont leur propre lieu : { $place }
games-not-here = Ici, les parties ont leur propre lieu. Demandez à un admin.

top-title-server = Les meilleurs du serveur · { $game }
top-title-all = Les meilleurs de tous les chats · { $game }
top-rule = Pour une place, il faut une cote stable, acquise contre au moins { $opponents } personnes et pas surtout contre une. Les parties contre le bot ne comptent pas.
top-opt-in = Seuls ceux qui l’ont demandé y figurent.
top-joined = Votre nom et votre cote peuvent figurer au classement de tous les chats. Pour annuler : /top quitter
top-left = Vous n’êtes pas au classement de tous les chats.
button-top-all = 🌍 Tous les chats
button-top-join = M’afficher
button-top-leave = Ne pas m’afficher

club-title = Réglages du club
club-setting = { $setting ->
        [variant] Jeu
        [clock] Cadence
        [zone] Fuseau horaire
        [place] Lieu des parties
        [organisers] Tournois
        [threads] Fils
       *[language] Langue
    }
club-about = { $setting ->
        [variant] Le jeu pratiqué ici quand une commande n’en nomme aucun.
        [clock] La cadence utilisée ici quand une commande n’en donne pas. Pour une autre, tapez-la : /club 7+2
        [zone] Dans ce fuseau, il est { $time }. Touchez le vôtre, ou tapez-le : /club America/Toronto ou /club utc+1. Un fuseau nommé suit l’heure d’été.
        [place] Les parties peuvent être réservées à un sujet ou un salon. Ouvrez-y /club, et choisissez « Ici seulement ».
        [organisers] Qui peut lancer des tournois et donner des devoirs.
        [threads] Chaque partie peut avoir son propre fil, ce qui désencombre le salon.
       *[language] Une fois choisie ici, seuls les admins peuvent la changer.
    }
club-choice = { $choice ->
        [here] Ici seulement
        [anywhere] Partout
        [admins] Les admins
        [anyone] Tout le monde
        [threads] Un par partie
        [nothreads] Aucun
       *[own] Au choix de chacun
    }
club-main-chat = le chat principal
threads-only-on-discord = Un fil par partie n’existe que sur les serveurs Discord.
threads-not-allowed = Je ne peux pas ouvrir de fil ici. Essayez dans un salon textuel où j’ai les permissions « Créer des fils publics » et « Envoyer des messages dans les fils ».
game-in-thread = Le damier est ci-dessous.
club-games-title = Les parties du club
club-game-running = en cours
club-no-finished-games = Aucune partie ne s’est encore terminée dans un lieu visible de tout le club.
file-part = Fichier { $number } sur { $count }
file-no-finished-games = Il n’y a pas encore de partie terminée pour ce fichier.
button-club = 🛠 Réglages du club
button-club-games = 📂 Parties du club
button-club-pdn = 📄 Tout en PDN

daily-title = Problème du jour
daily-on = Chaque jour à { $time } ({ $zone }). Le prochain est dans { $wait }.
daily-off = Il est désactivé. Fuseau : { $zone }.
daily-kind = { $game }, coté environ { $rating }
daily-how = Touchez une heure, ou tapez-la : /daily 9:30. Le problème arrive là où l’heure a été choisie.
difficulty = { $rating ->
        [900] Facile
        [1700] Difficile
       *[other] Moyen
    }
button-daily = 📅 Problème du jour
button-daily-off = Désactiver

homework-title = Devoirs
homework-how =
    Les élèves le font en privé, et la personne qui l’a donné voit qui a résolu quoi.

    Un bouton donne { $count } problèmes ({ $game }). Pour un thème, des leçons, des exercices ou un délai, touchez « Plus… ».
    Pour vos propres positions, mettez leurs FEN après /homework, ou envoyez-moi un fichier PDN en privé puis touchez « Mon dernier fichier ».
homework-usage = Donnez un jeu, une difficulté de 500 à 3000, un thème et un nombre de problèmes, comme dans /homework internationales 1400 8. Ou des FEN, ou un extrait comme « fichier 21-40 », « leçons 1-3 » ou « exercices 2 ». On peut ajouter un nom entre guillemets, une date limite et le code d’une classe.
homework-size = Un devoir compte de 1 à { $most } problèmes.
homework-no-file = Envoyez-moi d’abord un fichier PDN. En privé, vos élèves ne verront pas les solutions.
homework-unreadable = Position { $number } : { $cause }
homework-broken = La position { $number } de votre fichier est illisible. Sa liste dit pourquoi.
homework-too-long = La solution de la position { $number } dépasse { $most } coups. Un problème part d’une position donnée, avec une balise FEN.
homework-unsolvable = Dans la position { $number }, je ne trouve pas de coup gagnant unique : rien n’a été donné. Retirez-la, ou mettez sa solution dans un fichier PDN.
homework-solving = Je résous vos positions…
homework-count = { $count } { $count ->
        [one] problème
       *[other] problèmes
    }
homework-from = Devoir donné par { $coach }
homework-invitation = Faites-le en privé avec moi. La personne qui l’a donné verra votre nom, vos résultats et vos erreurs.
homework-to-a-group = Pour le publier dans un groupe, envoyez-y :
homework-write-to-me = Je ne peux pas vous écrire en premier. Envoyez-moi en privé : /join { $code }
homework-sent = Il est dans notre chat privé.
homework-gone = Ce devoir n’est plus ouvert.
homework-not-yours = Seul l’auteur du devoir en voit les résultats.
homework-puzzle = Devoir, { $number } sur { $of }
homework-results = Résultats du devoir
homework-nobody-yet = Personne n’a encore commencé.
homework-legend = ✅ résolu · ☑️ résolu après une erreur · ❌ solution vue · ⬜ à faire
homework-done = Devoir terminé
button-homework = 📝 Devoirs
button-homework-file = Mon dernier fichier
button-homework-solve = ✏️ Résoudre
button-homework-results = 📋 Résultats
button-homework-next = ▶ Continuer
button-refresh = 🔄 Actualiser
