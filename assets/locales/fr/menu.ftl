language-name = Français
anonymous = Anonyme
side = { $side ->
        [black] Noirs
       *[white] Blancs
    }
days = { $days } { $days ->
        [one] jour
       *[other] jours
    }
hours = { $hours } { $hours ->
        [one] heure
       *[other] heures
    }
minutes = { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
each-move = { $time } par coup

welcome-title = Damka : le jeu de dames dans votre chat
welcome =
    Jouez contre moi, invitez un ami, ou apprenez le jeu depuis le début.

    Ajoutez-moi à un groupe pour y jouer. /help liste les commandes.
more-menu = Trouvez un adversaire, organisez un match ou un tournoi, ou revoyez vos parties.
greeting-title = Bienvenue sur Damka !
greeting-rules = Un pion avance en diagonale et prend en sautant. Si vous pouvez prendre, vous le devez. { $goal ->
        [give] On gagne en perdant toutes ses pièces.
       *[take] On gagne en prenant ou en bloquant toutes les pièces adverses.
    }
greeting-learn = Vous débutez ? Touchez « Apprendre ». Le menu principal est /start
learn-title = Apprendre : { $game }
learn = De petits défis sur le damier. Les leçons 1 à 6 enseignent les règles en cinq minutes, et les autres à gagner.
help-title = Commandes
help-move = Touchez un coup sous le damier, ou tapez-le : /move 32-28
help-move-in-group = Touchez un coup sous le damier, envoyez-le en réponse au damier, ou tapez :
help-details = Les détails vont dans n’importe quel ordre : /play internationales 5 noirs 5+3 amicale
help =
    Une cadence s’écrit 5+3 (minutes, plus secondes par coup) ou 1j (jours par coup). Sans pendule, on perd après { days } sans jouer.
    /open ouvre un fichier .pdn, une partie ou un FEN.
command = { $name ->
        [play] Jouer contre le bot
        [challenge] Défier un ami
        [seek] Trouver un adversaire
        [match] Jouer un match en plusieurs parties
        [tournament] Organiser un tournoi
        [events] Événements à venir et passés
        [say] Écrire à votre adversaire
        [report] Signaler le nom d’un adversaire
        [learn] Apprendre à jouer, pas à pas
        [puzzle] Trouver une combinaison
        [drill] Travailler une finale
        [analyse] Analyser une position
        [comment] Commenter un coup de votre analyse
        [find] Chercher par position, joueur ou événement
        [move] Taper un coup
        [board] Réafficher le damier
        [hint] Demander un indice
        [undo] Reprendre un coup
        [draw] Proposer la nulle
        [resign] Abandonner la partie
        [games] Vos parties
        [review] Le bilan de la dernière partie
        [replay] La partie en animation
        [pdn] La partie en fichier PDN
        [open] Ouvrir une partie PDN ou une position FEN
        [stats] Vos cotes et résultats
        [insights] Ce qu’il faut travailler
        [top] Classements
        [join] Rejoindre un ami par son code
        [rules] Les règles, en images
        [settings] Langue, jeu, niveau et apparence
        [club] Réglages du groupe, pour les admins
        [daily] Le problème du jour, le vôtre ou celui du groupe
        [class] Animer une classe, ou ouvrir la vôtre
        [homework] Donner ou faire des devoirs
        [forget] Effacer vos données
        [help] Toutes les commandes
       *[start] Menu principal
    }
button-app = 📱 Ouvrir l’appli
button-learn = 🎓 Apprendre
button-choose-game = Jeu et niveau
button-friend = 👥 Avec un ami
button-puzzle = 🧩 Problème
button-games = 📂 Mes parties
button-stats = 📈 Mes stats
button-top = 🏆 Classement
button-rules = 📖 Règles
button-settings = ⚙️ Réglages
button-help = ❔ Aide
button-play = ▶ Jouer
button-back = ← Retour
button-more = Plus…
button-cancel = Annuler
button-number = nº { $number }

stems-colour = { $colour ->
        [black] noir
        [random] hasard aléatoire
       *[white] blanc
    }
stems-no-clock = sans. aucune.
stems-casual = amical
stems-rated = classé. classée. classés. classées. coté. cotée.
words-without = sans non pas
words-days = j jour jours
words-minutes = mn minute minutes
words-move = de à en vers par prend
words-resign = abandon, j’abandonne, abandonner
words-draw = nulle, remise, partie nulle, je propose la nulle
words-help = aide, à l’aide, aidez moi, aide moi, commandes, règles
words-how-to-play = comment jouer, comment on joue, comment je joue, comment ça marche, comment commencer, comment déplacer, comment bouger, que dois je faire, je fais quoi, quelles sont les règles, que sais tu faire, besoin d’aide
words-courtesy = bonjour, bonsoir, salut, coucou, bonne chance, bonne partie, belle partie, bien joué, merci
command-names = { $name ->
        [daily] quotidien
        [class] classe
        [homework] devoir, devoirs
        [play] jouer
        [challenge] défi, défier
        [seek] adversaire
        [tournament] tournoi
        [events] événements
        [say] dire
        [report] signaler
        [puzzle] problème, problèmes
        [learn] apprendre, leçon, leçons
        [drill] exercice, exercices
        [analyse] analyser
        [comment] commentaire, commenter
        [find] chercher, trouver
        [move] coup
        [board] damier
        [hint] indice
        [undo] reprendre
        [games] parties
        [review] bilan
        [replay] animation
        [open] ouvrir
        [stats] statistiques
        [insights] conseils
        [top] classement
        [join] rejoindre
        [rules] règles
        [settings] réglages, paramètres
        [help] aide
        [start] accueil, menu
       *[other] { $name }
    }
words-filler = dames jeu niveau avec de du le la au aux à par pendule cadence système
argument-unused = /{ $command } n’a que faire de « { $word } ». Retirez ce mot.
argument-twice = « { $word } » contredit un mot précédent. Gardez l’un des deux.
bad-difficulty = La difficulté d’un problème est une cote de { $least } à { $most }, comme dans /{ $command } 1200
set-position-is-unrated = Une partie depuis une position donnée n’est jamais classée. Retirez « { $word } ».
bad-level = Les niveaux vont de 1 à 8.
bad-clock = Une cadence s’écrit 5+3 (1 à { $minutes } minutes, plus { $seconds } secondes au plus par coup) ou 1j (jusqu’à { $days } jours par coup).

settings-title = Réglages · { $name }
setting = { $setting ->
        [variant] Jeu
        [level] Niveau du bot
        [colour] Ma couleur
        [clock] Cadence
        [theme] Damier
        [keyboard] Clavier
        [group] Langue du groupe
       *[language] Langue
    }
language-auto = Comme mon appli
colour-first = Qui commence
colour-random = Au hasard
keyboard = { $keyboard ->
        [arrows] Flèches
        [grid] Grille (8×8)
       *[moves] Liste des coups
    }
no-clock = Sans pendule
mode-rated = Classée
mode-casual = Amicale
button-make-rated = Rendre classée
button-make-casual = Rendre amicale
theme = { $theme ->
        [meadow] Prairie
        [contrast] Contrasté
       *[wood] Bois
    }

button-forget = Effacer mes données
button-forget-yes = Oui, effacer
forget-title = Effacer vos données ?
forget-question =
    Disparaîtront pour de bon : vos nom, réglages et cotes ; vos parties contre moi ; vos leçons, problèmes, exercices et devoirs, donnés ou faits ; les classes que vous animez ; les conseils sur votre jeu, vos analyses et fichiers envoyés ; les messages que vous avez écrits ; la liste des comptes que vous masquez ou bloquez ; et vos connexions au damier live.

    Vous abandonnerez vos parties en cours, et quitterez vos défis, recherches et tournois. Vos adversaires gardent leurs parties, contre un joueur anonyme.

    Si votre compte a été masqué, bloqué, signalé, exclu ou banni, j’en garde une empreinte à clé, pour que cela tienne si vous revenez. Un signalement vous concernant conserve votre nom et vos propos pendant 90 jours.
forget-cancelled = Rien n’a été effacé.
forgotten = Vos données ont été effacées.

not-understood = Je n’ai pas compris. Tapez un coup comme 32-28, lancez une partie avec /play, ou voyez /help.
courtesy = 🙂 De même ! Je joue mieux que je ne cause : /play lance une partie, et /help dit le reste.
dead-button = Ce bouton ne marche plus.
not-your-menu = Ce menu est à quelqu’un d’autre. Ouvrez le vôtre avec /start.
crowd = Vous écrivez au nom du groupe ou d’un canal, je ne sais donc pas qui joue. Écrivez en votre nom pour jouer.
too-fast = Trop vite. Attendez quelques secondes.
too-many-games = Vous avez { $most } parties en cours, c’est la limite. Terminez-en une : /games
opponent-too-many-games = Votre adversaire a trop de parties en cours.
too-many-challenges = Vous avez { $most } défis ouverts, c’est la limite. Annulez-en un, ou attendez une réponse.
too-many-jobs = La limite est de { $most } indices, bilans, replays et fichiers par heure. Réessayez dans une minute.
jobs-waiting = Je travaille encore à vos demandes précédentes.
chat-busy = Ce chat attend déjà beaucoup de mes messages. Réessayez dans une minute.
replays-busy = Beaucoup de replays sont en attente. Réessayez dans quelques minutes.
try-again = Je ne peux rien enregistrer pour l’instant, donc rien n’a changé. Réessayez bientôt.
fault = J’ai eu un souci de mon côté, et rien n’a changé.
job-failed = Je n’ai pas pu terminer. Veuillez réessayer.
