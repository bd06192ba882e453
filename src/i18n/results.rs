//! How a game ended, in a sentence.

use super::names::colour;
use super::{Language, say};
use crate::game::{ABANDONED_AFTER_DAYS, Ending, Game, Outcome, Unrated};
use crate::rules::{DrawRule, Side, Verdict, WinBy};

impl Language {
    /// How a game has ended, if it has, and what that means for a drill.
    pub(crate) fn game_result(self, game: &Game, names: &[String; 2]) -> Option<String> {
        let result = self.result(game.state.ending?, names);
        let Some(drill) = &game.state.drill else {
            return Some(result);
        };
        let is_win_gone = game.state.ending == Some(Ending::Slipped(Outcome::Draw));
        let result = match (game.line.verdict(), drill.draw_rule) {
            (Some(Verdict::Draw(rule)), _) if is_win_gone => {
                say!(self, "drill-drawn-by-rule", result = self.drawn(rule))
            }
            (_, Some(rule)) if is_win_gone => {
                say!(self, "drill-too-slow", result = self.drawn(rule))
            }
            _ => result,
        };
        Some(match &drill.right_move {
            Some(right) => format!("{result} {}", say!(self, "drill-right-move", text = right)),
            None if game.has_met_its_goal() && !drill.had_hint => {
                format!("{result} {}", say!(self, "drill-passed"))
            }
            None => result,
        })
    }

    /// `names` are by [`Side::index`].
    pub(crate) fn result(self, ending: Ending, names: &[String; 2]) -> String {
        let win = |loser: Side, by: &str| {
            let (name, days) = (&names[(!loser).index()], ABANDONED_AFTER_DAYS);
            say!(
                self,
                "won",
                name = name,
                by = by,
                loser = self.side(loser),
                side = colour(loser),
                days = days
            )
        };

        match ending {
            Ending::OnTheBoard(Verdict::Win {
                winner,
                by: WinBy::NoPieces,
            }) => win(!winner, "pieces"),
            Ending::OnTheBoard(Verdict::Win {
                winner,
                by: WinBy::NoMoves,
            }) => win(!winner, "moves"),
            Ending::OnTheBoard(Verdict::Win {
                winner,
                by: by @ (WinBy::AllGiven | WinBy::Blocked),
            }) => say!(
                self,
                "won-giveaway",
                name = &names[winner.index()],
                side = colour(winner),
                by = if by == WinBy::AllGiven {
                    "pieces"
                } else {
                    "moves"
                }
            ),
            Ending::Resigned(loser) => win(loser, "resignation"),
            Ending::OutOfTime(loser) => win(loser, "time"),
            Ending::Abandoned(loser) => win(loser, "absence"),
            Ending::Forfeited(loser) => {
                let name = &names[(!loser).index()];
                say!(self, "forfeited", name = name, loser = self.side(loser))
            }
            Ending::OnTheBoard(Verdict::Draw(rule)) => self.drawn(rule),
            Ending::DrawAgreed => say!(self, "drawn", rule = "agreed", moves = 0),
            Ending::Slipped(Outcome::Draw) => say!(self, "drill-win-gone"),
            Ending::Slipped(Outcome::Win(_)) => say!(self, "drill-now-lost"),
            Ending::Held => say!(self, "drill-held"),
            Ending::Aborted => say!(self, "aborted"),
        }
    }

    /// Where a match, or a run of rematches, stands.
    pub(crate) fn series_score(self, game: &Game, names: &[String; 2]) -> Option<String> {
        let series = game.state.series?;
        let stage = match series.length {
            None => say!(self, "series-score"),
            Some(_) if !game.match_goes_on() => say!(self, "match-over"),
            Some(games) => say!(
                self,
                "match-game",
                number = series.played + 1,
                games = games
            ),
        };
        let (now, first) = (
            series.after(game.outcome()),
            game.line.variant().first_mover(),
        );
        let [a, b] = [first.index(), (!first).index()];
        Some(match now.played {
            0 => stage,
            _ => format!(
                "{stage}: {} {}–{} {}",
                names[a], now.points[a], now.points[b], names[b]
            ),
        })
    }

    /// Why a game does not count for ratings.
    pub(crate) fn unrated(self, why: Unrated) -> String {
        let why = match why {
            Unrated::Casual => "casual",
            Unrated::Guest => "guest",
            Unrated::SetPosition => "position",
            Unrated::Hint => "hint",
            Unrated::TakeBack => "undo",
            Unrated::ShutOut => "shut-out",
            Unrated::Unplayed => "unplayed",
        };
        say!(self, "unrated", why = why)
    }

    pub(super) fn drawn(self, rule: DrawRule) -> String {
        let (rule, moves) = match rule {
            DrawRule::Repetition => ("repetition", 0),
            DrawRule::NoProgress { moves } => ("progress", moves),
            DrawRule::LoneKing { moves } => ("lone", moves),
            DrawRule::ThreeKings { moves } => ("three", moves),
            DrawRule::SameBalance { moves } => ("balance", moves),
            DrawRule::LongDiagonal { moves } => ("diagonal", moves),
        };
        say!(self, "drawn", rule = rule, moves = moves)
    }
}
