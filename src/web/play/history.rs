//! A person's finished games, and the search among them.

use serde::{Deserialize, Serialize};

use super::snapshot::title;
use crate::game::{Outcome, Seat};
use crate::i18n::names::move_number;
use crate::i18n::vocabulary::fold;
use crate::i18n::{Language, say, tidy};
use crate::model::Tally;
use crate::rules::{Side, Variant};
use crate::service::people::players::Occupant;
use crate::service::play::history::{self, Filter, Fortune};
use crate::service::play::views::OwnGame;
use crate::web::api::read_id;
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::diagram::Diagram;

/// What precedes its level in the code of the bot as an opponent.
const BOT: &str = "level-";
/// No name is longer, so more letters than this fit nobody.
const LONGEST_SEARCH: usize = 100;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum OwnResult {
    Won,
    Drawn,
    Lost,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetHistory {
    /// The code of an [`OpponentRecord`].
    opponent: Option<String>,
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
    result: Option<OwnResult>,
    /// The `next` of the page before.
    before: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct HistoryPage {
    games: Vec<PastGame>,
    next: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PastGame {
    code: String,
    opponent: String,
    terms: String,
    length: String,
    result: OwnResult,
    /// What it added to their rating.
    change: Option<i64>,
    /// Unix milliseconds.
    began: i64,
    side: Side,
    diagram: Diagram,
}

impl Call for GetHistory {
    const NAME: &str = "history";
    type Reply = HistoryPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<HistoryPage> {
        let seat = |code: String| match code.strip_prefix(BOT).and_then(|level| level.parse().ok())
        {
            Some(level) => Ok(Seat::Bot { level }),
            None => read_id(cx, &code).map(Seat::Player),
        };
        let filter = Filter {
            opponent: self.opponent.map(seat).transpose()?,
            variant: self.variant,
            fortune: self.result.map(|result| match result {
                OwnResult::Won => Fortune::Won,
                OwnResult::Drawn => Fortune::Drawn,
                OwnResult::Lost => Fortune::Lost,
            }),
        };
        let before = self.before.map(|code| read_id(cx, &code)).transpose()?;
        let (mut tx, actor) = viewer.read(cx).await?;
        let (page, language) = (
            history::page(&mut tx, &actor, filter, before).await?,
            viewer.language,
        );
        let past = |(
            OwnGame {
                game,
                side,
                opponent,
            },
            change,
        )| PastGame {
            code: cx.signer.code(game.id.into()),
            opponent: language.occupant(&opponent),
            terms: title(&game, language),
            length: {
                let last = game.line.len().checked_sub(1);
                let moves = last.map_or(0, |ply| move_number(&game.line, ply).0);
                say!(language, "app-history-moves", count = moves)
            },
            result: match game.outcome() {
                Some(Outcome::Win(winner)) if winner == side => OwnResult::Won,
                Some(Outcome::Win(_)) => OwnResult::Lost,
                Some(Outcome::Draw) | None => OwnResult::Drawn,
            },
            change,
            began: game.id.made_at().as_millisecond(),
            side,
            diagram: Diagram::of(&game.line),
        };
        Ok(HistoryPage {
            games: page.games.into_iter().map(past).collect(),
            next: page.next.map(|game| cx.signer.code(game.into())),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FindOpponents {
    /// Each of its words must occur in a name, in any case.
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpponentRecord {
    code: String,
    name: String,
    /// Wins, draws and losses against them.
    record: [i64; 3],
}

/// Wins, draws and losses, rated or not.
pub(super) fn record(tally: Tally) -> [i64; 3] {
    [0, 1, 2].map(|column| tally.rated[column] + tally.unrated[column])
}

impl OpponentRecord {
    pub(super) fn of(
        cx: &Context,
        language: Language,
        (opponent, tally): (Occupant, Tally),
    ) -> Self {
        Self {
            code: match &opponent {
                Occupant::Person(person) => cx.signer.code(person.id.into()),
                Occupant::Bot { level } => format!("{BOT}{level}"),
            },
            name: language.occupant(&opponent),
            record: record(tally),
        }
    }
}

impl Call for FindOpponents {
    const NAME: &str = "opponents";
    type Reply = Vec<OpponentRecord>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Vec<OpponentRecord>> {
        let (language, text) = (viewer.language, fold(&tidy(&self.text, LONGEST_SEARCH)));
        let fits = move |opponent: &Occupant| {
            let name = fold(&language.occupant(opponent));
            text.split_whitespace().all(|word| name.contains(word))
        };
        let (mut tx, actor) = viewer.read(cx).await?;
        let found = history::opponents(&mut tx, &actor, fits).await?.into_iter();
        Ok(found
            .map(|one| OpponentRecord::of(cx, language, one))
            .collect())
    }
}
