//! The messages of `/class`: the list of classes, a class's card, and its pages in a private chat.

use super::homework_sheet::{self, ticked};
use super::homework_views;
use crate::chat::input::callback_data::{CallbackData, ClassKey, ClassPage, HomeworkKey};
use crate::chat::input::keywords::Keyword;
use crate::chat::output::view_context::ViewContext;
use crate::chat::people::guests;
use crate::chat::{Button, Command, Language, Span, Text, View, say};
use crate::game::{PlayerId, TimeControl};
use crate::i18n::classes::{BoardNames, in_brief};
use crate::i18n::homework::score;
use crate::model::Class;
use crate::service::clubs::classes::{self, ClassView, Taught};
use crate::service::clubs::{class_games, homework, homework_results, roster};
use crate::service::people::invitations;
use crate::store::Result;

const SETS_A_PAGE: u32 = 4;
const PUPILS_A_PAGE: usize = 10;
const GAMES_A_PAGE: usize = 15;
/// Minutes, and seconds a move.
const CLOCKS: [(u16, u16); 4] = [(5, 3), (10, 5), (15, 10), (30, 20)];

fn data(class: &Class, key: ClassKey) -> CallbackData {
    CallbackData::Class(class.code.clone(), key)
}

fn button(label: impl Into<String>, class: &Class, key: ClassKey) -> Button {
    Button::new(label, &data(class, key))
}

fn link(label: impl Into<String>, class: &Class, page: ClassPage) -> Button {
    button(label, class, ClassKey::Show(page))
}

fn back(class: &Class, page: ClassPage, language: Language) -> Button {
    link(say!(language, "button-back"), class, page)
}

fn title(class: &Class) -> Text {
    Text::titled(class.settings.name.clone())
}

pub(in crate::chat) async fn list(cx: &mut ViewContext<'_>) -> Result<Option<View>> {
    let language = cx.language;
    let own = match cx.chat.owner {
        Some(owner) => classes::of(cx.tx, owner).await?,
        None => Vec::new(),
    };
    let text = Text::titled(say!(language, "live-classes")).line(say!(language, "class-how"));
    let open = |class: &Class| link(class.settings.name.clone(), class, ClassPage::Main(0));
    let new = Button::run(
        say!(language, "live-class-new"),
        Command::Class,
        Keyword::New.name(),
    );
    Ok(Some(
        View::new(text)
            .rows(own.len().div_ceil(4).max(1), own.iter().map(open))
            .row([new]),
    ))
}

pub(in crate::chat) async fn card(cx: &mut ViewContext<'_>, code: &str) -> Result<Option<View>> {
    let view = ClassView::with_code(cx.tx, cx.reader, code).await?;
    Ok(view.map(|view| card_of(cx, &view)))
}

/// The invitation. It says what the coach will see.
fn card_of(cx: &ViewContext<'_>, view: &ClassView) -> View {
    let (language, class) = (cx.language, &view.class);
    let text = title(class)
        .line(say!(
            language,
            "class-coach",
            coach = language.player(&view.coach)
        ))
        .paragraph(say!(language, "class-notice"));
    let join = button(say!(language, "button-class-join"), class, ClassKey::Join);
    if cx.chat.owner.is_some() && !view.is_coach {
        return View::new(text).row([join]);
    }
    let text = text.paragraph(Span::Invitation(class.code.clone()));
    let text = guests::with_link(text, invitations::to_class(cx.tx, class), language);
    let open = button(say!(language, "button-class-open"), class, ClassKey::Open);
    if !view.is_coach {
        let here = button(
            say!(language, "live-class-here"),
            class,
            ClassKey::Here(true),
        );
        return View::new(text).row([join]).row([here, open]);
    }
    let text = text
        .paragraph(say!(language, "homework-to-a-group") + " ")
        .then(Span::Code(format!("/class {}", class.code)));
    View::new(text).row([open])
}

