//! Which feature an event is for.

use super::clubs::{class, club, daily, homework, homework_sheet, top};
use super::context::Context;
use super::error::{Handled, Stop};
use super::events::{agenda, tournament};
use super::input::callback_data::{
    Amendment, AnalysisKey, CallbackData, ClassKey, ClubKey, EventsKey, HomeworkKey, Press,
    Request, SetupStep, Step, TeamKey, Use, VariantsFor,
};
use super::input::phrases::{self, Phrase};
use super::output::view_spec::ViewSpec;
use super::people::{forget, guests, invited, learn, report, settings, welcome};
use super::play::{
    against_bot, challenge, games, live_board, moves, offers, private_play, requests, seek, setup,
    stats, stray_words, talk,
};
use super::reading::Reading;
use super::study::{
    analysis, explorer, export, import, in_viewer, insights, library, review, showing,
    turning_point, viewer,
};
use super::training::{drill, lesson, puzzle, puzzle_menu, rulebook};
use super::{Command, Event, EventKind, Target, say, target};
use crate::i18n::tidy;
use crate::model::Block;
use crate::rules::Variant;
use crate::service;
use crate::service::events::tournaments;
use crate::service::people::bans;
use crate::service::people::links::START_PREFIX;
use crate::service::people::transfers;
use crate::service::play::challenges::is_code;
use crate::service::play::hints;
use crate::service::study::analyses;
use crate::service::study::studies::Study;

fn asks_to_be_forgotten(event: &Event) -> bool {
    match &event.kind {
        EventKind::Command { command, .. } => *command == Command::Forget,
        EventKind::Tap(data) => matches!(data.parse(), Ok(CallbackData::Forget(..))),
        EventKind::Text(_) | EventKind::File { .. } => false,
    }
}

pub(super) async fn event(cx: &mut Context<'_>, reading: &Reading<'_>) -> Handled {
    let event = cx.event;
    if !asks_to_be_forgotten(event) {
        bans::must_not_be_banned(&mut cx.tx, cx.player.id).await?;
    }
    let needs_no_name = matches!(
        event.kind,
        EventKind::Command {
            command: Command::Start
                | Command::Help
                | Command::Rules
                | Command::Top
                | Command::Club
                | Command::Daily,
            ..
        }
    );
    if event.from.is_anonymous && !needs_no_name {
        return Err(Stop::Refused(say!(cx.language, "crowd")));
    }
    if let Some(text) = &reading.typed_move {
        return in_viewer::typed_move(cx, text).await;
    }
    match &event.kind {
        EventKind::Command {
            command: name,
            arguments,
            target,
        } => command(cx, *name, arguments.trim(), target.as_ref()).await,
        EventKind::Tap(data) => tap(cx, data.parse().map_err(|_| cx.dead_button())?).await,
        EventKind::File { size, handle, .. } => import::file(cx, *size, handle).await,
        EventKind::Text(text) if import::looks_like_a_game(text) => import::pasted(cx, text).await,
        EventKind::Text(text) if is_code(text) => join(cx, text).await,
        EventKind::Text(text) => match phrases::read(text) {
            Some(Phrase::Command(name, arguments)) => command(cx, name, arguments, None).await,
            Some(Phrase::Request(request)) => requests::typed(cx, &request).await,
            None => stray_words::answer(cx, text).await,
        },
    }
}

