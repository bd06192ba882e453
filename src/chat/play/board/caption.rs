//! The words under a game's board.

use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::Panel;
use crate::chat::{Language, Span, Text, say};
use crate::game::{Game, TimeControl, ordered_moves};
use crate::i18n::names::{disc, minutes_and_seconds, numbered, points};
use crate::i18n::why;
use crate::notation::write_move;
use crate::rules::Side;
use crate::service::play::views::GameView;

pub(super) fn write(cx: &ViewContext<'_>, shown: &GameView, panel: Panel) -> Text {
    let (language, game) = (cx.language, &shown.game);
    let names = language.names(&shown.players);
    let variant = game.line.variant();
    let mut text = Text::new(language.terms(variant, game.state.clock.map(|clock| clock.control)));
    if let Some(drill) = &game.state.drill {
        text = Text::titled(language.drill_title(drill)).line(language.drill_task(drill));
    } else if game.state.unrated.is_some() && !game.is_over() {
        text = text.then(format!(" · {}", say!(language, "unrated-mark")));
    }
    if let Some(fixture) = game.state.fixture {
        text = text.then(format!(
            " · {}",
            say!(language, "tournament-mark", round = fixture.round)
        ));
    }
    text = text.lines(language.series_score(game, &names));
    // A drill needs the room for its task, and for the many moves of its kings.
    let sides = [variant.first_mover(), !variant.first_mover()];
    for side in sides.into_iter().filter(|_| game.state.drill.is_none()) {
        let facts = [
            shown.ratings[side.index()].map(points),
            clock(cx, game, side),
        ];
        let facts = facts
            .into_iter()
            .flatten()
            .fold(String::new(), |all, fact| all + " · " + &fact);
        text = text.line(format!("{} {}{facts}", disc(side), names[side.index()]));
    }
    let plies = game.line.len();
    if plies > 0 {
        // Each player sees the lot on the board on which they make their first move.
        let last_moves = match game.state.ballot.filter(|_| game.own_plies() < 2) {
            Some(ballot) => {
                let moves = numbered(&game.line, 0..ballot.plies);
                let reply =
                    (plies > ballot.plies).then(|| numbered(&game.line, ballot.plies..plies));
                let lot = say!(language, "drawn-opening", moves = moves);
                reply
                    .into_iter()
                    .fold(lot, |lot, reply| lot + "\n" + &reply)
            }
            None => numbered(&game.line, plies.saturating_sub(2)..plies),
        };
        // A phone must hold the picture, the caption and the buttons at once.
        text = text
            .line(last_moves)
            .then(if game.is_over() { "\n" } else { " · " });
    } else {
        text = text.then("\n");
    }
    let waits = game.state.waits.map(|wait| language.wait(wait));
    let status = match language.game_result(game, &names).or(waits) {
        Some(result) => result,
        None if game.is_bots_turn() => {
            let face = game.bot().map(|(_, level)| language.character(level).face);
            format!(
                "{} {}",
                face.unwrap_or_default(),
                say!(language, "bot-thinks")
            )
        }
        None => format!(
            "{} {}",
            disc(game.turn()),
            say!(language, "to-move", name = &names[game.turn().index()])
        ),
    };
    text.then(Span::Bold(status))
        .lines(remarks(language, game, panel, &names))
}

fn clock(cx: &ViewContext<'_>, game: &Game, side: Side) -> Option<String> {
    let left = game.time_left(side, cx.tx.now())?;
    let shown = match game.state.clock?.control {
        TimeControl::Live { .. } => minutes_and_seconds(left),
        TimeControl::Daily { .. } if side == game.turn() && !game.is_over() => {
            cx.language.span(left)
        }
        TimeControl::Daily { .. } => return None,
    };
    Some(format!("⏱ {shown}"))
}

fn remarks(language: Language, game: &Game, panel: Panel, names: &[String; 2]) -> Vec<String> {
    let name = |side: Side| &names[side.index()];

    let position = game.position();
    let legal = if game.may_move(game.turn()).is_err() || game.is_bots_turn() {
        Vec::new()
    } else {
        ordered_moves(&position)
    };
    let hint = panel.hint.and_then(|index| legal.get(index));
    let has_just_begun = game.own_plies() < 2 && !game.is_over() && game.state.drill.is_none();
    [
        game.bot()
            .filter(|_| has_just_begun)
            .map(|(_, level)| language.greeting_of(level)),
        legal
            .first()
            .filter(|mv| mv.is_capture())
            .map(|_| say!(language, "capture-compulsory")),
        match (hint, game.state.idea) {
            (Some(&mv), _) => Some(say!(language, "hint", text = write_move(&position, mv))),
            (None, Some(idea)) if !legal.is_empty() => Some(why::first_hint(idea, language)),
            (None, _) => None,
        },
        game.state.offer.map(|offer| {
            say!(
                language,
                "offer",
                name = name(offer.by),
                of = <&str>::from(offer.of)
            )
        }),
        game.state.declined.last().map(|offer| {
            say!(
                language,
                "declined",
                name = name(!offer.by),
                of = <&str>::from(offer.of)
            )
        }),
        panel
            .resigning
            .map(|side| say!(language, "really-resign", name = name(side))),
        game.state
            .unrated
            .filter(|_| game.outcome().is_some() && game.state.drill.is_none())
            .map(|why| language.unrated(why)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
