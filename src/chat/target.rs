//! The one rule for which game, puzzle, analysis or file a typed command or move is about.
//!
//! 1. A reply means what the message replied to is about, however old or finished that is.
//! 2. Otherwise it means what the person last acted on, if the bot's newest message here is about
//!    that too. Nobody else's action changes what they last acted on.
//! 3. Otherwise it acts at once only if it fits one thing alone.
//!
//! In every other case the person is asked, and their answer carries out what they typed. Where
//! what they last acted on has ended, nothing else takes its place unasked.

use super::context::Context;
use super::error::{Handled, Stop};
use super::input::callback_data::{Request, Use};
use super::output::view_spec::ViewSpec;
use super::question::{self, Ask, Doubt, Playable};
use super::{EventKind, say};
use crate::game::{self, Game, GameId, Subject, UploadId};
use crate::model::{Analysis, Player};
use crate::rules::Position;
use crate::service::play::games::Seated;
use crate::service::play::talk;
use crate::service::play::views;
use crate::service::study::analyses;
use crate::service::study::libraries::Library;
use crate::service::study::studies::Study;
use crate::service::subjects::{self, Board};
use crate::service::training::puzzles;
use crate::service::{Reader, Refusal, Transaction};
use crate::store::Result;
use crate::store::messages::{ChatId, from_json};

#[derive(Clone, Copy)]
enum Pointer {
    Reply(Subject),
    /// A reply to a message that is about nothing, or about something no longer known.
    BlindReply,
    LastActedOn(Subject),
    Nothing,
}

async fn pointer(cx: &mut Context<'_>) -> Result<Pointer> {
    let Some(replied) = &cx.event.reply_to else {
        return Ok(cx
            .player
            .focus
            .map_or(Pointer::Nothing, Pointer::LastActedOn));
    };
    let message = cx.tx.outbox().sent_as(cx.chat.id, replied).await?;
    Ok(message
        .and_then(|message| message.about)
        .map_or(Pointer::BlindReply, Pointer::Reply))
}

/// What the bot's newest message here is about. A message that is being sent may or may not have
/// been seen, so it counts only where it casts doubt on what the person last acted on.
async fn newest_subject(cx: &mut Context<'_>) -> Result<Option<Subject>> {
    let sending = cx.tx.outbox().subjects_being_sent(cx.chat.id).await?;
    match sending
        .into_iter()
        .find(|&one| Some(one) != cx.player.focus)
    {
        None => cx.tx.outbox().newest_subject(cx.chat.id).await,
        other => Ok(other),
    }
}

/// The game or puzzle that a move, an offer, `/hint` or `/board` is for.
pub(super) async fn playable(cx: &mut Context<'_>, ask: Ask<'_>) -> Handled<Playable> {
    let playable = match pointer(cx).await? {
        Pointer::Reply(subject) => replied_to(cx, subject, ask).await?,
        Pointer::BlindReply => return Err(doubt(cx, ask, Doubt::Unclear).await?),
        Pointer::LastActedOn(subject) => last_acted_on(cx, subject, ask).await?,
        Pointer::Nothing => only_one(cx, ask).await?,
    };
    cx.meant = Some(playable.subject());
    match playable {
        playable if playable.takes(ask) => Ok(playable),
        Playable::Analysis(_) => Err(doubt(cx, ask, Doubt::Analysis).await?),
        _ => Err(doubt(cx, ask, Doubt::Puzzle).await?),
    }
}

async fn replied_to(cx: &mut Context<'_>, subject: Subject, ask: Ask<'_>) -> Handled<Playable> {
    let player = cx.player.id;
    match subjects::lock(&mut cx.tx, cx.reader, subject).await? {
        // An onlooker's "c3-d4!", or "2-0" under a finished game.
        Some(Board::Game(game))
            if may_be_talk(cx) && (game.is_over() || game.side_of(player).is_none()) =>
        {
            Err(Stop::Ignored)
        }
        Some(Board::Game(game)) => Ok(Playable::Game(Seated::new(*game, &cx.actor)?.into())),
        Some(Board::Analysis(analysis)) if may_be_talk(cx) && analysis.owner != player => {
            Err(Stop::Ignored)
        }
        Some(Board::Analysis(analysis)) => {
            let own = analyses::open(&mut cx.tx, &cx.actor, analysis.id).await?;
            Ok(Playable::Analysis(own.into()))
        }
        Some(Board::Puzzle(_)) => Playable::lock(cx, subject).await,
        None => Err(doubt(cx, ask, Doubt::Unclear).await?),
    }
}

