//! The one thing to practise next.

use super::figures::{Advice, Insights};
use super::summary::{Mistakes, Phase};
use crate::engine::Theme;
use crate::service::training::{drill_book, puzzle_book};

/// A weakness has to show this often.
const OFTEN: u32 = 3;

/// The first that the figures bear out.
pub(super) fn choose(insights: &Insights) -> Option<Advice> {
    let sum = |is_endgame: bool| {
        let phases = insights.phases.iter();
        let phases = phases.filter(|(phase, _)| (*phase == Phase::Endgame) == is_endgame);
        phases.fold(Mistakes::default(), |sum, &(_, more)| sum.plus(more))
    };
    let (late, earlier) = (sum(true), sum(false));
    let is_flagged = insights.lost_on_time >= OFTEN.max(insights.games / 5);
    let is_rushed = (insights.by_clock).is_some_and(|[calm, hurried]| is_twice(hurried, calm));
    if is_flagged || is_rushed {
        Some(Advice::Speed)
    } else if is_twice(late, earlier) && drill_book::kinds(insights.variant).next().is_some() {
        Some(Advice::Endings)
    } else {
        let errs = late.plus(earlier).mistakes >= OFTEN;
        (theme(insights).map(Advice::Theme)).or(errs.then_some(Advice::Combinations))
    }
}

/// Whether mistakes are at least twice as frequent in `one` as in `other`.
fn is_twice(one: Mistakes, other: Mistakes) -> bool {
    one.mistakes >= OFTEN
        && other.moves > 0
        && one.mistakes * other.moves >= 2 * other.mistakes * one.moves
}

/// Every combination is a sacrifice, so a narrower theme is preferred if half of them have it.
fn theme(insights: &Insights) -> Option<Theme> {
    let (&(_, most), offered) = (
        insights.themes.first()?,
        puzzle_book::themes(insights.variant),
    );
    let fit = insights.themes.iter().filter(|&&(theme, count)| {
        count >= OFTEN && 2 * count >= most && offered.iter().any(|&(known, _)| known == theme)
    });
    fit.map(|&(theme, _)| theme)
        .min_by_key(|&theme| theme == Theme::Sacrifice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn the_advice_follows_the_weakness_that_the_figures_show() {
        let of = |mistakes, moves| Mistakes { moves, mistakes };
        let mut insights = Insights {
            variants: Vec::new(),
            variant: Variant::Russian,
            games: 20,
            colours: Vec::new(),
            openings: Vec::new(),
            waiting: 0,
            phases: vec![(Phase::Middlegame, of(2, 100))],
            themes: Vec::new(),
            by_clock: Some([of(5, 100), of(3, 40)]),
            lost_on_time: 3,
            advice: None,
        };
        assert_eq!(choose(&insights), None);
        insights.phases = vec![
            (Phase::Middlegame, of(10, 100)),
            (Phase::Endgame, of(7, 40)),
        ];
        assert_eq!(choose(&insights), Some(Advice::Combinations));
        insights.themes = vec![(Theme::Sacrifice, 8), (Theme::Breakthrough, 3)];
        assert_eq!(choose(&insights), Some(Advice::Theme(Theme::Sacrifice)));
        insights.themes[1].1 = 4;
        assert_eq!(choose(&insights), Some(Advice::Theme(Theme::Breakthrough)));
        insights.phases[1].1 = of(8, 40);
        assert_eq!(choose(&insights), Some(Advice::Endings));
        insights.by_clock = Some([of(5, 100), of(4, 40)]);
        assert_eq!(choose(&insights), Some(Advice::Speed));
    }
}
