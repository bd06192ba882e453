//! Plays a scoresheet's main line, and makes a record of it once its variant is known.

use super::{
    Cause, GameResult, Record, game_type,
    inference::{Candidates, Refusal, infer},
    italian_tags, orientation,
    record::is_derived_tag,
    replay::replay,
    result::Points,
    result_words::StatedResult,
    scoresheet::Scoresheet,
};
use crate::{notation::fen::Setup, rules::Variant};

/// A game whose variant may still depend on the rest of its file.
pub(super) struct Reading {
    tags: Vec<(String, String)>,
    pub(super) candidates: Candidates,
    points: Option<Points>,
    stated_result: Option<StatedResult>,
    /// Whether neither a tag nor the caller has named its variant.
    pub(super) is_inferred: bool,
}

/// Takes the tags out of the scoresheet.
pub(super) fn read(sheet: &mut Scoresheet, fallback: Option<Variant>) -> Result<Reading, Refusal> {
    let named = game_type::read(sheet)?.or(fallback);
    if let Some(fault) = sheet.fault.take() {
        return Err(fault.into());
    }
    let mut candidates = match (sheet.set_up.or(sheet.tag("FEN")), sheet.fen_comment) {
        // The comment may show some later position of a game that begins as usual.
        (None, Some(fen)) if !sheet.moves.entries.is_empty() => play(sheet, named, Some(fen))
            .or_else(|refusal| play(sheet, named, None).map_err(|_| refusal)),
        (fen, comment) => play(sheet, named, fen.or(comment)),
    }?;
    italian_tags::translate(&mut sheet.tags);
    let mut swaps_colours = false;
    if let [line] = &mut candidates.lines[..]
        && orientation::is_upside_down(line, sheet)
    {
        *line = orientation::turn_round(line);
        swaps_colours = orientation::calls_first_mover_white(&sheet.tags);
    }
    let points = [sheet.tag("Result"), sheet.ending]
        .into_iter()
        .flatten()
        .filter_map(Points::read)
        .find(|&points| points != Points::ToNobody);
    let mut reading = Reading {
        points,
        stated_result: (sheet.tag("Result").and_then(StatedResult::of_tag)).or(sheet.stated_result),
        is_inferred: named.is_none(),
        candidates,
        tags: std::mem::take(&mut sheet.tags),
    };
    reading.tags.retain(|(name, _)| !is_derived_tag(name));
    if swaps_colours {
        orientation::swap_colours(&mut reading.tags);
        if let Some(StatedResult::Win(side)) = &mut reading.stated_result {
            *side = !*side;
        }
    }
    Ok(reading)
}

fn play(
    sheet: &Scoresheet,
    named: Option<Variant>,
    fen: Option<&str>,
) -> Result<Candidates, Refusal> {
    let setup = (fen.map(Setup::read).transpose()).map_err(Cause::Fen)?;
    let mut candidates = match named {
        None => infer(sheet, setup.as_ref())?,
        Some(variant) => {
            let line = replay(variant, setup.as_ref(), &sheet.moves.entries);
            Candidates {
                lines: vec![line.map_err(|stop| stop.cause)?],
                doubt: None,
            }
        }
    };
    if let Some(setup) = setup {
        let number = first_number(sheet).unwrap_or(setup.move_number);
        let lines = candidates.lines.into_iter();
        candidates.lines = lines.map(|line| line.numbered_from(number)).collect();
    }
    Ok(candidates)
}

/// The number that the moves give to the first of them, if it is above 1.
fn first_number(sheet: &Scoresheet) -> Option<u16> {
    let number = |index: usize| sheet.moves.entries.get(index)?.number;
    let first = number(0).or_else(|| Some(number(1)? - 1))?;
    u16::try_from(first).ok().filter(|&first| first > 1)
}

impl Reading {
    pub(super) fn inferred(self) -> Self {
        Self {
            is_inferred: true,
            ..self
        }
    }

    /// The game as the candidate at this index has it.
    pub(super) fn into_record(mut self, candidate: usize) -> Record {
        let line = self.candidates.lines.swap_remove(candidate);
        let result = match (self.points, self.stated_result) {
            (Some(points), _) => points.result(line.variant()),
            (None, Some(StatedResult::Win(side))) => Some(GameResult::Win(side)),
            (None, Some(StatedResult::MoverLoses)) => {
                Some(GameResult::Win(!line.position().turn()))
            }
            (None, Some(StatedResult::Draw)) => Some(GameResult::Draw),
            (None, Some(StatedResult::Unclear) | None) => None,
        };
        if let Some(written) = game_type::variant_tag(line.variant()) {
            self.tags
                .retain(|(name, value)| name != "Variant" || *value != written);
        }
        orientation::name_players(&mut self.tags, line.variant());
        Record {
            tags: self.tags,
            line,
            result,
        }
    }
}