pub(in crate::chat) async fn page(
    cx: &mut ViewContext<'_>,
    code: &str,
    page: &ClassPage,
) -> Result<Option<View>> {
    let Some(view) = ClassView::with_code(cx.tx, cx.reader, code).await? else {
        return Ok(None);
    };
    let (language, class) = (cx.language, &view.class);
    let confirmation = |question: String, yes: String, key, or| {
        let answers = [button(yes, class, key), back(class, or, language)];
        View::new(title(class).paragraph(question)).row(answers)
    };
    Ok(Some(match (page, view.taught()) {
        (_, None) if view.own.is_none() => card_of(cx, &view),
        (&ClassPage::Main(page), _) => main(cx, &view, page).await?,
        (&ClassPage::Removing(pupil), taught) => {
            let (question, yes) = match taught {
                Some(_) => (
                    say!(language, "live-class-really-remove"),
                    say!(language, "live-class-remove"),
                ),
                None => (
                    say!(language, "live-class-really-leave"),
                    say!(language, "live-class-leave"),
                ),
            };
            let or = taught.map_or(ClassPage::Main(0), |_| ClassPage::Pupil(pupil, 0));
            confirmation(question, yes, ClassKey::Remove(pupil), or)
        }
        (_, None) => main(cx, &view, 0).await?,
        (&ClassPage::Roster(weeks_ago, page), Some(taught)) => {
            week(cx, taught, weeks_ago, page).await?
        }
        (&ClassPage::Pupil(player, weeks_ago), Some(taught)) => {
            pupil(cx, taught, player, weeks_ago).await?
        }
        (&ClassPage::Boards(page), Some(taught)) => boards(cx, taught, page).await?,
        (ClassPage::Settings, _) => settings(class, language),
        (ClassPage::Variants, _) => {
            let choice = |variant| {
                button(
                    language.variant(variant),
                    class,
                    ClassKey::SetVariant(variant),
                )
            };
            let view = View::new(title(class)).rows(3, language.variants().map(choice));
            view.row([back(class, ClassPage::Settings, language)])
        }
        (ClassPage::Deleting, _) => {
            let (question, yes) = (
                say!(language, "live-class-really-delete"),
                say!(language, "live-delete"),
            );
            confirmation(question, yes, ClassKey::Delete, ClassPage::Settings)
        }
    }))
}

/// The class's homework, over what its coach or its pupil can do.
async fn main(cx: &mut ViewContext<'_>, view: &ClassView, page: u16) -> Result<View> {
    let (language, class) = (cx.language, &view.class);
    let mut sets =
        homework::of_class(cx.tx, view, u32::from(page) * SETS_A_PAGE, SETS_A_PAGE + 1).await?;
    let has_more = sets.len() > SETS_A_PAGE as usize;
    sets.truncate(SETS_A_PAGE as usize);
    let finishers = match view.taught() {
        Some(taught) => homework_results::count_finishers(cx.tx, taught, &sets).await?,
        None => Vec::new(),
    };
    let (mut text, mut buttons) = (title(class).line(language.class_summary(view)), Vec::new());
    for (index, given) in sets.iter().enumerate() {
        let (progress, sign, key) = match &view.own {
            Some(own) => (
                score(given, &homework::marks(cx.tx, given, own.player.id).await?),
                "✏️",
                HomeworkKey::Solve,
            ),
            None => {
                let (count, of) = (finishers[index], view.headcount.pupils);
                (
                    say!(language, "homework-finishers", count = count, of = of),
                    "📋",
                    HomeworkKey::Results,
                )
            }
        };
        text = homework_views::listed(text, index + 1, given, language).line(progress);
        buttons.push(homework_views::button(
            format!("{sign} {}", index + 1),
            given,
            key,
        ));
    }
    if sets.is_empty() {
        text = text.paragraph(say!(language, "live-class-no-homework"));
    }
    if view.own.is_some() {
        text = text.paragraph(say!(language, "class-notice"));
    }
    let to = |page| data(class, ClassKey::Show(ClassPage::Main(page)));
    let shown = View::new(text).row(buttons).pager(page, has_more, to);
    let Some(own) = &view.own else {
        return Ok(shown.rows(
            2,
            [
                homework_sheet::opener(say!(language, "live-homework-set"), class.code.clone()),
                link(
                    say!(language, "live-class-roster"),
                    class,
                    ClassPage::Roster(0, 0),
                ),
                button(say!(language, "live-class-pair"), class, ClassKey::Pair),
                link(
                    say!(language, "live-class-boards"),
                    class,
                    ClassPage::Boards(0),
                ),
                button(say!(language, "live-class-invite"), class, ClassKey::Card),
                link(
                    say!(language, "live-class-settings"),
                    class,
                    ClassPage::Settings,
                ),
            ],
        ));
    };
    let is_present = own.is_present(cx.tx.wall_clock());
    Ok(shown.rows(
        1,
        [
            button(
                switch(say!(language, "live-class-here"), is_present),
                class,
                ClassKey::Here(!is_present),
            ),
            button(
                switch(say!(language, "live-class-share"), own.shares),
                class,
                ClassKey::Share(!own.shares),
            ),
            link(
                say!(language, "live-class-leave"),
                class,
                ClassPage::Removing(own.player.id),
            ),
        ],
    ))
}

