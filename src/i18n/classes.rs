//! Classes, as the chat and the app both word them.

use jiff::ToSpan;

use super::names::with_score;
use super::{Language, say};
use crate::game::{Game, PlayerId};
use crate::model::Pupil;
use crate::rules::Side;
use crate::service::clubs::class_games::Boards;
use crate::service::clubs::class_refusal::ClassRefusal;
use crate::service::clubs::classes::ClassView;
use crate::service::clubs::roster::{Count, Roster, Work};

pub(super) fn refusal(refusal: ClassRefusal, language: Language) -> String {
    match refusal {
        ClassRefusal::Gone => say!(language, "class-gone"),
        ClassRefusal::OnlyCoach => say!(language, "class-only-coach"),
        ClassRefusal::NotAPupil => say!(language, "class-not-a-pupil"),
        ClassRefusal::JoinsOwn => say!(language, "class-joins-own"),
        ClassRefusal::Closed => say!(language, "class-closed"),
        ClassRefusal::Full { most } => say!(language, "class-full", most = most),
        ClassRefusal::TooManyClasses { most } => say!(language, "class-too-many", most = most),
        ClassRefusal::BadName { most } => say!(language, "class-bad-name", most = most),
        ClassRefusal::SlowClock => say!(language, "class-slow-clock"),
        ClassRefusal::NobodyToPair => say!(language, "class-nobody-to-pair"),
        ClassRefusal::BadDeadline { most_days } => {
            say!(language, "homework-bad-deadline", days = most_days)
        }
        ClassRefusal::NoSuchPart { last } => say!(language, "homework-no-such-part", last = last),
        ClassRefusal::PartTooLarge { most } => {
            say!(language, "homework-part-too-large", most = most)
        }
        ClassRefusal::NothingUsable => say!(language, "homework-nothing-usable"),
        ClassRefusal::NoPositionLeft => say!(language, "homework-no-position-left"),
        ClassRefusal::FewPuzzles { count } => say!(language, "homework-few-puzzles", count = count),
    }
}

impl Language {
    /// The coach is told who has come, and anybody else who teaches it.
    pub(crate) fn class_summary(self, view: &ClassView) -> String {
        let (pupils, present) = (view.headcount.pupils, view.headcount.present);
        match view.is_coach {
            true => say!(self, "class-headcount", pupils = pupils, present = present),
            false => say!(self, "class-coach", coach = self.player(&view.coach)),
        }
    }

    pub(crate) fn week(self, roster: &Roster) -> String {
        let sunday = roster.monday.saturating_add(6.days());
        say!(
            self,
            "class-week",
            monday = self.short_day(roster.monday),
            sunday = self.short_day(sunday)
        )
    }

    /// Namesakes are numbered.
    pub(crate) fn pupils<'a>(self, pupils: impl IntoIterator<Item = &'a Pupil>) -> Vec<String> {
        let players: Vec<_> = pupils
            .into_iter()
            .map(|pupil| pupil.player.clone())
            .collect();
        self.entrants(&players)
    }

    /// A pupil's week in full, a line for each thing.
    pub(crate) fn work(self, pupil: &Pupil, work: &Work) -> Vec<String> {
        let ([lost, drawn, won], homework, puzzles) = (work.games, work.homework, work.puzzles);
        let mut lines = vec![
            say!(
                self,
                "class-work-homework",
                done = homework.done,
                of = homework.of
            ),
            say!(self, "class-work-lessons", count = work.lessons),
            say!(
                self,
                "class-work-games",
                won = won,
                drawn = drawn,
                lost = lost
            ),
            say!(
                self,
                "class-work-puzzles",
                done = puzzles.done,
                of = puzzles.of
            ),
        ];
        let theme = |&(theme, count)| format!("· {} {}", self.theme(theme), fraction(count));
        lines.extend(work.themes.iter().map(theme));
        lines.push(match pupil.shares {
            true => say!(self, "class-work-shared"),
            false => say!(self, "class-work-not-shared"),
        });
        lines
    }
}

fn fraction(Count { done, of }: Count) -> String {
    format!("{done}/{of}")
}

/// `📝 8/10 · 📖 2 · 🧩 7/10 · ⚔️ +1 =0 −1`.
pub(crate) fn in_brief(work: &Work) -> String {
    let (homework, puzzles) = (fraction(work.homework), fraction(work.puzzles));
    let ([lost, drawn, won], lessons) = (work.games, work.lessons);
    format!("📝 {homework} · 📖 {lessons} · 🧩 {puzzles} · ⚔️ +{won} ={drawn} −{lost}")
}

/// The names of those on a class's boards.
pub(crate) struct BoardNames<'a> {
    boards: &'a Boards,
    names: Vec<String>,
    language: Language,
}

impl<'a> BoardNames<'a> {
    pub(crate) fn new(boards: &'a Boards, language: Language) -> Self {
        let names = language.pupils(&boards.pupils);
        Self {
            boards,
            names,
            language,
        }
    }

    /// Somebody who has left the class has no name in it.
    fn of(&self, player: Option<PlayerId>) -> String {
        let at = self
            .boards
            .pupils
            .iter()
            .position(|pupil| Some(pupil.player.id) == player);
        at.map_or_else(
            || say!(self.language, "anonymous"),
            |at| self.names[at].clone(),
        )
    }

    pub(crate) fn at(&self, game: &Game, side: Side) -> String {
        self.of(game.seat(side).player())
    }

    /// `Anna – Boris · 1–0`.
    pub(crate) fn pairing(&self, game: &Game) -> String {
        let variant = game.line.variant();
        let first = variant.first_mover();
        let names = format!("{} – {}", self.at(game, first), self.at(game, !first));
        with_score(names, game.outcome(), variant)
    }

    /// The first `most` of those who are present and have no game.
    pub(crate) fn waiting(&self, most: usize) -> Option<String> {
        let all = &self.boards.waiting;
        let names = all.iter().take(most).map(|&player| self.of(Some(player)));
        let names: Vec<_> = names
            .chain((all.len() > most).then(|| "…".to_owned()))
            .collect();
        (!all.is_empty()).then(|| say!(self.language, "class-waiting", names = names.join(", ")))
    }
}
