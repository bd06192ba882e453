live-classes = Classes
button-classes = 🎓 Classes
live-class-none = Pas encore de classe. On y entre par le lien de l’entraîneur.
live-class-about = Une classe réunit vos élèves : leurs devoirs, leur travail de la semaine et leurs parties.
class-how =
    { live-class-about }

    Pour en créer une avec un nom : /class "Cadets" Europe/Paris
class-usage = Mettez le nom d’une nouvelle classe entre guillemets, comme dans /class "Cadets" internationales 10+5 Europe/Paris. Ou donnez le code d’une classe.
live-class-new = Nouvelle classe
live-class-create = Créer
live-class-name = Nom
class-numbered = Classe { $number }
live-class-you-teach = Vous y enseignez
class-coach = Entraîneur : { $coach }
class-headcount = Élèves : { $pupils } · présents : { $present }
invites-to-a-class = { $host } vous invite dans une classe
class-notice = L’entraîneur voit votre nom, votre présence, vos devoirs avec leurs erreurs et vos parties de classe. Vos autres leçons et problèmes ne lui sont comptés que si vous choisissez de les partager. Vous pouvez partir à tout moment.
button-class-join = Entrer en classe
button-class-open = Ouvrir la classe
class-joined = Vous êtes dans la classe. Ses devoirs et parties arrivent dans notre chat privé.
live-class-invite = Inviter
live-class-here = Je suis là
live-class-about-here = Tant que vous êtes là, l’entraîneur peut vous apparier. Cela s’éteint au bout de deux heures.
class-you-are-here = L’entraîneur peut vous apparier pour une partie d’ici { $hours } { $hours ->
        [one] heure
       *[other] heures
    }.
live-class-share = Partager mes autres leçons et problèmes
live-class-leave = Quitter la classe
live-class-really-leave = Quitter la classe ? L’entraîneur ne verra plus votre travail.
class-left = Vous avez quitté la classe.
live-class-no-homework = Pas encore de devoirs.

live-class-roster = Élèves
live-class-no-pupils = Pas encore d’élèves. Envoyez-leur le lien de la classe.
class-week = { $monday } – { $sunday }
live-class-earlier = Semaine d’avant
live-class-later = Semaine d’après
live-class-legend = 📝 devoirs faits · 📖 leçons · 🧩 problèmes résolus au premier essai · ⚔️ parties de classe · 🟢 en classe
class-work-homework = 📝 Devoirs faits : { $done } sur { $of }
class-work-lessons = 📖 Leçons terminées : { $count }
class-work-games = ⚔️ Parties de classe : gagnées { $won }, nulles { $drawn }, perdues { $lost }
class-work-puzzles = 🧩 Problèmes résolus au premier essai : { $done } sur { $of }
class-work-shared = L’entraînement partagé par l’élève est compris.
class-work-not-shared = Seul le travail pour cette classe est compté.
live-class-present = En classe
live-class-remove = Retirer
live-class-really-remove = Retirer l’élève ? Pour empêcher son retour, fermez les inscriptions dans les réglages.

live-class-pair = Apparier les présents
live-class-boards = Damiers
live-class-no-games = Pas encore de partie. Les élèves touchent « Je suis là », puis vous les appariez.
class-waiting = Présents sans partie : { $names }
class-watch-in-the-app = Pour suivre tous les damiers à la fois, ouvrez « Classes » dans l’appli.
class-nobody-to-pair = Il n’y a pas deux élèves présents et libres. Ils touchent « Je suis là », ou vous les cochez dans la liste.

live-class-settings = Réglages
live-class-zone = Fuseau horaire
live-class-is-open = Inscriptions ouvertes
class-settings-how = Pour changer le nom ou le fuseau, envoyez :
class-settings-example = "Cadets" Europe/Paris
live-class-really-delete = Supprimer la classe, ses devoirs et ses résultats ?
class-gone = Cette classe n’existe plus, ou vous n’y êtes pas.
class-only-coach = Seul l’entraîneur de la classe peut le faire.
class-not-a-pupil = C’est réservé aux élèves de la classe.
class-joins-own = C’est vous qui enseignez à cette classe.
class-closed = Cette classe ne prend plus d’élèves. Voyez avec l’entraîneur.
class-full = Une classe a au plus { $most } élèves.
class-too-many = Vous pouvez être dans { $most } classes au plus. Quittez-en ou supprimez-en une.
class-bad-name = Un nom a de 1 à { $most } caractères.
class-bad-zone = Donnez un fuseau tel que Europe/Paris.
class-slow-clock = Une classe joue à une cadence en minutes, comme 10+5.