async fn last_acted_on(cx: &mut Context<'_>, subject: Subject, ask: Ask<'_>) -> Handled<Playable> {
    let chat = cx.chat.id;
    // `/board` changes nothing, so it need not stop at what has ended.
    let only_shows = ask == Ask::Request(&Request::Board);
    let why = if cx.tx.outbox().about_in(subject, chat).await?.is_none() {
        let upload = Library::holding(&mut cx.tx, cx.reader, subject).await?;
        upload.map(|_| Doubt::File)
    } else {
        match subjects::lock(&mut cx.tx, cx.reader, subject).await? {
            Some(Board::Game(game)) => match Seated::new(*game, &cx.actor) {
                Ok(seated) if seated.game.is_over() => Some(Doubt::GameOver),
                Ok(seated) => return current(cx, Playable::Game(seated.into()), ask).await,
                Err(_onlooker) => None,
            },
            Some(Board::Analysis(analysis)) => {
                return current(cx, Playable::Analysis(analysis), ask).await;
            }
            Some(Board::Puzzle(puzzle)) if puzzle.is_over() => Some(Doubt::PuzzleOver),
            Some(Board::Puzzle(puzzle)) => {
                let latest = puzzles::latest_in(&mut cx.tx, chat).await?;
                if cx.is_private() || latest == Some(puzzle.id) {
                    let puzzle = Playable::lock(cx, subject).await?;
                    return current(cx, puzzle, ask).await;
                }
                Some(Doubt::Unclear)
            }
            None => None,
        }
    };
    match why.filter(|_| !only_shows) {
        Some(why) => Err(doubt(cx, ask, why).await?),
        None => only_one(cx, ask).await,
    }
}

/// What the person last acted on, unless there is a sign that they mean something else.
async fn current(cx: &mut Context<'_>, playable: Playable, ask: Ask<'_>) -> Handled<Playable> {
    let (id, fits) = (playable.subject(), playable.fits(ask));
    let newest = newest_subject(cx).await?;
    // `/board` changes nothing, and the caller asks about what is of the wrong kind.
    if fits && newest == Some(id) || ask == Ask::Request(&Request::Board) || !playable.takes(ask) {
        return Ok(playable);
    }
    let mut others = candidates(cx, newest).await?;
    others.retain(|&other| other != id);
    let mut others = load(cx, others).await?;
    let is_newest = |other: &Playable| newest == Some(other.subject());
    let is_under_another = others
        .iter()
        .any(|other| is_newest(other) && other.awaits(ask));
    others.retain(|other| other.fits(ask));
    match (fits, &others[..]) {
        (true, []) if !is_under_another => Ok(playable),
        (true, _) => {
            others.push(playable);
            others.sort_by_key(|one| !is_newest(one));
            Err(question::which(cx, ask, Doubt::Unclear, others).await?)
        }
        (false, [only]) if is_newest(only) => Ok(others.remove(0)),
        (false, [_, ..]) if matches!(ask, Ask::Move(_)) => {
            Err(question::which(cx, ask, Doubt::FitsAnother, others).await?)
        }
        // It will refuse, and say why.
        (false, _) => Ok(playable),
    }
}

async fn only_one(cx: &mut Context<'_>, ask: Ask<'_>) -> Handled<Playable> {
    let newest = newest_subject(cx).await?;
    let mut subjects = candidates(cx, newest).await?;
    if subjects.is_empty() && ask == Ask::Request(&Request::Board) {
        // `/board` also brings a game over from another chat.
        let running = views::running(&mut cx.tx, cx.player.id).await?;
        subjects.extend(running.into_iter().map(Subject::from));
        if let Some(focus) = cx.player.focus.filter(|focus| subjects.contains(focus)) {
            subjects = vec![focus];
        }
    }
    let mut found = load(cx, subjects).await?;
    match found.pop() {
        Some(only) if found.is_empty() => Ok(only),
        last => {
            found.extend(last);
            Err(choose(cx, ask, Doubt::Unclear, found).await?)
        }
    }
}