async fn command(
    cx: &mut Context<'_>,
    command: Command,
    arguments: &str,
    target: Option<&Target>,
) -> Handled {
    let player = cx.player.id;
    let names_another = arguments.starts_with('@')
        || matches!(target, Some(Target::Person(person)) if person.account != cx.event.from.account);
    match command {
        Command::Start if is_code(arguments) && !cx.event.from.is_anonymous => {
            take_up_invitation(cx, command, arguments).await
        }
        Command::Start => match arguments.strip_prefix(START_PREFIX) {
            Some(code) => live_board::invited(cx, code).await,
            None => cx.post(&ViewSpec::Welcome).await,
        },
        Command::Rules => rulebook::open(cx, arguments).await,
        Command::Play => against_bot::command(cx, arguments, target).await,
        Command::Challenge | Command::Match => {
            challenge::issue(cx, command, arguments, target).await
        }
        Command::Seek => seek::command(cx, arguments).await,
        Command::Tournament => tournament::command(cx, arguments).await,
        Command::Say => talk::command(cx, arguments).await,
        Command::Join => take_up_invitation(cx, command, arguments).await,
        Command::Move => {
            let squares = phrases::typed_move(arguments);
            in_viewer::typed_move(cx, squares.as_deref().unwrap_or(arguments)).await
        }
        Command::Top => top::open(cx, arguments).await,
        Command::Club => club::command(cx, arguments).await,
        Command::Daily if cx.is_private() => puzzle_menu::daily(cx, arguments).await,
        Command::Daily => daily::command(cx, arguments).await,
        Command::Class => class::command(cx, arguments).await,
        Command::Homework => homework::command(cx, arguments).await,
        Command::Puzzle => puzzle_menu::command(cx, arguments).await,
        Command::Open => import::pasted(cx, arguments).await,
        Command::Analyse => in_viewer::analyse(cx, arguments).await,
        Command::Comment => analysis::comment(cx, arguments).await,
        Command::Learn => lesson::command(cx, arguments).await,
        Command::Drill => drill::command(cx, arguments).await,
        Command::Find => explorer::command(cx, arguments).await,
        Command::Stats | Command::Games | Command::Insights if names_another => {
            Err(Stop::Refused(say!(cx.language, "only-your-own")))
        }
        Command::Insights => insights::command(cx, arguments).await,
        _ if !arguments.is_empty() => Err(Stop::Refused(say!(
            cx.language,
            "argument-unused",
            command = command.name(),
            word = tidy(arguments, 24)
        ))),
        Command::Events => agenda::command(cx).await,
        Command::Report => report::command(cx).await,
        Command::Help => cx.post(&ViewSpec::Help).await,
        Command::Board => requests::typed(cx, &Request::Board).await,
        Command::Draw => requests::typed(cx, &Request::Draw).await,
        Command::Undo => requests::typed(cx, &Request::Undo).await,
        Command::Resign => requests::typed(cx, &Request::Resign).await,
        Command::Hint => requests::typed(cx, &Request::Hint).await,
        Command::Games => cx.post(&ViewSpec::Games { player, page: 0 }).await,
        Command::Stats => cx.post(&ViewSpec::Stats { player, page: 0 }).await,
        Command::Settings => cx.post(&ViewSpec::Settings { player, open: None }).await,
        Command::Forget => cx.post(&ViewSpec::Forget(player)).await,
        Command::Pdn => match target::analysis(cx).await? {
            Some(analysis) => {
                analyses::quote(&mut cx.tx, &cx.actor, &analysis).await?;
                cx.post(&ViewSpec::AnalysisPdn(analysis.id)).await
            }
            None if target::is_a_review(cx).await? => current_study(cx, Use::ReviewPdn).await,
            None => match in_viewer::open(cx).await? {
                Some(viewer) => study(cx, &viewer.study, Use::Pdn).await,
                None => current_study(cx, Use::Pdn).await,
            },
        },
        Command::Replay => current_study(cx, Use::Replay).await,
        Command::Review => current_study(cx, Use::Review).await,
    }
}

async fn take_up_invitation(cx: &mut Context<'_>, by: Command, code: &str) -> Handled {
    // Somebody who brings their games as a guest has played already, and needs no greeting.
    if let Some(offer) = transfers::offer(&mut cx.tx, &cx.actor, code).await? {
        return guests::ask(cx, offer).await;
    }
    let is_newcomer = invited::greet(cx, by).await?;
    match join(cx, code).await {
        Err(stop) if is_newcomer && by == Command::Start => Err(invited::with_the_menu(cx, stop)),
        joined => joined,
    }
}

