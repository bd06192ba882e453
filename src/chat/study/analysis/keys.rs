//! The buttons under an analysis board.

use super::opening;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::{AnalysisKey, CallbackData};
use crate::chat::output::keyboard::{Entry, MoveKeyboard};
use crate::chat::output::view_spec::{AnalysisButtons, AnalysisPanel, ViewSpec};
use crate::chat::people::settings;
use crate::chat::play::against_bot;
use crate::chat::say;
use crate::chat::study::explorer;
use crate::game::AnalysisId;
use crate::i18n::explain;
use crate::model::Analysis;
use crate::notation::pdn::{Mark, NodeId};
use crate::service::study::analyses::{self, Edit};
use crate::service::subjects::{self, Board};
use crate::store::messages::from_json;

/// What a button comes to.
enum Effect {
    Edit(Edit),
    Show(AnalysisButtons),
    Remove,
    Nothing,
}

/// Whoever does not own the analysis gets a copy, in which their move or step is made.
pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    id: AnalysisId,
    revision: u32,
    key: &AnalysisKey,
) -> Handled {
    let Some(Board::Analysis(analysis)) = subjects::lock(&mut cx.tx, cx.reader, id.into()).await?
    else {
        return Err(cx.dead_button());
    };
    let message = cx.tx.outbox().about_in(id.into(), cx.chat.id).await?;
    let (mut analysis, message) = (*analysis, message.ok_or_else(|| cx.dead_button())?);
    // A step counts from wherever the board is, so that quick taps all count.
    let is_step = matches!(
        key,
        AnalysisKey::Start | AnalysisKey::Back | AnalysisKey::Forward | AnalysisKey::End
    );
    if !is_step {
        analyses::must_be_at(&analysis, revision)?;
    }
    match key {
        AnalysisKey::Play => return against_bot::from_position(cx, analysis.position()).await,
        AnalysisKey::Pdn => return cx.post(&ViewSpec::AnalysisPdn(id)).await,
        AnalysisKey::Share => return cx.post(&ViewSpec::ShareAnalysis(id)).await,
        &AnalysisKey::Games(source) => {
            cx.once(&CallbackData::Analysis(id, revision, key.clone()))
                .await?;
            return explorer::post(cx, &analysis.line(), Some(source)).await;
        }
        _ => {}
    }
    let shown = match from_json(&message.spec)? {
        ViewSpec::Analysis { panel, .. } => panel.at(revision),
        _ => AnalysisButtons::default(),
    };
    if analysis.owner != cx.player.id {
        cx.once(&CallbackData::Analysis(id, revision, key.clone()))
            .await?;
        let mut copy = analyses::open(&mut cx.tx, &cx.actor, id).await?;
        return match effect(cx, &copy, shown, key).await? {
            Effect::Edit(edit) => opening::edit_and_post(cx, &mut copy, edit).await,
            Effect::Show(explorer @ AnalysisButtons::Explorer(_)) => {
                opening::post_with(cx, &copy, explorer).await
            }
            _ => opening::post(cx, &copy).await,
        };
    }
    cx.focus_on(id.into()).await?;
    match effect(cx, &analysis, shown, key).await? {
        Effect::Edit(edit) => analyses::edit(&mut cx.tx, &cx.actor, &mut analysis, edit).await?,
        Effect::Show(buttons) => {
            let panel = AnalysisPanel { revision, buttons };
            let spec = ViewSpec::Analysis {
                analysis: id,
                panel,
            };
            cx.tx
                .outbox()
                .rewrite(message.id, message.subject, &spec.json())
                .await?;
        }
        Effect::Remove => {
            analyses::remove(&mut cx.tx, &cx.actor, analysis).await?;
            cx.tell(say!(cx.language, "analysis-deleted")).await?;
        }
        Effect::Nothing => {}
    }
    Ok(())
}

async fn effect(
    cx: &mut Context<'_>,
    analysis: &Analysis,
    shown: AnalysisButtons,
    key: &AnalysisKey,
) -> Handled<Effect> {
    let (tree, node) = (&analysis.game.tree, analysis.cursor);
    let go = |to: Option<NodeId>| match to.filter(|&to| to != node) {
        Some(to) => Effect::Edit(Edit::Go(to)),
        None => Effect::Nothing,
    };
    Ok(match *key {
        AnalysisKey::Key(ref key) => {
            let position = analysis.position();
            let keyboard = match shown {
                AnalysisButtons::Moves(keyboard) => keyboard,
                _ => MoveKeyboard::default(),
            };
            let refuse = |error| Stop::Refused(explain::bad_move(&error, &position, cx.language));
            match keyboard.press(&position, key).map_err(refuse)? {
                Entry::Move(mv) => Effect::Edit(Edit::Play(mv)),
                Entry::Keyboard(keyboard) => Effect::Show(AnalysisButtons::Moves(keyboard)),
                Entry::Switch(kind) => {
                    settings::switch_keyboard(cx, kind).await?;
                    Effect::Show(shown)
                }
            }
        }
        AnalysisKey::Start => go(Some(NodeId::ROOT)),
        AnalysisKey::Back => go(tree.parent(node)),
        AnalysisKey::Forward => go(tree.children(node).first().copied()),
        AnalysisKey::End => go(Some(tree.end(node))),
        AnalysisKey::Menu => Effect::Show(AnalysisButtons::Menu),
        AnalysisKey::CloseMenu => Effect::Show(AnalysisButtons::default()),
        AnalysisKey::Explore => Effect::Show(AnalysisButtons::Explorer(None)),
        AnalysisKey::ExploreIn(source) => Effect::Show(AnalysisButtons::Explorer(Some(source))),
        AnalysisKey::Promote => Effect::Edit(Edit::Promote),
        AnalysisKey::Delete => Effect::Show(AnalysisButtons::Deleting),
        AnalysisKey::DeleteForSure if node == NodeId::ROOT => Effect::Remove,
        AnalysisKey::DeleteForSure => Effect::Edit(Edit::Delete),
        AnalysisKey::Comment => {
            cx.tell(say!(cx.language, "comment-how")).await?;
            Effect::Nothing
        }
        AnalysisKey::Mark(index) => {
            let mark = Mark::ALL.get(index).copied();
            Effect::Edit(Edit::Mark(
                mark.filter(|&mark| tree.mark(node) != Some(mark)),
            ))
        }
        AnalysisKey::Flip => Effect::Edit(Edit::Flip),
        AnalysisKey::Play | AnalysisKey::Pdn | AnalysisKey::Share | AnalysisKey::Games(_) => {
            Effect::Nothing
        }
    })
}
