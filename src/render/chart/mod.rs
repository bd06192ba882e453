//! Charts, and the paper and axes that they share. They hold no words of their own, so one
//! picture serves every language.

mod evaluation;
mod rating;

pub(crate) use evaluation::evaluation_chart;
pub(crate) use rating::rating_chart;

use super::Theme;
use super::canvas::Canvas;
use super::lettering::{self, Align};
use super::palette::{Palette, Rgb};
use super::stencil::Stencil;

const WIDTH: i32 = 800;
/// The em of all lettering: 12 px when a phone shows the chart 350 px wide.
const TEXT: f32 = 28.0;

type Spot = (f32, f32);

struct Chart {
    canvas: Canvas,
    paper: Rgb,
    ink: Rgb,
    // The edges of the plot.
    left: i32,
    right: i32,
    top: i32,
    bottom: i32,
}

impl Chart {
    /// Leaves `left` and `top` pixels beside and above the plot, and a line of labels below it.
    fn new(theme: Theme, left: i32, top: i32) -> Self {
        let colours = theme.colours();
        let (paper, bottom) = (colours.light.mix(Rgb::WHITE, 65), top + 360);
        let canvas = Canvas::new(
            WIDTH as usize,
            bottom as usize + 60,
            Palette::default(),
            paper,
        );
        Self {
            canvas,
            paper,
            ink: colours.border,
            left,
            right: WIDTH - 36,
            top,
            bottom,
        }
    }

    /// Where the `index`th of `count` evenly spaced values lies. A lone one is in the middle.
    fn x(&self, index: usize, count: usize) -> f32 {
        let share = if count > 1 {
            index as f32 / (count - 1) as f32
        } else {
            0.5
        };
        self.left as f32 + share * (self.right - self.left) as f32
    }

    /// The height of `share`, from 0 at the foot of the plot to 1 at its top.
    fn y(&self, share: f32) -> f32 {
        self.bottom as f32 - share * (self.bottom - self.top) as f32
    }

    fn rule(&mut self, y: f32, colour: Rgb) {
        self.canvas
            .rectangle((self.left, y as i32 - 1), self.right - self.left, 2, colour);
    }

    fn tick(&mut self, x: f32, number: usize) {
        self.canvas
            .rectangle((x as i32 - 1, self.bottom), 2, 9, self.ink);
        self.write(
            &number.to_string(),
            (x, self.bottom as f32 + 30.0),
            Align::Centre,
            self.ink,
        );
    }

    fn write(&mut self, text: &str, at: Spot, align: Align, colour: Rgb) {
        self.stamp(&lettering::stencil(text, TEXT, align), at, colour);
    }

    fn line(&mut self, points: &[Spot], width: f32, colour: Rgb) {
        self.canvas
            .paint(&Stencil::line(points, width), (0, 0), colour);
    }

    fn dot(&mut self, at: Spot, radius: f32, colour: Rgb) {
        self.stamp(&Stencil::disc(radius + 3.0), at, self.paper);
        self.stamp(&Stencil::disc(radius), at, colour);
    }

    fn stamp(&mut self, stencil: &Stencil, (x, y): Spot, colour: Rgb) {
        self.canvas
            .paint(stencil, (x.round() as i32, y.round() as i32), colour);
    }
}

/// The least of 1, 2, 5, 10, 20… that covers `span` in at most `steps` steps.
fn round_step(span: usize, steps: usize) -> usize {
    let mut round = (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    round.find(|step| step * steps >= span).unwrap_or(span)
}

/// At most one point for every two pixels, always with the last: more would only blur the line.
fn thinned(points: &[Spot]) -> Vec<Spot> {
    let stride = points.len().div_ceil(WIDTH as usize / 2).max(1);
    let mut kept: Vec<_> = points.iter().copied().step_by(stride).collect();
    kept.extend(points.last().filter(|&last| Some(last) != kept.last()));
    kept
}