/// Takes up whatever a code is for.
async fn join(cx: &mut Context<'_>, code: &str) -> Handled {
    if let Some(id) = tournaments::with_code(&mut cx.tx, code).await? {
        return tournament::join(cx, id).await;
    }
    if let Some(offer) = transfers::offer(&mut cx.tx, &cx.actor, code).await? {
        return guests::ask(cx, offer).await;
    }
    if let Some(own) = analyses::open_by_code(&mut cx.tx, &cx.actor, code).await? {
        return analysis::post(cx, &own).await;
    }
    if service::clubs::classes::with_code(&mut cx.tx, code)
        .await?
        .is_some()
    {
        return class::open(cx, code).await;
    }
    match service::clubs::homework::with_code(&mut cx.tx, code).await? {
        Some(given) => homework::solve(cx, &given).await,
        None => challenge::join(cx, code).await,
    }
}

async fn tap(cx: &mut Context<'_>, tap: CallbackData) -> Handled {
    if must_not_repeat(&tap) {
        cx.once(&tap).await?;
    }
    match tap {
        CallbackData::Board(game, revision, press) => {
            let seated = &mut cx.seated(game).await?;
            seated.must_be_at(revision)?;
            cx.focus_on(game.into()).await?;
            match press {
                Press::Key(key) => moves::tapped(cx, seated, &key).await,
                Press::Draw => Ok(seated.draw(&mut cx.tx).await?),
                Press::TakeBack => Ok(seated.take_back(&mut cx.tx).await?),
                Press::Decline => Ok(seated.decline(&mut cx.tx).await?),
                Press::Resign => offers::ask_to_confirm(cx, seated).await,
                Press::ResignForSure => offers::confirm(cx, seated, true).await,
                Press::PlayOn => offers::confirm(cx, seated, false).await,
                Press::Hint => Ok(hints::ask(&mut cx.tx, seated, cx.chat.id).await?),
                Press::Private => private_play::tapped(cx, seated).await,
                Press::Rematch => offers::rematch(cx, seated).await,
                Press::RetryDrill => offers::retry_drill(cx, seated).await,
            }
        }
        CallbackData::Challenge(id, reply) => challenge::reply(cx, id, &reply).await,
        CallbackData::Tournament(id, step) => tournament::tapped(cx, id, &step).await,
        CallbackData::Events(key) => agenda::tapped(cx, key).await,
        CallbackData::CancelSeek(player) => seek::cancel(cx, player).await,
        CallbackData::Block(game) => talk::toggle_block(cx, game, Block::Blocked).await,
        CallbackData::Say(draft, game) => talk::chosen(cx, draft, game).await,
        CallbackData::Report(what) => report::tapped(cx, &what).await,
        CallbackData::Mute(game) => talk::toggle_block(cx, game, Block::Muted).await,
        CallbackData::Analysis(id, revision, key) => analysis::tapped(cx, id, revision, &key).await,
        CallbackData::Analyses(player, page) => {
            cx.must_be(player)?;
            cx.replace(&ViewSpec::Analyses { player, page }).await
        }
        CallbackData::OpenAnalysis(player, id) => {
            cx.must_be(player)?;
            analysis::open(cx, id).await
        }
        CallbackData::AnalysePuzzle(id) => analysis::of_puzzle(cx, id).await,
        CallbackData::Drills(player, variant) => {
            cx.must_be(player)?;
            cx.replace(&ViewSpec::Drills { player, variant }).await
        }
        CallbackData::Explorer(key) => explorer::tapped(cx, key).await,
        CallbackData::Forget(player, sure) => forget::confirm(cx, player, sure).await,
        CallbackData::Games(player, page) => games::turn_page(cx, player, page).await,
        CallbackData::LibraryGame(upload, number) => library::open(cx, upload, number).await,
        CallbackData::LibraryStep(upload, from, by) => {
            library::turn_page(cx, upload, from, by).await
        }
        CallbackData::Chosen(player, subject, revision, request) => {
            requests::chosen(cx, player, subject, revision, &request).await
        }
        CallbackData::Begin(name, arguments) => {
            settings::welcome_newcomer(cx).await?;
            command(cx, name, &arguments, None).await
        }
        CallbackData::Puzzle(id, plies, key) => puzzle::tapped(cx, id, plies, &key).await,
        CallbackData::LiveBoard(subject) => live_board::tapped(cx, subject).await,
        CallbackData::PuzzleHint(id, plies, has_idea) => {
            puzzle::tapped_hint(cx, id, plies, has_idea).await
        }
        CallbackData::Puzzles(words) => puzzle_menu::tapped(cx, &words).await,
        CallbackData::PuzzleAnswer(id) => puzzle::reveal(cx, id).await,
        CallbackData::Rules(variant, page) => {
            cx.replace(&ViewSpec::Rules {
                variant,
                page,
                reader: cx.player.id,
            })
            .await
        }
        CallbackData::Settings(player, choice) => settings::choose(cx, player, choice).await,
        CallbackData::Stats(player, page) => stats::turn_page(cx, player, page).await,
        CallbackData::Transfer(code, is_wanted) => guests::answered(cx, &code, is_wanted).await,
        CallbackData::Variants(current, purpose) => every_variant(cx, current, purpose).await,
        CallbackData::Top(variant) => cx.replace(&ViewSpec::Top(variant)).await,
        CallbackData::TopOfAll(variant) => cx.replace(&ViewSpec::TopOfAll(variant)).await,
        CallbackData::Listed(variant, is_listed) => {
            top::set_listed(cx, is_listed).await?;
            cx.replace(&ViewSpec::TopOfAll(variant)).await
        }
        CallbackData::Club(key) => club::tapped(cx, key).await,
        CallbackData::Daily(words) => daily::tapped(cx, &words).await,
        CallbackData::Class(code, key) => class::tapped(cx, &code, key).await,
        CallbackData::HomeworkSheet(_, page, words) => {
            homework_sheet::tapped(cx, page, &words).await
        }
        CallbackData::Homework(code, key) => homework::tapped(cx, &code, &key).await,
        CallbackData::Study(subject, with) => {
            let found = showing::tapped(cx, subject).await?;
            study(cx, &found, with).await
        }
        CallbackData::Run(name, arguments) => command(cx, name, &arguments, None).await,
        CallbackData::QuickGame => {
            settings::welcome_newcomer(cx).await?;
            against_bot::quick_game(cx).await
        }
        CallbackData::Menu(menu) => welcome::turn_to(cx, &menu).await,
        CallbackData::App => live_board::open_app(cx).await,
        CallbackData::Lesson(learner, tap) => lesson::tapped(cx, learner, tap).await,
        CallbackData::Learn => learn::open(cx, None).await,
        CallbackData::LearnVariant(variant) => learn::open(cx, Some(variant)).await,
        CallbackData::SetUp(opponent) => setup::open(cx, opponent).await,
        CallbackData::Setup(player, opponent, step, words) => {
            setup::tapped(cx, player, opponent, step, &words).await
        }
        CallbackData::ChangeChallenge(id) => setup::change_challenge(cx, id).await,
        CallbackData::Share(code) => challenge::share(cx, &code).await,
    }
}

