//! An analysis as a board, as a file, as an invitation to copy it, and in its owner's list.

use super::{caption, explored};
use crate::chat::input::callback_data::{AnalysisKey, CallbackData};
use crate::chat::input::keywords::Keyword;
use crate::chat::output::keyboard::{self, Keys};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::{AnalysisButtons, AnalysisPanel};
use crate::chat::play::{board, live_board};
use crate::chat::study::export;
use crate::chat::study::showing::Look;
use crate::chat::{Art, Button, Command, Language, Span, Text, View, say};
use crate::game::{AnalysisId, PlayerId};
use crate::i18n::tidy;
use crate::model::Analysis;
use crate::notation::pdn::{Mark, NodeId};
use crate::preferences::Preferences;
use crate::render::Arrow;
use crate::service::people::players;
use crate::service::study::analyses;
use crate::store::Result;

const A_PAGE: u32 = 8;
const LONGEST_TITLE: usize = 60;

fn button(analysis: &Analysis, label: impl Into<String>, key: AnalysisKey) -> Button {
    Button::new(
        label,
        &CallbackData::Analysis(analysis.id, analysis.state.revision, key),
    )
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: AnalysisId,
    panel: AnalysisPanel,
) -> Result<Option<View>> {
    let Some(analysis) = analyses::read(cx.tx, cx.reader, id).await? else {
        return Ok(None);
    };
    let (language, line, revision) = (cx.language, analysis.line(), analysis.state.revision);
    let owner = players::get(cx.tx, analysis.owner).await?;
    let (settings, position) = (Preferences::of(&owner), line.position());
    let look = Look {
        bottom: analysis.state.bottom,
        theme: settings.theme,
    };
    let (opinion, best) = match panel.at(revision) {
        // A caption has no room for both.
        AnalysisButtons::Explorer(_) => Default::default(),
        _ => caption::opinion(cx, &analysis, &line).await?,
    };
    let mut frame = look.frame(position);
    frame.trails = board::trails(&line, line.len(), 1);
    let arrow = |(place, &mv)| match place {
        0 => Arrow::advice(&position, mv),
        _ => Arrow::alternative(&position, mv),
    };
    frame.arrows = best.iter().enumerate().map(arrow).collect();

    let whose = match cx.chat.owner {
        Some(_) => language.game(line.variant()),
        None => format!(
            "{} · {}",
            language.variant(line.variant()),
            language.player(&owner)
        ),
    };
    let text = Text::titled(say!(language, "analysis-title")).then(format!(" · {whose}"));
    let mut view = View::new(caption::place(text, &analysis, language).lines(opinion));
    let view = match panel.at(revision) {
        AnalysisButtons::Menu => menu(view, &analysis, language),
        AnalysisButtons::Explorer(source) => {
            let view = view.row(steps(&analysis, language));
            explored::add_to(cx, view, &analysis, source).await?
        }
        AnalysisButtons::Deleting => {
            let what = if analysis.cursor == NodeId::ROOT {
                "all"
            } else {
                "line"
            };
            view.text = view
                .text
                .line(Span::Bold(say!(language, "really-delete", what = what)));
            view.row([
                button(
                    &analysis,
                    say!(language, "button-cancel"),
                    AnalysisKey::CloseMenu,
                ),
                button(
                    &analysis,
                    say!(language, "button-delete-yes"),
                    AnalysisKey::DeleteForSure,
                ),
            ])
        }
        AnalysisButtons::Moves(state) => {
            view = view.row(steps(&analysis, language));
            if !position.legal_moves().is_empty() {
                let kind = keyboard::available(settings.keyboard(), cx.chat);
                let tap = |key| CallbackData::Analysis(id, revision, AnalysisKey::Key(key));
                let keys = Keys::lay_out(state, kind, &mut frame, language, tap);
                view.text = view.text.lines(keys.prompt);
                view.buttons.extend(keys.rows);
            }
            view.row([live_board::button(id.into(), language)])
        }
    };
    Ok(Some(view.art(Art::Board(frame))))
}

/// They stand first, so that they stay under the finger as the moves change.
fn steps(analysis: &Analysis, language: Language) -> [Button; 5] {
    [
        button(analysis, "⏮", AnalysisKey::Start),
        button(analysis, "◀", AnalysisKey::Back),
        button(analysis, "▶", AnalysisKey::Forward),
        button(analysis, "⏭", AnalysisKey::End),
        button(analysis, say!(language, "button-menu"), AnalysisKey::Menu),
    ]
}

