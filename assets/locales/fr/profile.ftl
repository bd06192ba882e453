profile-short = Le jeu de dames entre amis ou contre le bot, dans votre chat. Avec problèmes, leçons et tournois.
profile-long = Jouez aux dames contre vos amis ou le bot, et voyez le damier après chaque coup. Apprenez depuis le début, résolvez des problèmes et revoyez vos parties. Ajoutez Damka à un groupe pour y organiser des tournois.