/// Whether a second tap would make something twice or undo the first, with no revision to stop it.
fn must_not_repeat(tap: &CallbackData) -> bool {
    match tap {
        CallbackData::Run(..)
        | CallbackData::Begin(..)
        | CallbackData::QuickGame
        | CallbackData::Learn
        | CallbackData::LearnVariant(_)
        | CallbackData::SetUp(_)
        | CallbackData::Setup(_, _, SetupStep::Start | SetupStep::Reopen, _)
        | CallbackData::Block(_)
        | CallbackData::Mute(_)
        | CallbackData::OpenAnalysis(..)
        | CallbackData::AnalysePuzzle(_) => true,
        CallbackData::Analysis(_, _, key) => matches!(
            key,
            AnalysisKey::Play | AnalysisKey::Pdn | AnalysisKey::Share
        ),
        CallbackData::Variants(_, purpose) => purpose.posts(),
        CallbackData::Club(key) => matches!(key, ClubKey::Game(_)),
        CallbackData::Homework(_, key) => {
            !matches!(key, HomeworkKey::Page(_) | HomeworkKey::Edit(_))
        }
        CallbackData::Class(_, key) => {
            matches!(key, ClassKey::Open | ClassKey::Card | ClassKey::Pair)
        }
        CallbackData::Tournament(_, step) => matches!(
            step,
            Step::Pdn
                | Step::Watch(_)
                | Step::Cancel
                | Step::Entrants
                | Step::Remove(_)
                | Step::Table
                | Step::Team(TeamKey::Boards | TeamKey::Lineup(_))
                | Step::Organise(_)
                | Step::Amend(Amendment::NewSeason)
                | Step::Csv
                | Step::Calendar
        ),
        CallbackData::Events(key) => !matches!(key, EventsKey::Latest | EventsKey::After(_)),
        CallbackData::Study(_, with) => !matches!(
            with,
            Use::Step(..)
                | Use::Branch(..)
                | Use::Jump(..)
                | Use::ReviewPage(_)
                | Use::Guess(..)
                | Use::ShowBetter(_)
        ),
        _ => false,
    }
}

