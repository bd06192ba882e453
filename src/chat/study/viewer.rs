//! Stepping through a game with its annotations, and the diagram of a single position.

use super::{annotations, showing};
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, Use, VariantsFor};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::board::{self, messages};
use crate::chat::{Art, Button, Language, Span, Text, View, say};
use crate::game::{PlayerId, Subject};
use crate::i18n::names::{colour, move_number};
use crate::i18n::tidy;
use crate::notation::pdn::{NodeId, Tree};
use crate::notation::write_fen;
use crate::rules::Line;
use crate::service::study::studies::{Source, Study};
use crate::store::Result;

/// A step of more plies than any game has.
const TO_THE_END: isize = 99_999;
const LEAP: isize = 10;
const NUMBERS_A_PAGE: usize = 20;
/// One row of buttons. The analysis board has them all.
const MOST_VARIATIONS: usize = 3;
/// A caption holds 1,024 characters on Telegram, and a message 2,000 on Discord.
const COMMENT_IN_A_CAPTION: usize = 400;
const COMMENT_IN_A_MESSAGE: usize = 1800;
const TAGS_IN_A_CAPTION: usize = 300;

/// Opens a game from a list: its live board if the person still plays it, or else its moves.
pub(in crate::chat) async fn open(cx: &mut Context<'_>, study: &Study) -> Handled {
    cx.make_room().await?;
    if let Some(game) = study
        .running()
        .filter(|game| game.side_of(cx.player.id).is_some())
    {
        return messages::post(cx, game).await;
    }
    let ply = if matches!(study.source, Source::Played(_)) {
        study.line().len()
    } else {
        0
    };
    cx.post(&ViewSpec::viewer(study.subject, ply, cx.player.id))
        .await
}

pub(in crate::chat) async fn show(
    cx: &mut Context<'_>,
    subject: Subject,
    line: usize,
    ply: usize,
    jump: Option<u16>,
) -> Handled {
    let reader = cx.player.id;
    cx.replace(&ViewSpec::Viewer {
        subject,
        line,
        ply,
        jump,
        reader,
    })
    .await
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    subject: Subject,
    branch: usize,
    ply: usize,
    jump: Option<u16>,
    reader: PlayerId,
) -> Result<Option<View>> {
    let Some(study) = Study::load(cx.tx, cx.reader, subject).await? else {
        return Ok(None);
    };
    let (language, game) = (cx.language, study.annotated(cx.tx).await?);
    let tree = &game.tree;
    let line = tree.line(annotations::find(tree, branch, usize::MAX));
    let (node, ply) = (annotations::find(tree, branch, ply), ply.min(line.len()));
    let position = line.positions()[ply];
    let mut frame = showing::look(&study, cx.tx, reader).await?.frame(position);
    frame.trails = board::trails(&line, ply, 1);

    let to_move = say!(language, "side-to-move", side = colour(position.turn()));
    let text = showing::heading(&study, cx.tx, language).await?;
    let text = text.lines(other_tags(&game.tags).filter(|_| ply == 0));
    let text = match line.is_empty() {
        true => text
            .then(format!(" · {to_move}"))
            .line(Span::Code(write_fen(&position))),
        false => text
            .line(Span::Bold(
                annotations::move_at(tree, node).unwrap_or(to_move),
            ))
            .then(format!(" · {ply}/{}", line.len())),
    };
    let text = match branch {
        0 => text,
        _ => text.then(format!(" · {}", say!(language, "variation"))),
    };
    let comment = comment(tree, node);
    let is_cut = comment.chars().count() > COMMENT_IN_A_CAPTION;
    let comment = Some(tidy(&comment, COMMENT_IN_A_CAPTION)).filter(|text| !text.is_empty());
    let text = text.lines(comment.map(|comment| format!("💬 {comment}")));
    let view = View::new(text).art(Art::Board(frame));

    let button = |label: String, with| Button::new(label, &CallbackData::Study(subject, with));
    if let Some(page) = jump {
        return Ok(Some(move_numbers(view, &line, ply, page, language, button)));
    }
    let is_playable = branch == 0 && !position.legal_moves().is_empty();
    let uses = [
        is_playable.then(|| button(say!(language, "button-play-from-here"), Use::PlayFrom(ply))),
        Some(board::analyse_button(subject, branch, ply, language)),
        (ply == 0 && study.game().is_none()).then(|| {
            let choose = CallbackData::Variants(line.variant(), VariantsFor::Import(subject));
            Button::new(say!(language, "button-read-as"), &choose)
        }),
        is_cut.then(|| {
            button(
                say!(language, "button-whole-comment"),
                Use::Comment(branch, ply),
            )
        }),
    ];
    if line.is_empty() {
        return Ok(Some(view.row(uses.into_iter().flatten())));
    }
    let step = |label: &str, by| match branch {
        0 => button(label.to_owned(), Use::Step(ply, by)),
        _ => button(label.to_owned(), Use::Branch(branch, ply, by)),
    };
    let page = (ply / 2 / NUMBERS_A_PAGE) as u16;
    let go_to = match branch {
        0 => button(say!(language, "button-go-to"), Use::Jump(ply, page)),
        _ => {
            let shared = line.moves().iter().zip(study.line().moves());
            let fork = shared.take_while(|(one, other)| one == other).count();
            button(say!(language, "button-main-line"), Use::Step(fork, 0))
        }
    };
    let next = annotations::find(tree, branch, ply + 1);
    let variations = variations(tree, node, next)
        .map(|(label, line)| button(format!("↪ {label}"), Use::Branch(line, ply + 1, 0)));
    // Buttons that only some positions have come last, so that the others never change places.
    let view = view
        .row([
            step("⏪", -LEAP),
            step("◀", -1),
            step("▶", 1),
            step("⏩", LEAP),
        ])
        .row([step("⏮", -TO_THE_END), go_to, step("⏭", TO_THE_END)])
        .row(uses.into_iter().flatten())
        .row(board::study_buttons(subject, language))
        .row(variations);
    Ok(Some(view))
}

