//! The cells of a tournament's crosstable.

use crate::i18n::{Language, say};
use crate::service::events::tournaments::TABLE_ROWS;
use crate::tournament::{Format, Pairing, Past, Score, Standing, Tournament};

/// A star marks points that were not played for.
fn points(score: Score, seat: usize) -> String {
    format!(
        "{}{}",
        score.points[seat],
        if score.played { "" } else { "*" }
    )
}

/// The heading and the rows. `names` are by entrant. An exclamation mark follows corrected points.
pub(super) fn cells(
    tournament: &Tournament,
    table: &[Standing],
    past: &Past,
    names: &[String],
    language: Language,
) -> Vec<Vec<String>> {
    let (format, histories) = (tournament.plan.format, past.by_entrant(table.len()));
    let shown = &table[..table.len().min(TABLE_ROWS)];
    let row_of = |entrant: usize| {
        table
            .iter()
            .take_while(|row| row.entrant != entrant)
            .count()
            + 1
    };
    let result = |pairing: &Pairing, entrant: usize| {
        let result = pairing.score.zip(pairing.seat_of(entrant));
        let mark = tournament.state.correction_of(pairing).map_or("", |_| "!");
        result.map_or_else(
            || "…".to_owned(),
            |(score, seat)| points(score, seat) + mark,
        )
    };
    let against = |entrant: usize, other: usize| {
        let mut history = histories[entrant].iter();
        match history.find(|pairing| pairing.opponent_of(entrant) == Some(other)) {
            _ if other == entrant => "×".to_owned(),
            Some(pairing) => result(pairing, entrant),
            None => String::new(),
        }
    };
    let in_round = |entrant: usize, round: u32| {
        let Some(pairing) = histories[entrant].iter().find(|one| one.round == round) else {
            return String::new();
        };
        match pairing.opponent_of(entrant) {
            Some(opponent) => format!("{}/{}", result(pairing, entrant), row_of(opponent)),
            None => result(pairing, entrant),
        }
    };
    let games = |entrant: usize| -> Vec<String> {
        match format {
            Format::RoundRobin => table
                .iter()
                .map(|row| against(entrant, row.entrant))
                .collect(),
            Format::Swiss | Format::Team => (1..=tournament.state.round)
                .map(|round| in_round(entrant, round))
                .collect(),
            Format::Arena => {
                let recent = tournament.entrants[entrant].form.recent.iter();
                let running = tournament
                    .running()
                    .filter(|one| one.seat_of(entrant).is_some());
                let running = running.map(|pairing| result(pairing, entrant));
                recent
                    .map(|&score| points(score, 0))
                    .chain(running)
                    .collect()
            }
        }
    };
    let games: Vec<_> = shown.iter().map(|row| games(row.entrant)).collect();
    let columns = games.iter().map(Vec::len).max().unwrap_or(0);

    let mut heading = vec![
        "#".to_owned(),
        String::new(),
        say!(language, "points-short"),
    ];
    heading.extend((1..=columns).map(|number| match format {
        Format::Arena => String::new(),
        Format::RoundRobin | Format::Swiss | Format::Team => number.to_string(),
    }));
    let tie_breaks = format
        .tie_breaks()
        .iter()
        .map(|&tie_break| <&str>::from(tie_break));
    heading.extend(tie_breaks.map(|name| say!(language, "tie-break-short", name = name)));

    let mut rows = vec![heading];
    for (row, mut games) in shown.iter().zip(games) {
        games.resize(columns, String::new());
        let mut cells = vec![
            rows.len().to_string(),
            names[row.entrant].clone(),
            row.points.to_string(),
        ];
        cells.extend(
            games
                .into_iter()
                .chain(row.tie_breaks.iter().map(u64::to_string)),
        );
        rows.push(cells);
    }
    rows
}
