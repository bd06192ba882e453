//! What a change in the service means for the chats: which messages are edited, and which are
//! posted anew. It runs whoever made the change: a person, the bot or a deadline.

use std::time::Duration;

use async_trait::async_trait;

use super::clubs::{class, daily};
use super::events::tournament;
use super::output::keyboard::MoveKeyboard;
use super::output::review_stage::ReviewStage;
use super::output::view_spec::ViewSpec;
use super::people::{forget, guests};
use super::play::board::alerts;
use super::play::board::audience::Audience;
use super::play::board::messages::{self, Shown, WAIT_FOR_HINT};
use super::play::{seek, talk};
use super::study::{analysis, import};
use super::training::puzzle_menu;
use crate::game::{Action, Game, Offer, Origin, PlayerId, Subject, ordered_moves};
use crate::i18n::{Language, explain, say};
use crate::model::Job;
use crate::rules::Side;
use crate::service::Transaction;
use crate::service::people::focus;
use crate::service::{Before, Change, JobOutcome, Observer};
use crate::store::Result;
use crate::store::messages::{Chat, ChatKind};

/// Whoever has waited this long has put the phone down.
const LONG_WAIT: Duration = Duration::from_mins(2);

pub(crate) struct ChatObserver;

#[async_trait]
impl Observer for ChatObserver {
    async fn changed(&self, tx: &mut Transaction, change: Change<'_>) -> Result<()> {
        match change {
            Change::Game {
                game,
                action,
                before,
            } => game_changed(tx, game, action, before).await?,
            Change::Rematch { old, new, origin } => {
                advance_focus(tx, old.id.into(), new).await?;
                rematch_began(tx, old, new, origin).await?;
            }
            Change::ChallengeAccepted {
                challenge,
                game,
                origin,
            } => {
                advance_focus(tx, challenge.id.into(), game).await?;
                let offers = tx.outbox().about(challenge.id.into()).await?;
                for message in offers.iter().filter(|offer| Some(offer.chat) != origin) {
                    messages::enrol(tx, game, message.chat).await?;
                    messages::post_beside(tx, game, message).await?;
                }
                for player in game.players() {
                    let is_in_the_app = match player == challenge.host {
                        true => offers.is_empty(),
                        false => origin.is_none(),
                    };
                    if is_in_the_app {
                        messages::post_for(tx, game, player).await?;
                    }
                }
            }
            Change::ChallengeClosed(challenge) => {
                for message in tx.outbox().about(challenge.id.into()).await? {
                    tx.outbox().rewrite(message.id, None, &message.spec).await?;
                }
            }
            Change::Tournament(report) => tournament::changed(tx, report).await?,
            Change::MatchAccepted { id, chat, topic } => {
                tournament::post_card_in(tx, id, chat, topic).await?
            }
            Change::SeekEnded { seek, end } => seek::ended(tx, seek, end).await?,
            Change::Hint {
                game,
                advice,
                asked_in,
            } => {
                if let Some(mut shown) = Shown::find(tx, game, asked_in).await? {
                    let moves = ordered_moves(&game.position());
                    shown.panel.hint = moves.iter().position(|&mv| Some(mv) == advice);
                    shown.save(tx, game).await?;
                }
            }
            Change::Puzzle { old, new, player } => {
                let spec = ViewSpec::Puzzle {
                    puzzle: new,
                    keyboard: MoveKeyboard::default(),
                    reader: player,
                };
                focus::advance(tx, player, old.into(), new.into()).await?;
                for message in tx.outbox().about(old.into()).await? {
                    tx.outbox()
                        .rewrite(message.id, Some(new.into()), &spec.json())
                        .await?;
                }
            }
            Change::PuzzleReminder(player) => puzzle_menu::remind(tx, player).await?,
            Change::DailyPuzzle {
                puzzle,
                topic,
                set_by,
            } => daily::post(tx, puzzle, topic, set_by).await?,
            Change::ClassGame(game) => class::seat(tx, game).await?,
            Change::ClassHomework { homework, chats } => {
                class::hand_out(tx, homework, chats).await?
            }
            Change::Analysis(changed) => {
                tx.outbox()
                    .refresh(changed.id.into(), analysis::delay(changed))
                    .await?
            }
            Change::AnalysisRemoved(id) => {
                for message in tx.outbox().about(id.into()).await? {
                    tx.outbox()
                        .rewrite(message.id, None, &ViewSpec::Stripped.json())
                        .await?;
                }
            }
            Change::JobProgress { job, percent } => {
                let spec = ViewSpec::Reviewing(percent).json();
                for message in tx.outbox().about(job.id.into()).await? {
                    tx.outbox()
                        .rewrite(message.id, message.subject, &spec)
                        .await?;
                }
            }
            Change::Said { line, game, to } => talk::deliver(tx, line, game, to).await?,
            Change::Forgetting { player, resigned } => {
                forget::close_boards(tx, player, resigned).await?
            }
            Change::Transferred { account, running } => {
                guests::transferred(tx, account, running).await?
            }
            Change::JobEnded { job, outcome } => job_ended(tx, job, outcome).await?,
        }
        Ok(())
    }

    async fn can_reach(&self, tx: &mut Transaction, player: PlayerId) -> Result<bool> {
        Ok(tx.chats().open_private(player).await?.is_some())
    }

