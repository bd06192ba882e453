//! Files of many games that were played here.

use std::collections::HashMap;

use crate::blocking::off_thread;
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Art, Language, Text, View, say};
use crate::game::{PlayerId, Zone};
use crate::priority::Priority;
use crate::service::people::players;
use crate::service::study::exports::{Part, Scoresheet};
use crate::store::Result;
use crate::store::messages::NewMessage;

/// Posts a message for each part. Each file is written only when its message is sent.
pub(in crate::chat) async fn post(
    cx: &mut Context<'_>,
    parts: Vec<Part>,
    spec: impl Fn(Part) -> ViewSpec,
) -> Handled {
    let mut specs = parts.into_iter().map(spec);
    if let Some(first) = specs.next() {
        cx.post(&first).await?;
    }
    for spec in specs {
        let message = NewMessage {
            thread: cx.event.place.thread.clone(),
            spec: spec.json(),
            priority: Priority::Background,
            ..NewMessage::default()
        };
        cx.tx.outbox().add(cx.chat.id, message).await?;
    }
    Ok(())
}

/// One part of an export.
pub(in crate::chat) struct File {
    pub title: String,
    /// The file's name, without the part and the extension.
    pub stem: String,
    pub part: Part,
    pub zone: Zone,
    pub games: Vec<Scoresheet>,
    /// Names to use in place of those that the players have now.
    pub names: HashMap<PlayerId, String>,
}

impl File {
    pub(in crate::chat) async fn view(mut self, cx: &mut ViewContext<'_>) -> Result<View> {
        let (language, part) = (cx.language, self.part);
        let mut text = Text::titled(self.title.clone());
        if part.count > 1 {
            let (number, count) = (part.index + 1, part.count);
            text = text.line(say!(language, "file-part", number = number, count = count));
            self.stem += &format!("-{number}-of-{count}");
        }
        if self.games.is_empty() {
            return Ok(View::new(
                text.line(say!(language, "file-no-finished-games")),
            ));
        }
        let text = text.line(say!(language, "library-title", count = self.games.len()));
        let seats: Vec<_> = self
            .games
            .iter()
            .flat_map(|game| game.seats)
            .flatten()
            .collect();
        for seat in seats {
            if let Some(player) = seat.player().filter(|id| !self.names.contains_key(id)) {
                self.names
                    .insert(player, language.player(&players::get(cx.tx, player).await?));
            }
        }
        let name = format!("{}.pdn", self.stem);
        let written = off_thread(move || self.write(language)).await;
        Ok(View::new(text).art(Art::Document {
            name,
            text: written,
        }))
    }

    fn write(self, language: Language) -> String {
        let name = |player| self.names[&player].clone();
        let write = |sheet| language.pdn(sheet, name, &self.zone);
        let games: Vec<_> = self.games.into_iter().map(write).collect();
        games.join("\n")
    }
}
