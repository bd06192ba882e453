//! Which feature makes the view for a spec.

use super::clubs::{
    bars, class_views, club_games, club_menu, daily, homework_results, homework_sheet,
    homework_views, top,
};
use super::events::tournament;
use super::output::view_context::ViewContext;
use super::output::view_spec::ViewSpec;
use super::people::{forget, invited, learn, report, settings, welcome};
use super::play::{board, challenge, game_thread, games, live_board, seek, setup, stats, talk};
use super::study::{analysis, explorer, export, insights, library, review, viewer};
use super::training::{drill, lesson, puzzle_board, puzzle_menu, rulebook};
use super::{Button, Text, View};
use crate::chat::output::variant_menu;
use crate::i18n::Language;
use crate::service::{Reader, Transaction};
use crate::store::Result;
use crate::store::messages::{Chat, OutboxMessage, from_json};

/// Whether a message was replaced before it was ever sent, so that settling it costs no call.
pub(crate) fn sends_nothing(message: &OutboxMessage) -> bool {
    message.sent_as.is_none() && matches!(from_json(&message.spec), Ok(ViewSpec::Stripped))
}

/// What a message should show now. With no view, it keeps what it has and loses its buttons.
pub(crate) async fn compose(
    tx: &mut Transaction,
    chat: &Chat,
    message: &OutboxMessage,
) -> Result<Option<View>> {
    let language = Language::of(&chat.language);
    let reader = Reader::of_chat(chat);
    let cx = &mut ViewContext {
        tx,
        chat,
        reader,
        language,
    };
    match from_json(&message.spec)? {
        ViewSpec::Stripped => Ok(None),
        ViewSpec::Notice(text) => Ok(Some(View::new(Text::new(text)))),
        ViewSpec::Welcome => Ok(Some(welcome::view(language, chat))),
        ViewSpec::WelcomeAfter(reason) => Ok(Some(invited::refusal_view(cx, reason))),
        ViewSpec::Greeting(player) => invited::view(cx, player).await,
        ViewSpec::MoreMenu => Ok(Some(welcome::more(language))),
        ViewSpec::Learn(variant) => learn::view(cx, variant).await.map(Some),
        ViewSpec::Lesson(learner, tap) => lesson::view(cx, learner, &tap).await,
        ViewSpec::Setup(sheet) => Ok(Some(setup::view(&sheet, language, chat))),
        ViewSpec::Variants(current, purpose) => {
            Ok(Some(variant_menu::view(current, &purpose, language)))
        }
        ViewSpec::Help => Ok(Some(welcome::help(language, chat))),
        ViewSpec::Rules {
            variant,
            page,
            reader,
        } => rulebook::view(cx, variant, page, reader).await,
        ViewSpec::Settings { player, open } => settings::view(cx, player, open.as_deref()).await,
        ViewSpec::Forget(player) => Ok(Some(forget::view(cx, player))),
        ViewSpec::Challenge(id) => challenge::view(cx, id).await,
        ViewSpec::Board { game, panel } => board::view(cx, game, panel).await,
        ViewSpec::LiveBoard(subject) => Ok(Some(live_board::view(subject, language))),
        ViewSpec::Following(game) => board::following::view(cx, game).await,
        ViewSpec::Tournament(id) => tournament::view(cx, id).await,
        ViewSpec::CancelTournament(id) => tournament::cancel_view(cx, id).await,
        ViewSpec::TournamentEntrants(id, page) => tournament::entrants_view(cx, id, page).await,
        ViewSpec::RemoveEntrant(id, player) => tournament::removal_view(cx, id, player).await,
        ViewSpec::NoShow(id) => tournament::no_show_view(cx, id).await,
        ViewSpec::FinalPlace(id) => tournament::final_place_view(cx, id).await,
        ViewSpec::Event(spec) => super::events::views::compose(cx, spec).await,
        ViewSpec::TournamentPdn(id, part) => tournament::pdn_view(cx, id, part).await,
        ViewSpec::Seek {
            player,
            variant,
            clock,
            is_casual,
        } => Ok(Some(seek::view(
            language, player, variant, clock, is_casual,
        ))),
        ViewSpec::Report(players) => report::view(cx, &players).await,
        ViewSpec::Names { list, page } => report::list(cx, &list, page).await,
        ViewSpec::Line(line) => talk::view(cx, line).await,
        ViewSpec::Reminder(game) => board::reminder(cx, game).await,
        ViewSpec::Alert(game) | ViewSpec::Offer(game) => board::alert(cx, game).await,
        ViewSpec::OfferClosed(..) if message.sent_as.is_none() => Ok(None),
        ViewSpec::OfferClosed(of, fate) => {
            Ok(Some(board::alerts::closed_offer(of, fate, language)))
        }
        ViewSpec::Closed {
            variant,
            fen,
            bottom,
        } => forget::closed_board(language, variant, &fen, bottom).map(Some),
        ViewSpec::Question { text, choices } => {
            let buttons = choices
                .into_iter()
                .map(|(label, data)| Button { label, data });
            Ok(Some(View::new(Text::new(text)).rows(2, buttons)))
        }
        ViewSpec::Games { player, page } => games::view(cx, player, page).await,
        ViewSpec::Stats { player, page } => stats::view(cx, player, page).await,
        ViewSpec::Insights { player, variant } => insights::view(cx, player, variant).await,
        ViewSpec::Top(variant) => top::view(cx, variant).await,
        ViewSpec::TopOfAll(variant) => top::view_of_all(cx, variant).await,
        ViewSpec::Club(open) => club_menu::view(cx, open.as_deref()).await,
        ViewSpec::Bars(page) => bars::view(cx, page).await,
        ViewSpec::ClubGames(page) => club_games::list_view(cx, page).await,
        ViewSpec::ClubPdn(part) => club_games::pdn_view(cx, part).await,
        ViewSpec::Daily => daily::view(cx).await,
        ViewSpec::GameThread(game) => game_thread::view(cx, game).await,
        ViewSpec::Classes => class_views::list(cx).await,
        ViewSpec::ClassCard(code) => class_views::card(cx, &code).await,
        ViewSpec::Class(code, page) => class_views::page(cx, &code, &page).await,
        ViewSpec::HomeworkSheet {
            words,
            page,
            positions,
        } => homework_sheet::view(cx, &words, page, positions).await,
        ViewSpec::HomeworkCsv(id) => homework_results::file(cx, id).await,
        ViewSpec::HomeworkMissed { homework, rank } => {
            homework_results::missed(cx, homework, rank).await
        }
        ViewSpec::HomeworkEdit {
            homework,
            is_deleting,
        } => homework_results::edit(cx, homework, is_deleting).await,
        ViewSpec::HomeworkMenu(variant) => homework_views::menu(cx, variant).await,
        ViewSpec::Homework(id) => homework_views::card(cx, id).await,
        ViewSpec::HomeworkResults { homework, page } => {
            homework_results::page(cx, homework, page).await
        }
        ViewSpec::HomeworkDone { homework, pupil } => {
            homework_views::done(cx, homework, pupil).await
        }
        ViewSpec::Puzzle {
            puzzle,
            keyboard,
            reader,
        } => puzzle_board::view(cx, puzzle, keyboard, reader).await,
        ViewSpec::Puzzles(page) => puzzle_menu::view(cx, page).await,
        ViewSpec::Reviewing(percent) => Ok(Some(review::progress_view(language, percent))),
        ViewSpec::Pdn(subject) => export::pdn_view(cx, subject, false).await,
        ViewSpec::ReviewPdn(subject) => export::pdn_view(cx, subject, true).await,
        ViewSpec::Analysis { analysis, panel } => analysis::view(cx, analysis, panel).await,
        ViewSpec::AnalysisPdn(id) => analysis::pdn_view(cx, id).await,
        ViewSpec::ShareAnalysis(id) => analysis::share_view(cx, id).await,
        ViewSpec::Analyses { player, page } => analysis::list_view(cx, player, page).await,
        ViewSpec::Drills { player, variant } => drill::view(cx, player, variant).await,
        ViewSpec::Comment { subject, line, ply } => {
            viewer::comment_view(cx, subject, line, ply).await
        }
        ViewSpec::Replay { subject, reader } => export::replay_view(cx, subject, reader).await,
        ViewSpec::Viewer {
            subject,
            line,
            ply,
            jump,
            reader,
        } => viewer::view(cx, subject, line, ply, jump, reader).await,
        ViewSpec::Review {
            subject,
            page,
            reader,
            stage,
        } => review::view(cx, subject, page, reader, stage).await,
        ViewSpec::Found(search) => explorer::view(cx, &search).await,
        ViewSpec::Library {
            upload,
            page,
            search,
        } => library::view(cx, upload, page, search.as_deref()).await,
    }
}
