//! The list of the games in a file.

use crate::chat::card::{Card, Scene};
use crate::chat::names::outcome_mark;
use crate::chat::study::{imported_names, title};
use crate::chat::tap::{Tap, Use};
use crate::chat::text::tidy;
use crate::chat::visit::{Handled, Visit};
use crate::chat::{Button, Text, View, say};
use crate::game::Id;
use crate::store::{Result, Upload};

const A_PAGE: u32 = 8;
/// Pages skipped by one tap, in a long file.
const LEAP: u16 = 10;

pub(in crate::chat) async fn turn_page(
    visit: &mut Visit<'_>,
    upload: Id<Upload>,
    page: u16,
) -> Handled {
    let first = visit.tx.imports_in(upload, 0, 1).await?.pop();
    first
        .filter(|import| import.chat == visit.chat.id)
        .ok_or_else(|| visit.dead_button())?;
    visit.replace(&Card::Library { upload, page }).await
}

pub(in crate::chat) async fn view(
    scene: &mut Scene<'_>,
    upload: Id<Upload>,
    page: u16,
) -> Result<Option<View>> {
    let language = scene.language;
    let count = scene.tx.upload_size(upload).await?;
    let mut text = Text::titled(say!(language, "library-title", count = count)).then("\n");
    let mut buttons = Vec::new();
    for import in scene
        .tx
        .imports_in(upload, u32::from(page) * A_PAGE, A_PAGE)
        .await?
    {
        let details = &import.details;
        if let Some(error) = &details.error {
            text = text.line(format!("{}. ⚠️ {}", details.number, tidy(error, 180)));
            continue;
        }
        // Problems and studies have a heading where games have players.
        let heading = details
            .tag("Event")
            .filter(|_| details.tag("White").is_none())
            .map(|event| tidy(event, 60));
        let heading =
            heading.unwrap_or_else(|| title(&imported_names(&import, language), &import.line));
        let result = details
            .outcome
            .map(|outcome| format!(" · {}", outcome_mark(outcome)))
            .unwrap_or_default();
        text = text.line(format!("{}. {heading}{result}", details.number));
        let label = say!(language, "button-number", number = details.number);
        buttons.push(Button::new(label, &Tap::Study(import.id.into(), Use::Open)));
    }
    let exists = |page: &u16| i64::from(*page) * i64::from(A_PAGE) < count;
    let leaps = [
        ("⏪", page.checked_sub(LEAP)),
        ("⏩", page.checked_add(LEAP)),
    ];
    let leaps = leaps.map(|(label, page)| {
        page.filter(exists)
            .map(|page| Button::new(label, &Tap::Library(upload, page)))
    });
    let view =
        View::new(text)
            .rows(4, buttons)
            .pager(page, exists(&page.saturating_add(1)), |page| {
                Tap::Library(upload, page)
            });
    Ok(Some(view.row(leaps.into_iter().flatten())))
}