fn switch(label: String, is_on: bool) -> String {
    format!("{} {label}", if is_on { "✅" } else { "⬜" })
}

/// The buttons to the weeks before and after, as far as there are any.
fn weeks(
    weeks_ago: u8,
    has_earlier: bool,
    language: Language,
    to: impl Fn(String, u8) -> Button,
) -> Vec<Button> {
    let earlier = has_earlier.then(|| {
        to(
            format!("◀ {}", say!(language, "live-class-earlier")),
            weeks_ago + 1,
        )
    });
    let later = weeks_ago.checked_sub(1);
    let later = later.map(|later| to(format!("{} ▶", say!(language, "live-class-later")), later));
    earlier.into_iter().chain(later).collect()
}

async fn week(
    cx: &mut ViewContext<'_>,
    taught: Taught<'_>,
    weeks_ago: u8,
    page: u16,
) -> Result<View> {
    let (language, class, now) = (cx.language, taught.class(), cx.tx.wall_clock());
    let roster = roster::of_week(cx.tx, taught, weeks_ago).await?;
    let names = language.pupils(roster.rows.iter().map(|(pupil, _)| pupil));
    let (mut text, mut buttons) = (
        title(class).line(language.week(&roster)).then("\n"),
        Vec::new(),
    );
    let skip = usize::from(page) * PUPILS_A_PAGE;
    for (index, (pupil, work)) in roster
        .rows
        .iter()
        .enumerate()
        .skip(skip)
        .take(PUPILS_A_PAGE)
    {
        let (number, here) = (index + 1, if pupil.is_present(now) { " 🟢" } else { "" });
        text = text
            .line(Span::Bold(format!("{number}. {}{here}", names[index])))
            .line(in_brief(work));
        let label = say!(language, "button-number", number = number);
        buttons.push(link(
            label,
            class,
            ClassPage::Pupil(pupil.player.id, weeks_ago),
        ));
    }
    text = match buttons.is_empty() {
        true => text.line(say!(language, "live-class-no-pupils")),
        false => text.paragraph(say!(language, "live-class-legend")),
    };
    let to_week = |label, week| link(label, class, ClassPage::Roster(week, page));
    let to_page = |page| data(class, ClassKey::Show(ClassPage::Roster(weeks_ago, page)));
    Ok(View::new(text)
        .rows(5, buttons)
        .pager(page, skip + PUPILS_A_PAGE < roster.rows.len(), to_page)
        .row(weeks(weeks_ago, roster.has_earlier, language, to_week))
        .row([back(class, ClassPage::Main(0), language)]))
}

