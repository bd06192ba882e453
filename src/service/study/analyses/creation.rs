//! Starting an analysis: from a position, a pasted game, a played one or a puzzle.

use super::storage::{MOST_BYTES, TOO_LARGE, discard, save};
use crate::game::{AnalysisId, GameId, PlayerId, PuzzleId, Subject};
use crate::model::{Analysis, AnalysisState};
use crate::notation::pdn::{AnnotatedGame, NodeId, Tree};
use crate::rules::{Line, Position, Side};
use crate::service::actor::Actor;
use crate::service::people::sharing;
use crate::service::play::challenges::new_code;
use crate::service::play::fair_play::{self, Question};
use crate::service::study::report::Report;
use crate::service::study::reviews;
use crate::service::study::studies::Study;
use crate::service::training::puzzles::Solving;
use crate::service::{Refusal, Result, Transaction};
use crate::store::{self, new_id};

const MOST_ANALYSES: i64 = 200;
/// Of those that were only looked at, older ones make way for new ones.
const UNEDITED_KEPT: u32 = 10;

/// What a new analysis begins from.
pub(crate) struct Start {
    pub game: AnnotatedGame,
    pub cursor: NodeId,
    pub bottom: Side,
    /// The game whose review `game` holds.
    pub reviewed: Option<Subject>,
    pub played: Option<GameId>,
}

impl Start {
    /// At the first position of a line, seen by its mover.
    pub(crate) fn of(line: &Line) -> Self {
        Self {
            game: AnnotatedGame::new(line.into()),
            cursor: NodeId::ROOT,
            bottom: line.start().turn(),
            reviewed: None,
            played: None,
        }
    }
}

pub(crate) async fn create(tx: &mut Transaction, actor: &Actor, start: Start) -> Result<Analysis> {
    let owner = actor.player;
    must_allow(tx, owner, &start.game.tree.line(start.cursor)).await?;
    for spare in tx.db.analyses().spare(owner, UNEDITED_KEPT).await? {
        discard(tx, spare).await?;
    }
    if tx.db.analyses().count_for(owner).await? >= MOST_ANALYSES {
        let most = MOST_ANALYSES;
        return Err(Refusal::TooManyAnalyses { most }.into());
    }
    let mut analysis = Analysis {
        id: new_id(),
        owner,
        code: new_code(),
        title: String::new(),
        name: None,
        game: start.game,
        played: start.played,
        cursor: start.cursor,
        is_edited: false,
        state: AnalysisState {
            revision: 0,
            bottom: start.bottom,
            reviewed: start.reviewed,
            evaluation: None,
            on_live_board: false,
        },
    };
    save(tx, &mut analysis).await?;
    Ok(analysis)
}

async fn must_allow(tx: &mut Transaction, owner: PlayerId, line: &Line) -> Result<()> {
    // The way to every other position leads through the first, so there only the engine is withheld.
    if line.position() == line.variant().start() {
        return Ok(());
    }
    fair_play::must_allow(tx, owner, None, Question::Analysis(line.positions())).await
}

/// Refuses a game that cannot become an analysis. It needs no tree, so call it before parsing one.
pub(crate) fn may_analyse(study: &Study) -> Result<()> {
    match study.running() {
        Some(game) if game.bot().is_none() => Err(Refusal::HelpBetweenPeople.into()),
        _ if study.annotated_bytes() > MOST_BYTES => Err(TOO_LARGE.into()),
        _ => Ok(()),
    }
}

