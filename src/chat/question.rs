//! Asking, with buttons, which game or puzzle a command was meant for.

use super::context::Context;
use super::error::{Handled, Stop};
use super::input::callback_data::{CallbackData, Request, Use};
use super::output::view_spec::ViewSpec;
use super::play::game_summary;
use super::say;
use crate::game::{Game, Id, Subject, ordered_moves};
use crate::i18n::tidy;
use crate::model::{Analysis, TalkLine};
use crate::notation::read_move;
use crate::rules::Position;
use crate::service::people::players;
use crate::service::play::games::Seated;
use crate::service::study::analyses;
use crate::service::subjects::{self, Board};
use crate::service::training::puzzles::Solving;
use crate::service::{self, Refusal};

/// More would not fit a phone. The rest are in `/games`.
pub(super) const MOST_CHOICES: usize = 6;

/// What the person typed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ask<'a> {
    Move(&'a str),
    Request(&'a Request),
}

/// Why the person is asked.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Doubt {
    Unclear,
    GameOver,
    PuzzleOver,
    /// They last acted on a puzzle, which cannot do this.
    Puzzle,
    /// The same, of an analysis.
    Analysis,
    /// They last acted on a file.
    File,
    /// The move is not legal in their current game, but is in another.
    FitsAnother,
    /// They have several opponents to whom a line could go.
    Whom,
}

/// Something in which the person can make a move, held against other writers.
pub(super) enum Playable {
    Game(Box<Seated>),
    Puzzle(Box<Solving>),
    /// One of their own.
    Analysis(Box<Analysis>),
}

impl Playable {
    pub(super) async fn lock(cx: &mut Context<'_>, subject: Subject) -> Handled<Self> {
        Ok(
            match subjects::lock(&mut cx.tx, cx.reader, subject).await? {
                Some(Board::Game(game)) => Self::Game(Seated::new(*game, &cx.actor)?.into()),
                Some(Board::Analysis(analysis)) => {
                    cx.must_be(analysis.owner)?;
                    Self::Analysis(analysis)
                }
                _ => {
                    let solving = Solving::lock(&mut cx.tx, &cx.actor, subject.as_id()).await?;
                    solving.must_be_open()?;
                    Self::Puzzle(solving.into())
                }
            },
        )
    }

    /// Whether it is of a kind that can do what is asked.
    pub(super) fn takes(&self, ask: Ask<'_>) -> bool {
        match ask {
            Ask::Move(_) | Ask::Request(Request::Move(_) | Request::Board | Request::Hint) => true,
            Ask::Request(Request::Undo) => !matches!(self, Self::Puzzle(_)),
            Ask::Request(_) => matches!(self, Self::Game(_)),
        }
    }

    /// Whether what was typed could be carried out in it now.
    pub(super) fn fits(&self, ask: Ask<'_>) -> bool {
        match (ask, self) {
            (Ask::Request(Request::Hint), Self::Game(seated)) => seated.game.bot().is_some(),
            _ => self.takes(ask) && self.request(ask).is_some(),
        }
    }

    /// Whether the person could be typing this kind of thing for it, even if they mistyped it.
    pub(super) fn awaits(&self, ask: Ask<'_>) -> bool {
        match (ask, self) {
            (Ask::Move(_), Self::Game(seated)) => seated.must_have_the_turn().is_ok(),
            (Ask::Move(_), _) => true,
            (Ask::Request(_), _) => self.fits(ask),
        }
    }

    pub(super) fn subject(&self) -> Subject {
        match self {
            Self::Game(seated) => seated.game.id.into(),
            Self::Puzzle(solving) => solving.puzzle.id.into(),
            Self::Analysis(analysis) => analysis.id.into(),
        }
    }

    pub(super) fn position(&self) -> Position {
        match self {
            Self::Game(seated) => seated.game.position(),
            Self::Puzzle(solving) => solving.puzzle.position(),
            Self::Analysis(analysis) => analysis.position(),
        }
    }

    /// What a button must carry, so that it lapses when the position changes.
    pub(super) fn revision(&self) -> u32 {
        match self {
            Self::Game(seated) => seated.game.revision,
            Self::Puzzle(solving) => solving.puzzle.progress.plies as u32,
            Self::Analysis(analysis) => analysis.state.revision,
        }
    }