async fn every_variant(cx: &mut Context<'_>, current: Variant, purpose: VariantsFor) -> Handled {
    match purpose {
        VariantsFor::Drills(player) => cx.must_be(player)?,
        VariantsFor::Daily => crate::service::clubs::settings::may_manage(&cx.actor)?,
        VariantsFor::Tournament(id) => tournament::may_change(cx, id).await?,
        VariantsFor::Import(subject) => drop(showing::tapped(cx, subject).await?),
        VariantsFor::Rules(_)
        | VariantsFor::Lessons
        | VariantsFor::Top
        | VariantsFor::TopOfAll
        | VariantsFor::Puzzle
        | VariantsFor::PuzzleMenu => {}
    }
    let posts = purpose.posts();
    let page = ViewSpec::Variants(current, purpose);
    if posts {
        cx.post(&page).await
    } else {
        cx.replace(&page).await
    }
}

async fn current_study(cx: &mut Context<'_>, with: Use) -> Handled {
    let current = target::study(cx, &with).await?;
    study(cx, &current, with).await
}

async fn study(cx: &mut Context<'_>, study: &Study, with: Use) -> Handled {
    let subject = study.subject;
    cx.focus_on(subject).await?;
    if !cx.is_private() {
        study.quote(&mut cx.tx, &cx.actor).await?;
    }
    match with {
        Use::Open => viewer::open(cx, study).await,
        Use::Step(ply, by) => {
            viewer::show(cx, subject, 0, ply.saturating_add_signed(by), None).await
        }
        Use::Branch(line, ply, by) => {
            viewer::show(cx, subject, line, ply.saturating_add_signed(by), None).await
        }
        Use::Jump(ply, page) => viewer::show(cx, subject, 0, ply, Some(page)).await,
        Use::Comment(line, ply) => cx.post(&ViewSpec::Comment { subject, line, ply }).await,
        Use::Analyse(line, ply) => analysis::of_study(cx, study, line, ply).await,
        Use::ReviewPdn => review::export(cx, study).await,
        Use::PlayFrom(ply) => against_bot::from_study(cx, study, ply).await,
        Use::ReadAs(variant) => import::read_as(cx, study, variant).await,
        Use::Review => review::ask(cx, study).await,
        Use::ReviewPage(page) => review::turn_page(cx, study, page).await,
        Use::Guess(page, key) => turning_point::tapped(cx, study, page, &key).await,
        Use::ShowBetter(page) => turning_point::reveal(cx, study, page).await,
        Use::Replay => export::replay(cx, study).await,
        Use::Pdn => cx.post(&ViewSpec::Pdn(subject)).await,
    }
}