live-homework-set = Donner un devoir
live-homework-made-of = Contenu
live-homework-puzzles = Problèmes
live-homework-lessons = Leçons
live-homework-drills = Exercices
live-homework-book = Livre
live-homework-no-books = Envoyez un fichier PDN au bot en privé, et il s’affichera ici.
live-homework-whole-book = Tout le livre
live-homework-files-game = Le jeu du fichier
live-homework-theme = Thème
live-homework-any-theme = Tous thèmes
live-homework-how-many = Combien
live-homework-from = De
live-homework-to = À
button-homework-from = De { $number }
button-homework-to = Jusqu’à { $number }
homework-part = Positions { $first } à { $last }, sur les { $of } de votre dernier fichier
live-homework-name = Nom (facultatif)
live-homework-last-day = Date limite (facultative)
button-homework-on = Suite : le délai
homework-choose-deadline = Choisissez le délai, et le devoir est donné.
homework-no-deadline = Sans limite
live-homework-solving = Le moteur vérifie vos positions. Le devoir sera donné à la fin, même si vous quittez cette page.
live-homework-edit = Modifier
homework-edit-how = Les boutons comptent le nouveau délai depuis aujourd’hui. Pour un nom ou un jour, envoyez :
homework-edit-example = "Premiers coups" vendredi
live-homework-really-delete = Supprimer ce devoir et ses résultats ?
homework-deleted = Devoir supprimé.
homework-bad-deadline = La date limite va d’aujourd’hui à { $days } jours après la création du devoir.
homework-bad-date = Donnez la date limite sous la forme 2027-03-01.
homework-no-such-part = Choisissez des numéros de 1 à { $last }, le plus petit d’abord.
homework-part-too-large = Un devoir compte au plus { $most } positions. Choisissez un extrait, comme dans /homework fichier 1-100
homework-nothing-usable = Rien n’a été donné : aucune de ces positions n’a de solution utilisable.
homework-few-puzzles = Problèmes sur ce thème dans ce jeu : { $count }. Demandez-en moins, ou changez de thème.

homework-numbered = Devoir { $number }
homework-lessons = { $count } { $count ->
        [one] leçon
       *[other] leçons
    }
homework-drills = { $count } { $count ->
        [one] exercice
       *[other] exercices
    }
homework-due = Date limite : { $date } ({ $zone })
homework-left-out = Écartées, car illisibles ou sans solution utilisable ({ $count }) : { $numbers }
homework-played-out = À jouer contre le bot, faute de solution unique ({ $count }).
homework-disproved = Les tables de finales réfutent le résultat du fichier, et le leur est retenu ({ $count }) : { $numbers }
homework-goal = { $goal ->
        [draw] Jouez et annulez.
       *[win] Jouez et gagnez.
    }
live-homework-play-how = Ces positions se jouent contre le bot. Atteignez le but de chacune sans indice.
homework-no-position-left = Vous avez joué toutes les positions de ce devoir.
homework-for-the-class = Tous les élèves de la classe l’ont reçu.
homework-tasks-how = Terminez chaque leçon, et réussissez chaque exercice une fois sans indice.
homework-finishers = Ont fini : { $count } sur { $of }
homework-not-begun = — pas commencé
homework-legend-coach = ✗ premier coup faux · ⏰ en retard
live-homework-most-missed = Les plus ratés
homework-missed = { $item } : raté par { $missed } sur { $tried }
homework-tried = Essais : { $moves }
homework-solution = Solution : { $moves }
homework-column = { $column ->
        [pupil] Élève
        [solved] Résolus
        [of] Sur
       *[late] En retard
    }
homework-column-wrong-move = { $item } : coup faux