/// Asks which of the things that the person can play here they mean.
async fn doubt(cx: &mut Context<'_>, ask: Ask<'_>, why: Doubt) -> Handled<Stop> {
    let newest = newest_subject(cx).await?;
    let mut subjects = candidates(cx, newest).await?;
    let focus = cx.player.focus.filter(|focus| !subjects.contains(focus));
    if let Some(focus) = focus
        && puzzles::lock_open(&mut cx.tx, focus.as_id(), cx.chat.id)
            .await?
            .is_some()
    {
        subjects.push(focus);
    }
    let found = load(cx, subjects).await?;
    choose(cx, ask, why, found).await
}

async fn choose(
    cx: &mut Context<'_>,
    ask: Ask<'_>,
    why: Doubt,
    mut found: Vec<Playable>,
) -> Handled<Stop> {
    found.retain(|one| one.takes(ask));
    Ok(match why {
        _ if !found.is_empty() => question::which(cx, ask, why, found).await?,
        _ if may_be_talk(cx) => Stop::Ignored,
        Doubt::GameOver => Refusal::Game(game::Refusal::Over).into(),
        Doubt::PuzzleOver => Refusal::PuzzleOver.into(),
        _ => Stop::Refused(say!(cx.language, "no-game-here")),
    })
}

/// Whether the event is plain text in a group, which need not be meant for the bot.
fn may_be_talk(cx: &Context<'_>) -> bool {
    matches!(&cx.event.kind, EventKind::Text(text) if !text.starts_with('/')) && !cx.is_private()
}

/// Those of these games that have a board in a chat, each with its message's id, the lowest first.
async fn boards_here(
    tx: &mut Transaction,
    games: &[GameId],
    chat: ChatId,
) -> Result<Vec<(GameId, i64)>> {
    let mut here = Vec::new();
    for &game in games {
        let board = tx.outbox().about_in(game.into(), chat).await?;
        here.extend(board.map(|board| (game, board.id.get())));
    }
    here.sort_by_key(|&(_, message)| std::cmp::Reverse(message));
    Ok(here)
}

/// What the person can play here, and the running game that they have just been reminded of here.
async fn candidates(cx: &mut Context<'_>, newest: Option<Subject>) -> Result<Vec<Subject>> {
    let running = views::running(&mut cx.tx, cx.player.id).await?;
    let mut subjects = playable_here(&mut cx.tx, &running, cx.chat.id).await?;
    if let Some(newest) = newest
        && !subjects.contains(&newest)
        && running.contains(&newest.as_id())
    {
        subjects.insert(0, newest);
    }
    Ok(subjects)
}

/// Those of a player's `running` games that are here, and the chat's latest puzzle if it is open
/// and came after them.
async fn playable_here(
    tx: &mut Transaction,
    running: &[GameId],
    chat: ChatId,
) -> Result<Vec<Subject>> {
    let boards = boards_here(tx, running, chat).await?;
    let mut subjects = Vec::new();
    if let Some(latest) = puzzles::open_in(tx, chat, 1).await?.pop()
        && (boards.first()).is_none_or(|&(_, lowest)| lowest < latest.get())
    {
        subjects.push(latest.into());
    }
    subjects.extend(boards.into_iter().map(|(game, _)| Subject::from(game)));
    Ok(subjects)
}

async fn load(cx: &mut Context<'_>, subjects: Vec<Subject>) -> Handled<Vec<Playable>> {
    let mut loaded = Vec::new();
    for subject in subjects {
        loaded.push(Playable::lock(cx, subject).await?);
    }
    Ok(loaded)
}

/// The position in which a move typed now, in reply to nothing, would be played.
pub(super) async fn position(
    tx: &mut Transaction,
    player: &Player,
    chat: ChatId,
) -> Result<Option<Position>> {
    let subject = match player.focus {
        Some(focus) if tx.outbox().about_in(focus, chat).await?.is_some() => focus,
        _ => {
            let running = views::running(tx, player.id).await?;
            match playable_here(tx, &running, chat).await?[..] {
                [only] => only,
                _ => return Ok(None),
            }
        }
    };
    let reader = Reader::in_chat(player.id, chat);
    Ok(match subjects::lock(tx, reader, subject).await? {
        Some(Board::Game(game)) => {
            let side = game.side_of(player.id);
            side.and_then(|side| game.may_move(side).ok())
                .map(|()| game.position())
        }
        Some(Board::Analysis(analysis)) => Some(analysis.position()),
        Some(Board::Puzzle(puzzle)) => (!puzzle.is_over()).then(|| puzzle.position()),
        None => None,
    })
}

