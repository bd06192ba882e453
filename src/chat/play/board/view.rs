//! The picture and buttons of a game's board.

use super::caption;
use crate::chat::input::callback_data::{CallbackData, Press, Use};
use crate::chat::output::keyboard::{self, Keys};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::Panel;
use crate::chat::play::live_board;
use crate::chat::study::showing::Look;
use crate::chat::{Art, Button, ChatKind, Command, Language, View, say};
use crate::game::{Ending, Game, GameId, Proposal, Subject, ordered_moves};
use crate::notation::read_move;
use crate::preferences::Preferences;
use crate::render::{Arrow, Trail};
use crate::rules::{Line, Side};
use crate::service::play::ladder;
use crate::service::play::views::GameView;
use crate::store::Result;

/// The trails of the last `count` moves before a ply.
pub(in crate::chat) fn trails(line: &Line, ply: usize, count: usize) -> Vec<Trail> {
    (ply.saturating_sub(count)..ply)
        .map(|ply| Trail::new(&line.positions()[ply], line.moves()[ply]))
        .collect()
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: GameId,
    panel: Panel,
) -> Result<Option<View>> {
    let Some(shown) = GameView::load(cx.tx, cx.reader, id).await? else {
        return Ok(None);
    };
    let (game, panel) = (&shown.game, panel.at(shown.game.revision));
    let settings = |side| shown.person(side).map(Preferences::of).unwrap_or_default();

    // A board that two people share must not turn round, or change its look, after every move.
    let own_side = cx.chat.owner.and_then(|owner| game.side_of(owner));
    let bottom = own_side
        .or(game.bot().map(|(side, _)| !side))
        .unwrap_or(game.line.start().turn());
    let position = game.position();
    let mut frame = Look {
        bottom,
        theme: settings(bottom).theme,
    }
    .frame(position);
    // A player who faces the bot sees their own move and its reply in one picture.
    let bot_moved = game.bot().is_some_and(|(side, _)| side != game.turn());
    frame.trails = trails(&game.line, game.line.len(), if bot_moved { 2 } else { 1 });

    let is_ours = own_side.is_none_or(|side| side == game.turn());
    let takes_moves = game.may_move(game.turn()).is_ok() && !game.is_bots_turn() && is_ours;
    let mut view = View::new(caption::write(cx, &shown, panel));
    if takes_moves {
        let hint = panel
            .hint
            .and_then(|index| ordered_moves(&position).get(index).copied());
        frame
            .arrows
            .extend(hint.map(|mv| Arrow::advice(&position, mv)));
        let kind = keyboard::available(settings(game.turn()).keyboard(), cx.chat);
        let tap = |key| CallbackData::Board(game.id, game.revision, Press::Key(key));
        let keys = Keys::lay_out(panel.keyboard, kind, &mut frame, cx.language, tap);
        let is_first_board = game.own_plies() < 2;
        view.text = view
            .text
            .lines(keys.prompt.or(is_first_board.then_some(keys.how_to)));
        view.buttons = keys.rows;
        if game.clock_awaits_board() && reaches_the_mover(cx, game).await? {
            view.starts_clock = Some((game.id, game.revision));
        }
    }
    let view = if game.is_over() {
        frame.arrows.extend(right_move(game));
        frame.must_capture = Default::default();
        after_the_game(cx, game, view).await?
    } else {
        if may_go_private(cx, game) && cx.tx.outbox().lags(cx.chat.id).await? {
            view.text = view.text.line(say!(cx.language, "suggest-private"));
        }
        view.row(controls(cx, game, panel, own_side))
            .led_by(live_board::button(id.into(), cx.language))
    };
    Ok(Some(view.art(Art::Board(frame))))
}

/// What a drill's pupil should have played.
fn right_move(game: &Game) -> Option<Arrow> {
    let text = game.state.drill.as_ref()?.right_move.as_ref()?;
    let before = game.line.positions().iter().nth_back(1)?;
    Some(Arrow::advice(before, read_move(before, text).ok()?))
}

/// Whether the side to move looks for their board in this chat: it is their own, or the one where
/// they last played. If neither has a board, any will do but another person's private chat.
async fn reaches_the_mover(cx: &mut ViewContext<'_>, game: &Game) -> Result<bool> {
    let Some(player) = game.seat(game.turn()).player() else {
        return Ok(false);
    };
    let last = game.state.acted_in[game.turn().index()];
    if cx.chat.owner == Some(player) || last == Some(cx.chat.id) {
        return Ok(true);
    } else if cx.chat.owner.is_some() {
        return Ok(false);
    }
    let theirs = [last, cx.tx.chats().private(player).await?];
    let boards = cx.tx.outbox().about(game.id.into()).await?;
    Ok(!boards
        .iter()
        .any(|board| theirs.contains(&Some(board.chat))))
}

