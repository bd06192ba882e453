//! A person's insights in words, for the chat and the app alike.

use super::{Language, say};
use crate::service::study::insights::{Advice, FEWEST_GAMES, Insights, Mistakes, Results};

pub(crate) struct Section {
    pub title: String,
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    pub label: String,
    /// A share or a count.
    pub figure: String,
    /// What the share is of.
    pub detail: Option<String>,
}

/// Only those that have rows.
pub(crate) fn sections(insights: &Insights, language: Language) -> Vec<Section> {
    let percent = |percent: u32| say!(language, "insights-percent", percent = percent);
    let scored = |label, results @ Results { won, drawn, lost }| Row {
        label,
        figure: percent(results.percent()),
        detail: Some(format!("+{won} ={drawn} −{lost}")),
    };
    let erred = |label, of: Mistakes| Row {
        label,
        figure: percent(of.percent()),
        detail: Some(say!(
            language,
            "insights-of-moves",
            mistakes = of.mistakes,
            moves = of.moves
        )),
    };
    let counted = |label, count: u32| Row {
        label,
        figure: count.to_string(),
        detail: None,
    };
    let variants =
        (insights.variants.iter()).map(|&(variant, of)| scored(language.variant(variant), of));
    let colours = (insights.colours.iter()).map(|&(side, of)| scored(language.side(side), of));
    let openings = insights.openings.iter().map(|(opening, of)| {
        let label = match opening.is_own {
            true => say!(
                language,
                "insights-own-opening",
                first = &opening.first_move
            ),
            false => say!(
                language,
                "insights-met-opening",
                first = &opening.first_move
            ),
        };
        scored(label, *of)
    });
    let phases = insights.phases.iter().map(|&(phase, of)| {
        erred(
            say!(language, "insights-phase", phase = <&str>::from(phase)),
            of,
        )
    });
    let themes =
        (insights.themes.iter()).map(|&(theme, count)| counted(language.theme(theme), count));
    let by_clock = insights.by_clock.into_iter().flat_map(|[calm, hurried]| {
        [
            erred(say!(language, "insights-calm"), calm),
            erred(say!(language, "insights-hurried"), hurried),
        ]
    });
    let flagged = (insights.lost_on_time > 0).then(|| {
        counted(
            say!(language, "insights-lost-on-time"),
            insights.lost_on_time,
        )
    });
    let sections: [(_, Vec<_>); 6] = [
        (say!(language, "insights-by-phase"), phases.collect()),
        (say!(language, "insights-by-theme"), themes.collect()),
        (
            say!(language, "insights-by-clock"),
            by_clock.chain(flagged).collect(),
        ),
        (say!(language, "insights-by-colour"), colours.collect()),
        (say!(language, "insights-by-opening"), openings.collect()),
        (say!(language, "insights-by-variant"), variants.collect()),
    ];
    (sections.into_iter())
        .filter(|(_, rows)| !rows.is_empty())
        .map(|(title, rows)| Section { title, rows })
        .collect()
}

/// What the figures rest on, or why there are none.
pub(crate) fn basis(insights: &Insights, language: Language) -> Vec<String> {
    let (games, game) = (insights.games, language.game(insights.variant));
    if games < FEWEST_GAMES {
        return vec![say!(
            language,
            "insights-too-few",
            fewest = FEWEST_GAMES,
            games = games
        )];
    }
    let waiting = (insights.waiting > 0)
        .then(|| say!(language, "insights-waiting", games = insights.waiting));
    let basis = say!(language, "insights-basis", game = game, games = games);
    [basis].into_iter().chain(waiting).collect()
}

/// Why, and the label of the button that does it.
pub(crate) fn advice(advice: Advice, language: Language) -> (String, String) {
    let (kind, theme) = match advice {
        Advice::Speed => ("speed", String::new()),
        Advice::Endings => ("endings", String::new()),
        Advice::Theme(theme) => ("theme", language.theme(theme)),
        Advice::Combinations => ("combinations", String::new()),
    };
    (
        say!(language, "insights-advice", kind = kind, theme = &theme),
        say!(
            language,
            "button-insights-advice",
            kind = kind,
            theme = &theme
        ),
    )
}