    async fn has_board(&self, tx: &mut Transaction, game: &Game, player: PlayerId) -> Result<bool> {
        for board in tx.outbox().about(game.id.into()).await? {
            let owner = tx.chats().get(board.chat).await?.owner;
            if !messages::only_follows(&board) && owner.is_none_or(|owner| owner == player) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether every board that the side to move could use is in a group that is closed to the
    /// bot. That may be their opponent's doing, which a block in their own chat cannot be.
    async fn is_shut_out(&self, tx: &mut Transaction, game: &Game) -> Result<bool> {
        let mover = game.seat(game.turn()).player();
        let mut is_shut_out = false;
        for board in tx.outbox().about(game.id.into()).await? {
            let chat = tx.chats().get(board.chat).await?;
            match chat.owner {
                None if chat.closed => is_shut_out = true,
                Some(owner) if Some(owner) != mover => {}
                _ => return Ok(false),
            }
        }
        Ok(is_shut_out)
    }
}

async fn game_changed(
    tx: &mut Transaction,
    game: &Game,
    action: Action,
    before: Before,
) -> Result<()> {
    if action == Action::Delivered {
        return Ok(());
    }
    let has_closed = |offer: &Offer| game.state.offer != Some(*offer) && game.bot().is_none();
    if let Some(offer) = before.offer.filter(has_closed) {
        alerts::withdraw(tx, game, offer, action).await?;
    }
    let audience = Audience::of(tx, game).await?;
    match action {
        Action::Tick if !game.is_over() && !audience.is_in_chat(game.turn()) => return Ok(()),
        Action::Tick if !game.is_over() => {
            if game.state.reminded && !before.reminded {
                alerts::remind(tx, game).await?;
            }
            if game.state.nudged && !before.nudged {
                alerts::unbury(tx, game).await?;
            }
            return Ok(());
        }
        Action::Hint(side) if audience.is_in_chat(side) => {
            return tx.outbox().refresh(game.id.into(), WAIT_FOR_HINT).await;
        }
        _ => {}
    }
    let was_quiet =
        !before.was_over && game.bot().is_none() && tx.now().since(before.turn_since) >= LONG_WAIT;
    let has_ended = game.is_over() && !before.was_over;
    match (action, game.state.offer) {
        // An edit makes no sound, and the board may be far above.
        _ if has_ended && (game.bot().is_none() || action == Action::Tick) => {
            let others = action
                .side()
                .map_or(Side::BOTH.to_vec(), |side| vec![!side]);
            alerts::tell(tx, game, &audience.in_chat(&others)).await?
        }
        (Action::Propose(side, _), Some(_)) => {
            alerts::tell(tx, game, &audience.in_chat(&[!side])).await?
        }
        _ if was_quiet => {
            let actor = action.side().and_then(|side| game.seat(side).player());
            let is_anothers = |chat: &Chat| {
                chat.owner.is_some() && chat.owner != actor && audience.plays_in(chat)
            };
            messages::post_anew(tx, game, is_anothers).await?;
        }
        _ => {}
    }
    // A mere offer must not move a shared board from under the mover's finger.
    if was_quiet && game.revision != before.revision && !has_ended {
        messages::post_anew(tx, game, |chat| {
            chat.kind == ChatKind::Group && audience.plays_in(chat)
        })
        .await?;
    }
    // A tournament's results show in its table.
    if has_ended && game.state.is_followed && game.state.fixture.is_none() {
        messages::announce_result(tx, game).await?;
    }
    audience.refresh(tx).await
}

/// A new game is the current one of a player who was waiting for it, and of no other.
async fn advance_focus(tx: &mut Transaction, awaited: Subject, game: &Game) -> Result<()> {
    for player in game.players() {
        focus::advance(tx, player, awaited, game.id.into()).await?;
    }
    Ok(())
}

async fn rematch_began(
    tx: &mut Transaction,
    old: &Game,
    new: &Game,
    origin: Option<Origin>,
) -> Result<()> {
    for board in tx.outbox().about(old.id.into()).await? {
        if tx.chats().get(board.chat).await?.kind == ChatKind::Inline {
            let spec = messages::spec(new).json();
            tx.outbox()
                .rewrite(board.id, Some(new.id.into()), &spec)
                .await?;
        } else if origin.is_none_or(|origin| origin != board.chat && new.bot().is_none()) {
            messages::post_beside(tx, new, &board).await?;
        }
    }
    Ok(())
}

/// Turns the message that showed a job's progress into its result.
async fn job_ended(tx: &mut Transaction, job: &Job, outcome: &JobOutcome) -> Result<()> {
    for message in tx.outbox().about(job.id.into()).await? {
        let language = Language::of(&tx.chats().get(message.chat).await?.language);
        let spec = match outcome {
            &JobOutcome::Reviewed(subject) => ViewSpec::Review {
                subject,
                page: 0,
                reader: job.player,
                stage: ReviewStage::default(),
            },
            JobOutcome::Opened(opened) => import::show(job.player, opened, language),
            &JobOutcome::Unreadable(error) => ViewSpec::Notice(explain::file(error, language)),
            &JobOutcome::HomeworkSet(id) => ViewSpec::Homework(id),
            &JobOutcome::Unsolvable { number } => {
                ViewSpec::Notice(say!(language, "homework-unsolvable", number = number))
            }
            JobOutcome::Failed => ViewSpec::Notice(say!(language, "job-failed")),
        };
        tx.outbox().rewrite(message.id, None, &spec.json()).await?;
        tx.outbox().set_about(message.id, spec.about()).await?;
        if let Some(opened) = spec.about() {
            focus::advance(tx, job.player, job.id.into(), opened).await?;
        }
    }
    Ok(())
}
