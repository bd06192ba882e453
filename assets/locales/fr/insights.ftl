live-insights-title = Conseils
live-insights-next = À travailler
button-insights = 💡 Conseils
button-insights-again = 🔄 Actualiser
insights-title = Conseils : { $name }
insights-too-few = Il est trop tôt. Pour des conseils, il faut { $fewest } parties terminées d’un même jeu, et vous en avez { $games }.
insights-basis = { $game } : { $games ->
        [one] votre dernière partie.
       *[other] vos { $games } dernières parties.
    }
insights-waiting = Il reste { $games } { $games ->
        [one] partie
       *[other] parties
    } à étudier.
insights-advice = { $kind ->
        [speed] La pendule vous coûte des parties. Entraînez-vous à trouver vite un coup.
        [endings] C’est en finale que vous vous trompez le plus.
        [theme] Les combinaisons sur ce thème vous échappent souvent : { $theme }.
       *[combinations] Vos erreurs sont de toutes sortes. Gardez l’œil avec des problèmes.
    }
button-insights-advice = { $kind ->
        [speed] Sprint de trois minutes
        [endings] Travailler les finales
        [theme] Problèmes : { $theme }
       *[combinations] Résoudre un problème
    }
insights-by-phase = Erreurs par phase
insights-by-theme = Combinaisons ratées ou livrées
insights-by-clock = Les erreurs et la pendule
insights-by-colour = Score par couleur
insights-by-opening = Score par premier coup
insights-by-variant = Score par jeu
insights-percent = { $percent } %
insights-of-moves = { $mistakes } sur { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
insights-phase = { $phase ->
       *[opening] Début
        [middlegame] Milieu de partie
        [endgame] Finale
    }
insights-own-opening = Avec { $first }
insights-met-opening = Contre { $first }
insights-calm = Avec du temps
insights-hurried = À court de temps
insights-lost-on-time = Parties perdues au temps
