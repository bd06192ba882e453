//! Analysis boards: a tree of moves that one person edits, with an evaluation of the position shown.

use super::exports::{self, PlayedGame};
use super::report::Report;
use super::reviews;
use super::studies::Study;
use crate::game::{AnalysisId, GameId, PlayerId, PuzzleId, Subject};
use crate::model::{Analysis, AnalysisState, AnalysisSummary, Evaluation, Job};
use crate::notation::pdn::{AnnotatedGame, Mark, NodeId, Tree};
use crate::notation::write_fen;
use crate::priority::Priority;
use crate::rules::Position;
use crate::rules::{Line, Move, Side};
use crate::service::actor::Actor;
use crate::service::jobs::{self, Task};
use crate::service::people::sharing;
use crate::service::people::sign_ins::{SignIn, SignInId};
use crate::service::play::challenges::{clean_code, new_code};
use crate::service::play::fair_play::{self, Question};
use crate::service::training::puzzles::Solving;
use crate::service::{Change, GameService, Reader, Refusal, Result, Transaction};
use crate::store::{self, move_texts, new_id, to_json};

/// Of its PDN, which is read and written for every action.
pub(crate) const MOST_BYTES: usize = 64 << 10;
/// In characters.
pub(crate) const LONGEST_COMMENT: usize = 1000;
/// In characters.
pub(crate) const LONGEST_NAME: usize = 60;
const MOST_ANALYSES: i64 = 200;
/// Of those that were only looked at, older ones make way for new ones.
const UNEDITED_KEPT: u32 = 10;
const PLIES_IN_A_TITLE: usize = 4;

pub(super) const TOO_LARGE: Refusal = Refusal::AnalysisTooLarge {
    most_kilobytes: MOST_BYTES >> 10,
};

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