/// The actor's analysis of a game, whose tree is `game`, with the position of `cursor` on its board.
/// One is made only if they have none to return to. If the game has a review that they may see,
/// `add_review` writes it into the tree, in their language.
pub(crate) async fn of_study(
    tx: &mut Transaction,
    actor: &Actor,
    study: &Study,
    (mut game, cursor): (AnnotatedGame, NodeId),
    add_review: impl FnOnce(&mut Tree, &Report) -> store::Result<()>,
) -> Result<Analysis> {
    may_analyse(study)?;
    let report = reviews::read(tx, actor.player, None, study).await?.ok();
    if let Some(mut notes) = notes_on(tx, actor, study).await? {
        let line = game.tree.line(cursor);
        must_allow(tx, actor.player, &line).await?;
        go_along(&mut notes, &line)?;
        // A review's marks go on the main line, so one that its owner has changed gets none.
        if notes.game.tree.main_line() == *study.line() {
            notes.game.result = game.result;
            if let Some(report) = report.filter(|_| notes.state.reviewed.is_none()) {
                add_review(&mut notes.game.tree, &report)?;
                notes.state.reviewed = Some(study.subject);
            }
        }
        notes.state.revision += 1;
        notes.state.on_live_board = actor.origin.is_none();
        save(tx, &mut notes).await?;
        return Ok(notes);
    }
    if let Some(report) = &report {
        add_review(&mut game.tree, report)?;
    }
    let start = Start {
        game,
        cursor,
        bottom: study.bottom_for(actor.player),
        reviewed: report.map(|_| study.subject),
        played: study.game().map(|game| game.id),
    };
    create(tx, actor, start).await
}

/// The analysis that the actor already has of a game that was played here. In a group it must be one
/// that the group has been shown, so that a tap there cannot publish private notes.
async fn notes_on(
    tx: &mut Transaction,
    actor: &Actor,
    study: &Study,
) -> store::Result<Option<Analysis>> {
    let Some(game) = study.game() else {
        return Ok(None);
    };
    for id in tx.db.analyses().of_game(actor.player, game.id).await? {
        if actor.club.is_none() || sharing::is_shared(tx, id.into()).await? {
            return tx.db.analyses().lock(id).await;
        }
    }
    Ok(None)
}

/// Puts the end of a line on the board, and adds those of its moves that the tree lacks.
fn go_along(analysis: &mut Analysis, line: &Line) -> Result<()> {
    let tree = &mut analysis.game.tree;
    let end = (line.moves().iter()).try_fold(NodeId::ROOT, |node, &mv| tree.play(node, mv));
    let end = end.map_err(Refusal::Tree)?;
    if end != analysis.cursor {
        (analysis.cursor, analysis.state.evaluation) = (end, None);
    }
    Ok(())
}

/// Starts an analysis from a position that its owner has built. That is work of theirs, so it is
/// never removed to make room for a newer analysis.
pub(crate) async fn set_up(
    tx: &mut Transaction,
    actor: &Actor,
    position: Position,
) -> Result<AnalysisId> {
    create_and_keep(tx, actor, Start::of(&Line::new(position))).await
}

/// Starts an analysis from a game or a position that its owner has pasted. It is kept likewise.
pub(crate) async fn paste(
    tx: &mut Transaction,
    actor: &Actor,
    game: AnnotatedGame,
) -> Result<AnalysisId> {
    let start = Start::of(&Line::new(game.tree.start()));
    create_and_keep(tx, actor, Start { game, ..start }).await
}

async fn create_and_keep(tx: &mut Transaction, actor: &Actor, start: Start) -> Result<AnalysisId> {
    let mut analysis = create(tx, actor, start).await?;
    analysis.is_edited = true;
    tx.db.analyses().save(&analysis, MOST_BYTES).await?;
    Ok(analysis.id)
}

/// Makes an analysis of the solution of a finished puzzle.
pub(crate) async fn of_puzzle(
    tx: &mut Transaction,
    actor: &Actor,
    id: PuzzleId,
) -> Result<Analysis> {
    let puzzle = Solving::lock(tx, actor, id).await?.puzzle;
    match puzzle.is_over() {
        true => create(tx, actor, Start::of(&puzzle.solution)).await,
        false => Err(Refusal::PuzzleNotOver.into()),
    }
}