fn button(game: &Game, label: String, press: Press) -> Button {
    Button::new(label, &CallbackData::Board(game.id, game.revision, press))
}

fn may_go_private(cx: &ViewContext<'_>, game: &Game) -> bool {
    cx.chat.kind == ChatKind::Group && game.bot().is_none()
}

fn controls(
    cx: &ViewContext<'_>,
    game: &Game,
    panel: Panel,
    own_side: Option<Side>,
) -> Vec<Button> {
    let language = cx.language;
    let resign = button(game, say!(language, "button-resign"), Press::Resign);
    if panel.resigning.is_some() {
        return vec![
            button(
                game,
                say!(language, "button-resign-yes"),
                Press::ResignForSure,
            ),
            button(game, say!(language, "button-play-on"), Press::PlayOn),
        ];
    }
    if let Some(offer) = game
        .state
        .offer
        .filter(|offer| game.bot().is_none() && own_side != Some(offer.by))
    {
        let accept = match offer.of {
            Proposal::TakeBack => button(game, say!(language, "button-allow"), Press::TakeBack),
            Proposal::Draw | Proposal::Rematch => {
                button(game, say!(language, "button-accept-draw"), Press::Draw)
            }
        };
        return vec![
            accept,
            button(game, say!(language, "button-decline"), Press::Decline),
            resign,
        ];
    }
    let hint = game
        .bot()
        .map(|_| button(game, say!(language, "button-hint"), Press::Hint));
    let private = may_go_private(cx, game)
        .then(|| button(game, say!(language, "button-private"), Press::Private));
    let takes_offers = game.state.drill.is_none();
    let undo = (game.own_plies() > 0 && game.state.fixture.is_none() && takes_offers)
        .then(|| button(game, say!(language, "button-undo"), Press::TakeBack));
    hint.into_iter()
        .chain(undo)
        .chain(takes_offers.then(|| button(game, say!(language, "button-draw"), Press::Draw)))
        .chain([resign])
        .chain(private)
        .collect()
}

async fn after_the_game(cx: &mut ViewContext<'_>, game: &Game, view: View) -> Result<View> {
    let language = cx.language;
    if game.state.drill.is_some() {
        let another = button(game, say!(language, "button-another"), Press::Rematch);
        let variant = game.line.variant().name();
        let list = Button::run(say!(language, "button-drills"), Command::Drill, variant);
        let before_the_end = game.line.len().saturating_sub(1);
        let analyse = analyse_button(game.id.into(), 0, before_the_end, language);
        let again = button(
            game,
            say!(language, "button-same-position"),
            Press::RetryDrill,
        );
        let view = view.row((!game.has_met_its_goal()).then_some(again));
        return Ok(view.row([another, list, analyse]));
    }
    let rematch = button(game, say!(language, "button-rematch"), Press::Rematch);
    let block = Button::new(
        say!(language, "button-block"),
        &CallbackData::Block(game.id),
    );
    let another_follows = game.match_goes_on() || game.state.fixture.is_some();
    let offered = [
        (!another_follows).then_some(rematch),
        game.state.between_strangers.then_some(block),
    ];
    let mut first_row: Vec<_> = offered.into_iter().flatten().collect();
    let is_unplayed = matches!(
        game.state.ending,
        Some(Ending::Aborted | Ending::Forfeited(_))
    );
    if cx.chat.kind == ChatKind::Inline || is_unplayed {
        return Ok(view.row(first_row));
    }
    if let Some(level) = ladder::after_game(cx.tx, game).await? {
        let (level, variant) = (level.get(), game.line.variant());
        let face = language.character(level).face;
        let label = say!(language, "button-try-level", face = face, level = level);
        first_row.push(Button::run(
            label,
            Command::Play,
            &format!("{variant} {level}"),
        ));
    }
    Ok(view
        .row(first_row)
        .row(study_buttons(game.id.into(), language))
        .row([analyse_button(game.id.into(), 0, game.line.len(), language)]))
}

pub(in crate::chat) fn study_buttons(subject: Subject, language: Language) -> [Button; 3] {
    [
        (say!(language, "button-review"), Use::Review),
        (say!(language, "button-replay"), Use::Replay),
        (say!(language, "button-pdn"), Use::Pdn),
    ]
    .map(|(label, with)| Button::new(label, &CallbackData::Study(subject, with)))
}

pub(in crate::chat) fn analyse_button(
    subject: Subject,
    line: usize,
    ply: usize,
    language: Language,
) -> Button {
    let tap = CallbackData::Study(subject, Use::Analyse(line, ply));
    Button::new(say!(language, "button-analyse"), &tap)
}
