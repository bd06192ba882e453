discord-option-name = { $option ->
        [board] classement
        [settings] réglages
        [when] quand
        [class] classe
        [puzzles] problèmes
        [theme] thème
        [kind] type
        [difficulty] difficulté
        [variant] jeu
        [level] niveau
        [colour] couleur
        [time] cadence
        [position] position
        [opponent] adversaire
        [move] coup
        [code] code
        [format] formule
        [length] durée
        [start] départ
        [name] nom
        [season] saison
        [repeat] répéter
        [manage] gérer
        [games] parties
        [message] message
        [mode] mode
        [opening] début
        [analysis] analyse
        [drill] exercice
        [lesson] leçon
        [comment] commentaire
        [words] mots
        [file] fichier
       *[text] texte
    }
discord-option = { $option ->
        [board] Quel classement, ou figurer ou non dans celui de tous les chats
        [settings] Par exemple : fr internationales 10+5 utc+1, ou : parties
        [when] Une heure comme 18:30 utc+1, ou : stop
        [class] Le code d’une classe, une cadence comme 10+5 ou un fuseau horaire
        [puzzles] Par exemple : 1400 8 "Rafles" vendredi, ou : fichier 21-40, leçons 1-3, des FEN, un code
        [theme] Le thème du problème
        [kind] Votre problème du jour, un sprint ou vos erreurs
        [difficulty] Une cote de 500 à 3000 ; par défaut, proche de la vôtre
        [variant] Quel jeu de dames
        [level] La force du bot
        [colour] Votre couleur
        [time] 5+3 (minutes, plus secondes par coup), 1j (jours par coup) ou sans
        [position] Une position FEN de départ
        [opponent] Qui défier ; par défaut, tout le monde peut accepter
        [move] Par exemple 32-28 ou c3-d4
        [code] Le code du défi que vous avez reçu
        [format] Qui joue contre qui
        [length] Les rondes d’un suisse ou les minutes d’une arène
        [start] Quand il commence : 19:30, vendredi 19:30 ou 14 mars 19:00
        [name] Son nom
        [season] Le nom de la saison pour laquelle il compte
        [repeat] Le refaire chaque semaine
        [manage] Gérer un tournoi ouvert ou en cours
        [games] Combien de parties
        [message] Jusqu’à 200 caractères
        [mode] Si le résultat change les cotes
        [opening] Partir d’un début tiré au sort
        [analysis] Une position FEN, le code d’une analyse, ou : liste
        [lesson] Son numéro, de 1 à 10 ; par défaut, là où vous en étiez
        [drill] Son numéro dans la liste ; par défaut, la liste
        [comment] Votre note sur le coup, ou - pour l’effacer
        [words] Les premiers coups, un FEN, un joueur ou un événement
        [file] Un fichier .pdn
       *[text] Une partie PDN ou une position FEN
    }
discord-help =
    Touchez un coup sous le damier, ou tapez-le : /move coup:32-28
    Choisissez vos options : /play jeu:Internationales couleur:Noirs cadence:5+3
discord-done = C’est fait.
discord-slow = L’enregistrement est lent et pas encore confirmé. Un instant…
discord-unknown = Je ne connais pas cette commande. Voir /help.
discord-permissions-missing = Il me manque des permissions pour jouer ici : { $names }. Demandez-les à un admin du serveur, ou écrivez-moi en privé.
discord-permission = { $permission ->
        [view] Voir le salon
        [send] Envoyer des messages
        [threads] Envoyer des messages dans les fils
       *[attach] Joindre des fichiers
    }