fn menu(view: View, analysis: &Analysis, language: Language) -> View {
    let button = |label, key| button(analysis, label, key);
    let has_a_move = analysis.cursor != NodeId::ROOT;
    let promote = (!analysis.game.tree.is_main(analysis.cursor))
        .then(|| button(say!(language, "button-promote"), AnalysisKey::Promote));
    let marks = Mark::ALL.iter().enumerate().filter(|_| has_a_move);
    let marks = marks.map(|(index, mark)| button(mark.to_string(), AnalysisKey::Mark(index)));
    let list = Button::run(
        say!(language, "button-analyses"),
        Command::Analyse,
        Keyword::List.name(),
    );
    view.row([
        button(say!(language, "button-explorer"), AnalysisKey::Explore),
        button(say!(language, "button-comment"), AnalysisKey::Comment),
        button(say!(language, "button-flip"), AnalysisKey::Flip),
        button(say!(language, "button-back"), AnalysisKey::CloseMenu),
    ])
    .rows(3, marks)
    .row(promote.into_iter().chain([
        button(say!(language, "button-play-from-here"), AnalysisKey::Play),
        button(say!(language, "button-delete"), AnalysisKey::Delete),
    ]))
    .row([
        button(say!(language, "button-pdn"), AnalysisKey::Pdn),
        button(say!(language, "button-share"), AnalysisKey::Share),
        list,
    ])
}

async fn labelled(cx: &mut ViewContext<'_>, id: AnalysisId) -> Result<Option<Analysis>> {
    let Some(analysis) = analyses::read(cx.tx, cx.reader, id).await? else {
        return Ok(None);
    };
    let played = analyses::played_game(cx.tx, &analysis).await?;
    Ok(Some(cx.language.labelled(analysis, played)))
}

fn heading(analysis: &Analysis, language: Language) -> Text {
    Text::titled(say!(language, "analysis-title"))
        .then(format!(
            " · {}",
            language.game(analysis.position().variant())
        ))
        .lines(Some(tidy(&analysis.title, LONGEST_TITLE)).filter(|title| !title.is_empty()))
}

pub(in crate::chat) async fn pdn_view(
    cx: &mut ViewContext<'_>,
    id: AnalysisId,
) -> Result<Option<View>> {
    let analysis = labelled(cx, id).await?;
    Ok(analysis.map(|analysis| {
        View::new(heading(&analysis, cx.language)).art(export::document(id.into(), &analysis.game))
    }))
}

pub(in crate::chat) async fn share_view(
    cx: &mut ViewContext<'_>,
    id: AnalysisId,
) -> Result<Option<View>> {
    let analysis = labelled(cx, id).await?;
    Ok(analysis.map(|analysis| {
        let text = heading(&analysis, cx.language)
            .paragraph(say!(cx.language, "analysis-share"))
            .line(Span::Code(format!(
                "/{} {}",
                Command::Analyse,
                analysis.code
            )));
        View::new(text)
    }))
}

pub(in crate::chat) async fn list_view(
    cx: &mut ViewContext<'_>,
    player: PlayerId,
    page: u16,
) -> Result<Option<View>> {
    let (language, skip) = (cx.language, u32::from(page) * A_PAGE);
    let listed = analyses::list(cx.tx, player, skip, A_PAGE + 1).await?;
    let name = language.player(&players::get(cx.tx, player).await?);
    let mut text = Text::titled(say!(language, "analyses-title", name = name));
    if listed.is_empty() {
        let begin = Button::run(say!(language, "button-analyse"), Command::Analyse, "");
        return Ok(Some(
            View::new(text.paragraph(say!(language, "no-analyses"))).row([begin]),
        ));
    }
    let mut buttons = Vec::new();
    for ((one, played), number) in listed.iter().take(A_PAGE as usize).zip(skip + 1..) {
        let title = language.listed_title(one, played.as_ref());
        let date = one.id.made_at().strftime("%d.%m.%Y");
        text = text
            .paragraph(format!(
                "{number}. {} · {date}",
                language.variant(one.variant)
            ))
            .lines(Some(tidy(&title, LONGEST_TITLE)).filter(|title| !title.is_empty()));
        let label = say!(language, "button-number", number = number);
        buttons.push(Button::new(
            label,
            &CallbackData::OpenAnalysis(player, one.id),
        ));
    }
    let (has_more, to) = (listed.len() > A_PAGE as usize, |page| {
        CallbackData::Analyses(player, page)
    });
    Ok(Some(
        View::new(text).rows(4, buttons).pager(page, has_more, to),
    ))
}
