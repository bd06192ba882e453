use super::*;
use crate::render::{evaluation_chart, rating_chart};

const FIRST_SERIES: Rgb = Rgb(0x0072b2);
const SECOND_SERIES: Rgb = Rgb(0xd55e00);

fn evaluation(expectations: &[f32], marks: &[usize]) -> Picture {
    Picture::decode(&evaluation_chart(
        expectations,
        marks,
        Side::White,
        Theme::Wood,
    ))
}

fn ratings(series: &[(&str, &[f32])]) -> Picture {
    let series: Vec<_> = series
        .iter()
        .map(|&(name, ratings)| (name.into(), ratings.into()))
        .collect();
    Picture::decode(&rating_chart(&series, Theme::Wood))
}

#[test]
fn whites_lead_rises_in_white_and_blacks_hangs_in_black() {
    let chart = evaluation(&[0.9, 0.9, 0.1, 0.1], &[]);
    let [white, black] = Theme::Wood
        .colours()
        .pieces
        .each_ref()
        .map(|look| look.face);
    assert_eq!(
        [(200, 150), (650, 270)].map(|at| chart.at(at)),
        [white, black]
    );
    let ground = chart.at((200, 270));
    assert!(chart.at((650, 150)) == ground && ground != white && ground != black);
}

#[test]
fn badges_of_neighbouring_mistakes_stand_apart_in_their_movers_colours() {
    let chart = evaluation(&[0.5; 100], &[98, 99, 500]);
    let [white, black] = Theme::Wood
        .colours()
        .pieces
        .each_ref()
        .map(|look| look.face);
    assert_eq!(
        [(706 - 16, 38), (764 - 16, 38)].map(|at| chart.at(at)),
        [white, black]
    );
    assert!(
        !chart.find(black, (696, 28), 20, 20).is_empty(),
        "the number"
    );
}

#[test]
fn one_evaluation_is_a_dot_and_none_is_an_empty_plot() {
    let dot = |chart: Picture| {
        chart
            .find(Theme::Wood.colours().border, (400, 100), 50, 40)
            .len()
    };
    assert!(dot(evaluation(&[0.75], &[])) > 150);
    assert_eq!(dot(evaluation(&[], &[0])), 0);
}

#[test]
fn an_expectation_out_of_range_is_clamped_and_one_that_is_no_number_is_even() {
    let wild = evaluation(&[f32::NAN, 7.0, f32::NEG_INFINITY], &[]);
    assert!(wild.0 == evaluation(&[0.5, 1.0, 0.0], &[]).0);
}

#[test]
fn a_rising_rating_rises_and_a_falling_one_falls() {
    let chart = ratings(&[
        ("Русские", &[1500.0, 1600.0, 1700.0]),
        ("English", &[1500.0, 1450.0, 1300.0]),
    ]);
    let height = |colour, x| chart.find(colour, (x, 70), 1, 380)[0].1;
    assert!(height(FIRST_SERIES, 700) < height(FIRST_SERIES, 200) - 50);
    assert!(height(SECOND_SERIES, 700) > height(SECOND_SERIES, 200) + 50);
}

#[test]
fn one_rating_is_a_dot_and_none_is_an_empty_plot() {
    let dot = |chart: Picture| chart.find(FIRST_SERIES, (410, 70), 44, 320).len();
    assert!(dot(ratings(&[("Puzzles", &[1500.0])])) > 200);
    assert_eq!(dot(ratings(&[])), 0);
    assert!(ratings(&[("Puzzles", &[f32::NAN])]).0 == ratings(&[]).0);
}

#[test]
fn a_legend_spells_cyrillic_and_a_long_one_stays_in_its_column() {
    let named = |name: &str| ratings(&[(name, &[1500.0])]);
    assert!(named("ж").0 != named("щ").0);
    let long = named(&"Международные ".repeat(50));
    let ink = |x, width| {
        long.find(Theme::Wood.colours().border, (x, 14), width, 40)
            .len()
    };
    assert!(ink(300, 100) > 0);
    assert_eq!(ink(400, 400), 0);
}
