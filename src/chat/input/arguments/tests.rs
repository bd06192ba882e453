use super::*;

fn read(text: &str) -> Result<Arguments, String> {
    Arguments::read(text, Command::Play, Language::English)
}

#[test]
fn arguments_read_the_same_in_any_order_case_and_language() {
    let clean = read("international 5 black 5+3").unwrap();
    assert_eq!(clean.variant, Some(Variant::International));
    assert_eq!(
        (clean.level, clean.colour),
        (Level::new(5), Some(Colour::Black))
    );
    assert_eq!(clean.clock, Some(TimeControl::live(5, 3)));
    for typed in [
        "5 + 3, BLACK, level 5, 10x10",
        "чёрными  стоклеточные шашки 5+3 уровень 5",
        "черные 5 международные 5+3",
        "в стоклеточные за чёрных на уровне 5, 5+3",
    ] {
        assert_eq!(read(typed).unwrap(), clean, "{typed}");
    }
}

#[test]
fn a_casual_game_has_many_names_and_none_of_them_stops_the_clock() {
    for typed in [
        "casual",
        "Unrated",
        "not rated",
        "без рейтинга",
        "товарищеская",
        "нерейтинговая",
    ] {
        let arguments = read(typed).unwrap();
        assert_eq!(
            (arguments.is_casual, arguments.clock),
            (Some(true), None),
            "{typed}"
        );
    }
    assert_eq!(read("на рейтинг без часов").unwrap().is_casual, Some(false));
    for typed in ["casual rated", "rated W:Wc3:Bb8"] {
        assert!(read(typed).unwrap_err().contains("“rated”"), "{typed}");
    }
}

#[test]
fn days_may_stand_apart_from_their_number() {
    for typed in ["3d", "3 days", "3д", "3 дня на ход"] {
        let arguments = read(typed).unwrap();
        assert_eq!(
            (arguments.clock, arguments.level),
            (Some(TimeControl::daily(3)), None),
            "{typed}"
        );
    }
}

#[test]
fn minutes_are_a_clock_and_not_a_level() {
    for typed in ["5 минут", "5мин", "на 5 минут", "5 min", "5m", "5 Minutes"] {
        let arguments = read(typed).unwrap();
        assert_eq!(
            (arguments.clock, arguments.level),
            (Some(TimeControl::live(5, 0)), None),
            "{typed}"
        );
    }
}

#[test]
fn a_detail_may_be_repeated_but_not_contradicted() {
    assert!(read("english checkers").is_ok());
    for (typed, second) in [
        ("3 5", "5"),
        ("white black", "black"),
        ("5+3 1d", "1d"),
        ("@a @b", "@b"),
        ("russian english", "english"),
    ] {
        assert!(
            read(typed).unwrap_err().contains(&format!("“{second}”")),
            "{typed}"
        );
    }
}

#[test]
fn a_fen_may_hold_spaces_or_come_as_a_tag() {
    for typed in ["W:Wa1, c3: Bb8 2", "2 [FEN \"W:Wa1,c3:Bb8\"]"] {
        let arguments = read(typed).unwrap();
        assert_eq!(
            (arguments.fen.as_deref(), arguments.level),
            (Some("W:Wa1,c3:Bb8"), Level::new(2))
        );
    }
}

fn tournament(text: &str) -> Result<Arguments, String> {
    Arguments::read(text, Command::Tournament, Language::English)
}

#[test]
fn a_length_is_how_long_an_arena_lasts_and_any_other_games_clock() {
    let (live, daily) = (TimeControl::live, TimeControl::daily);
    for (typed, count, clock) in [
        ("arena 30 minutes", Some(30), None),
        ("45 min arena 3+2", Some(45), live(3, 2)),
        ("арена 2 часа", Some(120), None),
        ("arena 2h 5 min", Some(120), live(5, 0)),
        ("arena 90 5 min", Some(90), live(5, 0)),
        ("arena 1d", None, daily(1)),
        ("arena 5+3 2 days", Some(2 * 24 * 60), live(5, 3)),
        ("arena 1d 10 days", Some(10 * 24 * 60), daily(1)),
        ("swiss 30 minutes 5 rounds", Some(5), live(30, 0)),
        ("швейцарка в 5 туров", Some(5), None),
    ] {
        let read = tournament(typed).unwrap();
        assert_eq!(
            (read.count, read.clock.flatten()),
            (count, clock),
            "{typed}"
        );
    }
    for (typed, quoted) in [
        ("arena 3 days", "“3 days”"),
        ("arena 5 rounds", "“5 rounds”"),
    ] {
        assert!(tournament(typed).unwrap_err().contains(quoted), "{typed}");
    }
}

#[test]
fn every_command_that_takes_a_time_reads_it_alike() {
    let half_past_seven = Some(jiff::civil::time(19, 30, 0, 0));
    for command in [Command::Tournament, Command::Daily] {
        for (typed, zone) in [
            ("19.30", None),
            ("at 7:30 PM", None),
            ("7.30pm utc+3", Some(Zone::Fixed(180))),
            ("19:30 UTC +5:30", Some(Zone::Fixed(330))),
            ("в 19:30 America/New_York", Zone::named("America/New_York")),
        ] {
            let read = Arguments::read(typed, command, Language::English).unwrap();
            assert_eq!((read.time, read.zone), (half_past_seven, zone), "{typed}");
        }
    }
    assert_eq!(tournament("swiss at 19").unwrap().count, None);
    assert!(tournament("utc+3").unwrap_err().contains("“utc+3”"));
}

#[test]
fn a_refusal_speaks_of_the_command_that_was_typed() {
    for (command, typed) in [
        (Command::Tournament, "knockout"),
        (Command::Seek, "10"),
        (Command::Seek, "fast"),
        (Command::Challenge, "19:30"),
        (Command::Club, "turkish"),
        (Command::Daily, "100"),
        (Command::Puzzle, "5x"),
        (Command::Top, "best"),
    ] {
        for language in Language::ALL {
            let refusal = Arguments::read(typed, command, language).unwrap_err();
            let names_it = refusal.contains(&format!("/{command}"));
            assert!(names_it && !refusal.contains("/play"), "{refusal}");
        }
    }
}

#[test]
fn a_word_that_cannot_be_read_is_named() {
    assert!(read("turkish").unwrap_err().contains("turkish"));
    assert!(read("9").unwrap_err().contains("1 to 8"));
    for clock in ["0+5", "5+x", "999+0", "99d", "5h"] {
        assert!(read(clock).unwrap_err().contains("5+3"), "{clock}");
    }
}