    /// Refuses a button that carries another [`Self::revision`].
    pub(super) fn must_be_at(&self, revision: u32) -> service::Result<()> {
        match self {
            Self::Game(seated) => seated.must_be_at(revision),
            Self::Puzzle(solving) => solving.must_be_at(revision as usize),
            Self::Analysis(analysis) => analyses::must_be_at(analysis, revision),
        }
    }

    /// What was typed, as a request to this. A move that the person cannot play here is none.
    pub(super) fn request(&self, ask: Ask<'_>) -> Option<Request> {
        match (ask, self) {
            (Ask::Request(request), _) => Some(request.clone()),
            (Ask::Move(_), Self::Game(seated)) if seated.must_have_the_turn().is_err() => None,
            (Ask::Move(text), _) => {
                let position = self.position();
                let typed = read_move(&position, text).ok()?;
                ordered_moves(&position)
                    .iter()
                    .position(|&mv| mv == typed)
                    .map(Request::Move)
            }
        }
    }
}

/// A question whose buttons each do what was asked. If a move fits none of the choices, they
/// show their boards.
pub(super) async fn which(
    cx: &mut Context<'_>,
    ask: Ask<'_>,
    why: Doubt,
    mut found: Vec<Playable>,
) -> Handled<Stop> {
    if found.iter().any(|one| one.request(ask).is_some()) {
        found.retain(|one| one.request(ask).is_some());
    }
    let language = cx.chat_language();
    let mut choices = Vec::new();
    for one in found.iter().take(MOST_CHOICES) {
        let request = one.request(ask).unwrap_or(Request::Board);
        let data = CallbackData::Chosen(cx.player.id, one.subject(), one.revision(), request);
        choices.push(match one {
            Playable::Game(seated) => game_choice(cx, &seated.game, data).await?,
            Playable::Analysis(analysis) => Choice {
                name: say!(language, "analysis-title"),
                details: language.variant(analysis.position().variant()),
                data,
            },
            Playable::Puzzle(solving) => {
                let puzzle = &solving.puzzle;
                let name = language.puzzle(puzzle);
                Choice {
                    details: language.variant(puzzle.solution.variant()),
                    name,
                    data,
                }
            }
        });
    }
    Ok(Stop::Unclear(question(cx, why, choices).into()))
}

pub(super) async fn which_study(cx: &mut Context<'_>, with: &Use, games: &[Game]) -> Handled<Stop> {
    let mut choices = Vec::new();
    for game in games {
        choices
            .push(game_choice(cx, game, CallbackData::Study(game.id.into(), with.clone())).await?);
    }
    Ok(Stop::Unclear(question(cx, Doubt::Unclear, choices).into()))
}

/// A question whose buttons each send a kept line to the opponent in one game.
pub(super) async fn whom(
    cx: &mut Context<'_>,
    games: &[Game],
    draft: Id<TalkLine>,
) -> Handled<ViewSpec> {
    let mut choices = Vec::new();
    for game in games.iter().take(MOST_CHOICES) {
        choices.push(game_choice(cx, game, CallbackData::Say(draft, game.id)).await?);
    }
    Ok(question(cx, Doubt::Whom, choices))
}

struct Choice {
    name: String,
    details: String,
    data: CallbackData,
}

async fn game_choice(cx: &mut Context<'_>, game: &Game, data: CallbackData) -> Handled<Choice> {
    let language = cx.chat_language();
    let side = game.side_of(cx.player.id).ok_or(Refusal::NotAPlayer)?;
    let state = game_summary::state(game, side, language);
    Ok(Choice {
        name: language.occupant(&players::occupant(&mut cx.tx, game.seat(!side)).await?),
        details: format!("{state}\n{}", game_summary::details(game, side, language)),
        data,
    })
}

fn question(cx: &Context<'_>, why: Doubt, choices: Vec<Choice>) -> ViewSpec {
    let mut text = say!(cx.chat_language(), "which-game", why = <&str>::from(why));
    let mut buttons = Vec::new();
    for (
        Choice {
            name,
            details,
            data,
        },
        number,
    ) in choices.into_iter().zip(1..)
    {
        text += &format!("\n\n{number}. {name} · {details}");
        buttons.push((format!("{number} · {}", tidy(&name, 20)), data.to_string()));
    }
    ViewSpec::Question {
        text,
        choices: buttons,
    }
}