/// What a reply is about, or else what the person last acted on.
async fn pointed_at(cx: &mut Context<'_>) -> Result<Option<Subject>> {
    Ok(match pointer(cx).await? {
        Pointer::Reply(subject) | Pointer::LastActedOn(subject) => Some(subject),
        Pointer::BlindReply | Pointer::Nothing => None,
    })
}

/// What a reply is about, if the event is one.
pub(super) async fn reply(cx: &mut Context<'_>) -> Result<Option<Subject>> {
    Ok(pointed_at(cx)
        .await?
        .filter(|_| cx.event.reply_to.is_some()))
}

/// Whether the event is a reply to a review.
pub(super) async fn is_a_review(cx: &mut Context<'_>) -> Result<bool> {
    let Some(replied) = &cx.event.reply_to else {
        return Ok(false);
    };
    let message = cx.tx.outbox().sent_as(cx.chat.id, replied).await?;
    let spec = message
        .map(|message| from_json(&message.spec))
        .transpose()?;
    Ok(matches!(spec, Some(ViewSpec::Review { .. })))
}

/// The analysis that `/comment` or `/pdn` is for, if it is for one.
pub(super) async fn analysis(cx: &mut Context<'_>) -> Result<Option<Analysis>> {
    match pointed_at(cx).await? {
        Some(subject) => analyses::read(&mut cx.tx, cx.reader, subject.as_id()).await,
        None => Ok(None),
    }
}

/// The file of this chat that `/find` is for: the one whose list or game the person points at, or
/// else the last of several games that they sent.
pub(super) async fn upload(cx: &mut Context<'_>) -> Result<Option<UploadId>> {
    let pointed = match pointed_at(cx).await? {
        Some(subject) => Library::holding(&mut cx.tx, cx.reader, subject).await?,
        None => None,
    };
    let library = match pointed.filter(|library| library.games > 1) {
        None => Library::latest(&mut cx.tx, &cx.actor).await?,
        found => found,
    };
    Ok(library.map(Library::id))
}

/// The games whose opponents `/say` may be for. Unless there is only one, the person is to be asked.
pub(super) async fn listeners(cx: &mut Context<'_>) -> Handled<Vec<Game>> {
    let player = cx.player.id;
    if let Pointer::Reply(subject) = pointer(cx).await?
        && let Some(game) = views::game(&mut cx.tx, cx.reader, subject.as_id()).await?
    {
        return Ok(vec![game]);
    }
    let mut games = talk::games(&mut cx.tx, &cx.actor).await?;
    if let Some(newest) = newest_subject(cx).await? {
        let index = games.iter().position(|game| newest == game.id.into());
        if let Some(index) = index.filter(|_| cx.player.focus == Some(newest)) {
            return Ok(vec![games.swap_remove(index)]);
        }
        // A finished game's message may be a result, a line from that opponent, or only a file.
        let finished = views::game(&mut cx.tx, cx.reader, newest.as_id()).await?;
        games.extend(finished.filter(|game| {
            index.is_none() && game.bot().is_none() && game.side_of(player).is_some()
        }));
    }
    match games.is_empty() {
        true => Err(Refusal::NobodyToTalkTo.into()),
        false => Ok(games),
    }
}

/// The game or file that `/pdn`, `/replay` or `/review` is for.
pub(super) async fn study(cx: &mut Context<'_>, with: &Use) -> Handled<Study> {
    let mut pointer = pointer(cx).await?;
    if let Pointer::Reply(subject) | Pointer::LastActedOn(subject) = pointer
        && let Some(study) = super::study::showing::load(cx, subject).await?
    {
        // A diagram, or a game aborted at the start, is nobody's "last game".
        if matches!(pointer, Pointer::Reply(_))
            || study.running().is_some()
            || !study.line().is_empty()
        {
            cx.meant = Some(subject);
            return Ok(study);
        }
        pointer = Pointer::Nothing;
    }
    let latest = views::history(&mut cx.tx, cx.player.id, 0, question::MOST_CHOICES as u32).await?;
    let mut games: Vec<_> = latest.into_iter().map(|own| own.game).collect();
    match (games.len(), pointer) {
        (0, _) => Err(Stop::Refused(say!(cx.language, "no-games-yet"))),
        (1, Pointer::Nothing) => Ok(Study::played(games.remove(0))),
        _ => Err(question::which_study(cx, with, &games).await?),
    }
}