/// All but the first two are about the node on the board.
pub(crate) enum Edit {
    Go(NodeId),
    Flip,
    /// Follows the move if the tree has it, and adds it if not.
    Play(Move),
    Promote,
    /// At the start, it deletes every move.
    Delete,
    Comment(String),
    Mark(Option<Mark>),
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

/// The game that an analysis began from, unless it has been erased.
pub(crate) async fn played_game(
    tx: &mut Transaction,
    analysis: &Analysis,
) -> store::Result<Option<PlayedGame>> {
    played_by_id(tx, analysis.played).await
}

async fn played_by_id(
    tx: &mut Transaction,
    played: Option<GameId>,
) -> store::Result<Option<PlayedGame>> {
    let Some(id) = played else { return Ok(None) };
    match tx.db.games().get(id).await? {
        Some(game) => exports::played_game(tx, game).await.map(Some),
        None => Ok(None),
    }
}

/// A page of a player's analyses, the last used first.
pub(crate) async fn list(
    tx: &mut Transaction,
    owner: PlayerId,
    skip: u32,
    take: u32,
) -> store::Result<Vec<(AnalysisSummary, Option<PlayedGame>)>> {
    let mut listed = Vec::new();
    for summary in tx.db.analyses().page(owner, skip, take).await? {
        let played = played_by_id(tx, summary.played).await?;
        listed.push((summary, played));
    }
    Ok(listed)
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

/// Gives an analysis a name, and with it keeps it. An empty name brings back its own title.
pub(crate) async fn rename(
    tx: &mut Transaction,
    actor: &Actor,
    id: AnalysisId,
    name: &str,
) -> Result<()> {
    must_own_stored(tx, actor, id).await?;
    let name = name.replace(char::is_control, " ");
    let name = Some(name.trim()).filter(|name| !name.is_empty());
    if name.is_some_and(|name| name.chars().count() > LONGEST_NAME) {
        return Err(Refusal::AnalysisNameTooLong { most: LONGEST_NAME }.into());
    }
    Ok(tx.db.analyses().rename(id, name).await?)
}

/// Like [`remove`], for one that has not been opened.
pub(crate) async fn delete(tx: &mut Transaction, actor: &Actor, id: AnalysisId) -> Result<()> {
    must_own_stored(tx, actor, id).await?;
    Ok(discard(tx, id).await?)
}

async fn must_own_stored(tx: &mut Transaction, actor: &Actor, id: AnalysisId) -> Result<()> {
    match tx.db.analyses().owner(id).await? == Some(actor.player) {
        true => Ok(()),
        false => Err(Refusal::NotFound.into()),
    }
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

/// An analysis that is the reader's own, or that has been shown to them. Changing it takes [`open`].
pub(crate) async fn read(
    tx: &mut Transaction,
    reader: Reader,
    id: AnalysisId,
) -> store::Result<Option<Analysis>> {
    Ok(match tx.db.analyses().get(id).await? {
        Some(analysis) if may_see(tx, reader, &analysis).await? => Some(analysis),
        _ => None,
    })
}

pub(in crate::service) async fn may_see(
    tx: &mut Transaction,
    reader: Reader,
    analysis: &Analysis,
) -> store::Result<bool> {
    Ok(reader.is(analysis.owner) || sharing::is_shown(tx, reader, analysis.id.into()).await?)
}

/// Lets the actor's chat look at an analysis, so that its file can be sent there.
pub(crate) async fn quote(
    tx: &mut Transaction,
    actor: &Actor,
    analysis: &Analysis,
) -> store::Result<()> {
    sharing::quote(tx, actor, analysis.id.into()).await
}

/// Refuses a request that was made on another revision of an analysis.
pub(crate) fn must_be_at(analysis: &Analysis, revision: u32) -> Result<()> {
    match analysis.state.revision == revision {
        true => Ok(()),
        false => Err(Refusal::Stale.into()),
    }
}

/// What to do after [`store::StoreError::NotParsed`], before trying again.
pub(crate) async fn parse(service: &GameService, id: AnalysisId) -> store::Result<()> {
    let mut tx = service.read().await?;
    tx.db.analyses().get(id).await.map(drop)
}

/// An analysis that the actor may edit, held against other writers: this one, or if it is somebody
/// else's that a group shows, a new copy of it. Any other is refused as if it did not exist.
pub(crate) async fn open(tx: &mut Transaction, actor: &Actor, id: AnalysisId) -> Result<Analysis> {
    let analysis = tx.db.analyses().lock(id).await?.ok_or(Refusal::NotFound)?;
    match analysis.owner == actor.player || sharing::is_shared(tx, id.into()).await? {
        true => own_or_copy(tx, actor, analysis).await,
        false => Err(Refusal::NotFound.into()),
    }
}

/// Like [`open`], for anybody who has the code that Share gives. Only the owner can pass it on.
pub(crate) async fn open_by_code(
    tx: &mut Transaction,
    actor: &Actor,
    code: &str,
) -> Result<Option<Analysis>> {
    let Some(id) = tx.db.analyses().with_code(&clean_code(code)).await? else {
        return Ok(None);
    };
    let analysis = tx.db.analyses().lock(id).await?.ok_or(Refusal::NotFound)?;
    own_or_copy(tx, actor, analysis).await.map(Some)
}

/// Like [`open`], for somebody on the live board.
pub(crate) async fn open_signed_in(
    service: &GameService,
    asker: &SignIn,
    id: AnalysisId,
) -> Result<AnalysisId> {
    parse(service, id).await?;
    let (mut tx, actor) = asker.begin(service, Priority::Answer).await?;
    let own = open(&mut tx, &actor, id).await?;
    tx.commit().await?;
    Ok(own.id)
}

/// An analysis to download, for as long as its owner's sign-in holds.
pub(crate) async fn download(
    service: &GameService,
    sign_in: SignInId,
    id: AnalysisId,
) -> Result<(Analysis, Option<PlayedGame>)> {
    let mut tx = service.read().await?;
    let asker = tx.db.sign_ins().get(sign_in).await?;
    let asker = asker.ok_or(Refusal::SignedOut)?.player;
    let analysis = tx.db.analyses().get(id).await?;
    let analysis = analysis.filter(|analysis| Some(analysis.owner) == asker);
    let analysis = analysis.ok_or(Refusal::NotFound)?;
    let played = played_game(&mut tx, &analysis).await?;
    Ok((analysis, played))
}

async fn own_or_copy(tx: &mut Transaction, actor: &Actor, analysis: Analysis) -> Result<Analysis> {
    if analysis.owner == actor.player {
        return Ok(analysis);
    }
    let copy = Start {
        game: analysis.game,
        cursor: analysis.cursor,
        bottom: analysis.state.bottom,
        reviewed: analysis.state.reviewed,
        played: analysis.played,
    };
    create(tx, actor, copy).await
}

fn must_own(actor: &Actor, analysis: &Analysis) -> Result<()> {
    match analysis.owner == actor.player {
        true => Ok(()),
        false => Err(Refusal::NotFound.into()),
    }
}

/// Changes an analysis that [`open`] gave.
pub(crate) async fn edit(
    tx: &mut Transaction,
    actor: &Actor,
    analysis: &mut Analysis,
    edit: Edit,
) -> Result<()> {
    must_own(actor, analysis)?;
    let (tree, node) = (&mut analysis.game.tree, analysis.cursor);
    let (moves_before, is_note) = (
        tree.len(),
        matches!(edit, Edit::Promote | Edit::Comment(_) | Edit::Mark(_)),
    );
    match edit {
        Edit::Go(to) => analysis.cursor = to,
        Edit::Flip => analysis.state.bottom = !analysis.state.bottom,
        Edit::Play(mv) => analysis.cursor = tree.play(node, mv).map_err(Refusal::Tree)?,
        Edit::Promote | Edit::Mark(_) if node == NodeId::ROOT => {
            return Err(Refusal::AtTheStart.into());
        }
        Edit::Promote => tree.promote(node).map_err(Refusal::Tree)?,
        Edit::Mark(mark) => tree.set_mark(node, mark),
        Edit::Delete => {
            analysis.cursor = tree.parent(node).unwrap_or(node);
            tree.delete(node);
        }
        Edit::Comment(text) if text.chars().count() > LONGEST_COMMENT => {
            let most = LONGEST_COMMENT;
            return Err(Refusal::CommentTooLong { most }.into());
        }
        Edit::Comment(text) => tree.set_comment(node, &text),
    }
    analysis.is_edited |= is_note || tree.len() != moves_before;
    analysis.state.revision += 1;
    analysis.state.on_live_board = actor.origin.is_none();
    if analysis.cursor != node {
        analysis.state.evaluation = None;
    }
    save(tx, analysis).await
}

/// Removes an analysis that [`open`] gave.
pub(crate) async fn remove(tx: &mut Transaction, actor: &Actor, analysis: Analysis) -> Result<()> {
    must_own(actor, &analysis)?;
    Ok(discard(tx, analysis.id).await?)
}

/// Removes all of a player's analyses.
pub(in crate::service) async fn remove_all(
    tx: &mut Transaction,
    owner: PlayerId,
) -> store::Result<()> {
    for summary in tx.db.analyses().page(owner, 0, u32::MAX).await? {
        discard(tx, summary.id).await?;
    }
    Ok(())
}

async fn discard(tx: &mut Transaction, id: AnalysisId) -> store::Result<()> {
    tx.db.analyses().remove(id).await?;
    tx.db.shares().remove(id.into()).await?;
    tx.notify(Change::AnalysisRemoved(id)).await
}

/// Ends the job that evaluated `line`. If the cursor has moved on meanwhile, another takes its place.
pub(crate) async fn finish_evaluation(
    tx: &mut Transaction,
    job: &Job,
    id: AnalysisId,
    line: &Line,
    evaluation: Evaluation,
) -> store::Result<()> {
    let analysis = tx.db.analyses().lock(id).await?;
    tx.db.jobs().remove(job).await?;
    let Some(mut analysis) = analysis else {
        return Ok(());
    };
    if analysis.line() != *line {
        return ask_engine(tx, &analysis).await;
    }
    analysis.state.evaluation = Some(evaluation);
    tx.db.analyses().save(&analysis, usize::MAX).await?;
    announce(tx, &analysis).await
}

async fn save(tx: &mut Transaction, analysis: &mut Analysis) -> Result<()> {
    analysis.title = title(&analysis.game);
    if !tx.db.analyses().save(analysis, MOST_BYTES).await? {
        return Err(TOO_LARGE.into());
    }
    ask_engine(tx, analysis).await?;
    Ok(announce(tx, analysis).await?)
}

/// An analysis has one job at most, which takes whatever position is on the board when it runs.
async fn ask_engine(tx: &mut Transaction, analysis: &Analysis) -> store::Result<()> {
    let task = Task::Evaluate(analysis.id);
    if analysis.state.evaluation.is_none()
        && !tx.db.jobs().has(analysis.owner, &to_json(&task)).await?
    {
        jobs::add(tx, analysis.owner, &task).await?;
    }
    Ok(())
}

async fn announce(tx: &mut Transaction, analysis: &Analysis) -> store::Result<()> {
    tx.notify(Change::Analysis(analysis)).await
}

/// Its players or its event, or else its first moves or its position.
fn title(game: &AnnotatedGame) -> String {
    let tag = |name: &str| {
        let found = game.tags.iter().find(|(tag, _)| tag == name);
        let value = found.map(|(_, value)| value.replace(char::is_control, " "));
        value.filter(|value| value.contains(char::is_alphanumeric))
    };
    let line = game.tree.main_line();
    let (start, first_moves) = (
        line.start(),
        &line.moves()[..line.len().min(PLIES_IN_A_TITLE)],
    );
    let mut players = [tag("White"), tag("Black")];
    players.rotate_left(start.variant().first_mover().index());
    match (players, tag("Event")) {
        ([Some(first), Some(second)], _) => format!("{first} – {second}"),
        (_, Some(event)) => event,
        _ if start != start.variant().start() => write_fen(&start),
        _ => move_texts(start, first_moves).join(" "),
    }
}