async fn pupil(
    cx: &mut ViewContext<'_>,
    taught: Taught<'_>,
    player: PlayerId,
    weeks_ago: u8,
) -> Result<View> {
    let (language, class) = (cx.language, taught.class());
    let roster = roster::of_week(cx.tx, taught, weeks_ago).await?;
    let Some(index) = roster
        .rows
        .iter()
        .position(|(pupil, _)| pupil.player.id == player)
    else {
        return week(cx, taught, weeks_ago, 0).await;
    };
    let (pupil, work) = &roster.rows[index];
    let text = Text::titled(language.player(&pupil.player))
        .line(language.week(&roster))
        .then("\n")
        .lines(language.work(pupil, work));
    let is_present = pupil.is_present(cx.tx.wall_clock());
    let present = ClassKey::Present(player, weeks_ago, !is_present);
    let to_week = |label, week| link(label, class, ClassPage::Pupil(player, week));
    Ok(View::new(text)
        .row(weeks(weeks_ago, roster.has_earlier, language, to_week))
        .row([
            button(
                switch(say!(language, "live-class-present"), is_present),
                class,
                present,
            ),
            link(
                say!(language, "live-class-remove"),
                class,
                ClassPage::Removing(player),
            ),
        ])
        .row([back(
            class,
            ClassPage::Roster(weeks_ago, (index / PUPILS_A_PAGE) as u16),
            language,
        )]))
}

async fn boards(cx: &mut ViewContext<'_>, taught: Taught<'_>, page: u16) -> Result<View> {
    let (language, class) = (cx.language, taught.class());
    let boards = class_games::boards(cx.tx, taught).await?;
    let (names, skip) = (
        BoardNames::new(&boards, language),
        usize::from(page) * GAMES_A_PAGE,
    );
    let games = boards.games.iter().zip(1..).skip(skip).take(GAMES_A_PAGE);
    let lines = games.map(|(game, number)| {
        format!(
            "{number}. {}{}",
            names.pairing(game),
            if game.is_over() { "" } else { " ⏳" }
        )
    });
    let mut text = title(class)
        .line(language.terms(class.settings.variant, Some(class.settings.clock)))
        .then("\n")
        .lines(lines)
        .lines(
            boards
                .games
                .is_empty()
                .then(|| say!(language, "live-class-no-games")),
        )
        .lines(names.waiting(PUPILS_A_PAGE));
    if invitations::to_class(cx.tx, class).is_some() {
        text = text.paragraph(say!(language, "class-watch-in-the-app"));
    }
    let has_more = skip + GAMES_A_PAGE < boards.games.len();
    let to = |label: &str, page| link(label, class, ClassPage::Boards(page));
    let pager = [
        page.checked_sub(1).map(|page| to("◀", page)),
        Some(to(&say!(language, "button-refresh"), page)),
        has_more.then(|| to("▶", page + 1)),
    ];
    Ok(View::new(text)
        .row(pager.into_iter().flatten())
        .row([
            button(say!(language, "live-class-pair"), class, ClassKey::Pair),
            back(class, ClassPage::Main(0), language),
        ])
        .row([Button::app(language)]))
}

fn settings(class: &Class, language: Language) -> View {
    let settings = &class.settings;
    let example = format!(
        "/class {} {}",
        class.code,
        say!(language, "class-settings-example")
    );
    let text = title(class)
        .line(format!(
            "{} · {}",
            language.terms(settings.variant, Some(settings.clock)),
            settings.zone
        ))
        .paragraph(say!(language, "class-settings-how"))
        .line(Span::Code(example));
    let clocks = CLOCKS.map(|(minutes, increment)| {
        let clock = TimeControl::Live { minutes, increment };
        button(
            ticked(clock.to_string(), clock == settings.clock),
            class,
            ClassKey::SetClock(minutes, increment),
        )
    });
    let open = switch(say!(language, "live-class-is-open"), settings.is_open);
    View::new(text)
        .row([link(
            language.game(settings.variant) + " ▾",
            class,
            ClassPage::Variants,
        )])
        .row(clocks)
        .row([button(open, class, ClassKey::SetOpen(!settings.is_open))])
        .row([
            back(class, ClassPage::Main(0), language),
            link(say!(language, "live-delete"), class, ClassPage::Deleting),
        ])
}