/// A node's comment. If some of it was written before the move, the move is put in its place.
fn comment(tree: &Tree, node: NodeId) -> String {
    match (tree.comment_parts(node), annotations::move_at(tree, node)) {
        ((before, after), Some(mv)) if !before.is_empty() => format!("{before} {mv} {after}"),
        _ => tree.comment(node).to_owned(),
    }
}

/// The moves that could follow a node in place of `next`, each with the number of its line.
fn variations(tree: &Tree, node: NodeId, next: NodeId) -> impl Iterator<Item = (String, usize)> {
    let others = tree
        .children(node)
        .iter()
        .filter(move |&&child| child != next);
    others.take(MOST_VARIATIONS).filter_map(|&child| {
        Some((
            annotations::move_at(tree, child)?,
            annotations::line_through(tree, child),
        ))
    })
}

/// The tags that the heading leaves out.
fn other_tags(tags: &[(String, String)]) -> Option<String> {
    let is_shown = |(name, value): &&(String, String)| {
        name != "White" && name != "Black" && value.contains(char::is_alphanumeric)
    };
    let tags = tags
        .iter()
        .filter(is_shown)
        .map(|(name, value)| format!("{name}: {value}"));
    let all = tidy(&tags.collect::<Vec<_>>().join(" · "), TAGS_IN_A_CAPTION);
    Some(all).filter(|all| !all.is_empty())
}

/// A button for each move of a page, which leads to the position after its first half.
fn move_numbers(
    view: View,
    line: &Line,
    ply: usize,
    page: u16,
    language: Language,
    button: impl Fn(String, Use) -> Button,
) -> View {
    let firsts: Vec<_> = (0..line.len())
        .filter(|&ply| ply == 0 || !move_number(line, ply).1)
        .collect();
    let pages = firsts.len().div_ceil(NUMBERS_A_PAGE).max(1);
    let page = usize::from(page).min(pages - 1);
    let numbers = firsts
        .iter()
        .skip(page * NUMBERS_A_PAGE)
        .take(NUMBERS_A_PAGE)
        .map(|&first| {
            let label = say!(
                language,
                "button-number",
                number = move_number(line, first).0
            );
            button(label, Use::Step(first, 1))
        });
    let more = Use::Jump(ply, ((page + 1) % pages) as u16);
    let more = (pages > 1).then(|| button(say!(language, "button-more"), more));
    let back = button(say!(language, "button-back"), Use::Step(ply, 0));
    view.row([back].into_iter().chain(more)).rows(5, numbers)
}

pub(in crate::chat) async fn comment_view(
    cx: &mut ViewContext<'_>,
    subject: Subject,
    line: usize,
    ply: usize,
) -> Result<Option<View>> {
    let Some(study) = Study::load(cx.tx, cx.reader, subject).await? else {
        return Ok(None);
    };
    let tree = study.annotated(cx.tx).await?.tree;
    let comment = comment(&tree, annotations::find(&tree, line, ply));
    let text = format!("💬 {}", tidy(&comment, COMMENT_IN_A_MESSAGE));
    Ok(Some(View::new(Text::new(text))))
}
