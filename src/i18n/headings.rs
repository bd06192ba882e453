//! The title and the PDN tags of a game that was played here.

use super::{Language, say, tidy};
use crate::game::{PlayerId, Seat, TimeControl, Zone};
use crate::model::{Analysis, AnalysisSummary};
use crate::notation::pdn::{self, Record};
use crate::rules::Side;
use crate::service::study::analyses::LONGEST_NAME;
use crate::service::study::exports::{PlayedGame, Scoresheet};
use crate::service::study::studies::game_result;

impl Language {
    /// `names` are by [`Side::index`]. The date is in `zone`, unless the game's tournament has its own.
    pub(crate) fn pdn_tags(
        self,
        sheet: &Scoresheet,
        names: &[String; 2],
        zone: &Zone,
    ) -> Vec<(String, String)> {
        let event = sheet.event.as_ref().map(|(event, _)| event);
        let title = event.map_or_else(
            || "Damka".to_owned(),
            |event| {
                let name = event.name.as_ref().map(|name| tidy(name, LONGEST_NAME));
                let title = name.unwrap_or_else(|| self.format(event.format));
                let began = event.zone.at(event.began);
                format!("Damka: {title}, {}", began.strftime("%Y-%m-%d %H:%M"))
            },
        );
        let date = event.map_or(zone, |event| &event.zone).at(sheet.began);
        let clock = sheet.clock.map(|control| match control {
            TimeControl::Live { minutes, increment } => {
                format!("{}+{increment}", u32::from(minutes) * 60)
            }
            TimeControl::Daily { days } => format!("1/{}", u32::from(days) * 86_400),
        });
        let tags = [
            ("Event", Some(title)),
            ("Date", Some(date.strftime("%Y.%m.%d").to_string())),
            (
                "Round",
                sheet.event.as_ref().map(|(_, round)| round.to_string()),
            ),
            ("White", Some(names[Side::White.index()].clone())),
            ("Black", Some(names[Side::Black.index()].clone())),
            ("TimeControl", clock),
            (
                "Termination",
                sheet.is_forfeit.then(|| "forfeit".to_owned()),
            ),
            (
                "CorrectedResult",
                (sheet.corrected).map(|[first, second]| format!("{first}-{second}")),
            ),
        ];
        let present = |(tag, value): (&str, Option<String>)| Some((tag.to_owned(), value?));
        tags.into_iter().filter_map(present).collect()
    }

    /// A game as PDN. `name` gives what each person is to be called.
    pub(crate) fn pdn(
        self,
        sheet: Scoresheet,
        name: impl Fn(PlayerId) -> String,
        zone: &Zone,
    ) -> String {
        let names = sheet.seats.map(|seat| match seat {
            Some(Seat::Player(player)) => name(player),
            Some(Seat::Bot { level }) => say!(self, "bot-on-record", level = level),
            None => say!(self, "bye"),
        });
        pdn::write(&Record {
            tags: self.pdn_tags(&sheet, &names, zone),
            result: sheet.outcome.map(game_result),
            line: sheet.line,
        })
    }

    pub(crate) fn tags_of(self, game: &PlayedGame) -> Vec<(String, String)> {
        self.pdn_tags(&game.sheet, &self.names(&game.players), &Zone::default())
    }

    /// "Anna – Boris", the first mover first.
    pub(crate) fn pairing(self, game: &PlayedGame) -> String {
        let (names, first) = (
            self.names(&game.players),
            game.sheet.line.variant().first_mover(),
        );
        format!("{} – {}", names[first.index()], names[(!first).index()])
    }

    /// An analysis with the title and the tags of the game that it began from. Its owner's name
    /// for it comes before any title.
    pub(crate) fn labelled(self, mut analysis: Analysis, played: Option<PlayedGame>) -> Analysis {
        if let Some(played) = &played {
            (analysis.title, analysis.game.tags) = (self.pairing(played), self.tags_of(played));
        }
        if let Some(name) = &analysis.name {
            analysis.title = tidy(name, LONGEST_NAME);
        }
        analysis
    }

    /// The same title, for a list.
    pub(crate) fn listed_title(self, one: &AnalysisSummary, played: Option<&PlayedGame>) -> String {
        let own = || played.map_or_else(|| one.title.clone(), |game| self.pairing(game));
        one.name.clone().unwrap_or_else(own)
    }
}
