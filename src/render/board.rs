//! Paints a frame, layer by layer: squares, trails, pieces, arrows, badges, coordinates.

use super::canvas::{Canvas, Point};
use super::lanes;
use super::layout::{Layout, SIZE};
use super::lettering::{DIGIT_HEIGHT, DIGIT_WIDTH};
use super::palette::Rgb;
use super::route::ArrowKind;
use super::sprites::{Edged, Marks, Pen, Pieces, WAYS, number_size};
use super::theme::Colours;
use super::{Frame, Theme, badge};
use crate::rules::{Piece, Rank, Square, Squares, Variant};

impl Frame {
    /// The picture, as an indexed PNG of 800 by 800 pixels.
    pub fn png(&self) -> Vec<u8> {
        let mut canvas = canvas(self.position.variant(), self.theme);
        draw(&mut canvas, self, None);
        show_turn(&mut canvas, self);
        canvas.png()
    }
}

/// A piece in the middle of its move.
pub(super) struct MovingPiece {
    pub piece: Piece,
    pub at: Point,
    /// The squares to show empty: the one that it left, and those that it has jumped.
    pub emptied: Squares,
}

/// A canvas on which frames of this variant and theme can be drawn.
pub(super) fn canvas(variant: Variant, theme: Theme) -> Canvas {
    let palette = Pieces::of(variant, theme).palette.clone();
    Canvas::new(SIZE, SIZE, palette, theme.colours().light)
}

/// Paints over the whole canvas.
pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, moving: Option<&MovingPiece>) {
    let variant = frame.position.variant();
    let mut painter = Painter {
        canvas,
        frame,
        layout: Layout::new(variant, frame.bottom),
        colours: frame.theme.colours(),
        marks: Marks::of(variant),
    };
    painter.squares();
    painter.border();
    painter.trails();
    painter.clear_corners();
    painter.pieces(moving.map(|moving| moving.emptied).unwrap_or_default());
    painter.arrows();
    badge::draw(painter.canvas, frame, painter.layout);
    if painter.layout.is_numbered() {
        painter.numbers();
    } else {
        painter.letters_and_digits();
    }
    if let Some(moving) = moving {
        Pieces::of(variant, frame.theme)
            .sprite(moving.piece)
            .stamp(canvas, moving.at);
    }
}

/// Lights the border on the side whose turn it is.
fn show_turn(canvas: &mut Canvas, frame: &Frame) {
    const HEIGHT: i32 = 5;
    let size = SIZE as i32;
    let y = if frame.position.turn() == frame.bottom {
        size - HEIGHT
    } else {
        0
    };
    canvas.rectangle((0, y), size, HEIGHT, frame.theme.colours().trail_square);
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    frame: &'a Frame,
    layout: Layout,
    colours: &'static Colours,
    marks: &'static Marks,
}

impl Painter<'_> {
    fn background(&self, square: Square) -> Rgb {
        let mut trails = self.frame.trails.iter().rev();
        let mut ends_here = || {
            trails
                .next()
                .is_some_and(|t| t.ends().any(|end| end == square))
        };
        if self.frame.picked == Some(square) {
            self.colours.picked
        } else if ends_here() {
            self.colours.trail_square
        } else if self.frame.must_capture.contains(square) {
            self.colours.must_capture_square
        } else if ends_here() {
            self.colours.old_trail_square
        } else {
            self.colours.dark
        }
    }

    fn squares(&mut self) {
        let Layout { cell, variant, .. } = self.layout;
        self.canvas
            .rectangle((0, 0), SIZE as i32, SIZE as i32, self.colours.light);
        for square in variant.squares() {
            self.canvas.rectangle(
                self.layout.corner(square),
                cell,
                cell,
                self.background(square),
            );
        }
    }

    fn border(&mut self) {
        let (size, margin) = (SIZE as i32, self.layout.margin);
        for edge in [0, size - margin] {
            self.canvas
                .rectangle((0, edge), size, margin, self.colours.border);
            self.canvas
                .rectangle((edge, 0), margin, size, self.colours.border);
        }
    }

    /// A trail's age is 0 for the last move and 1 for the one before.
    fn trails(&mut self) {
        let trails = self.frame.trails.iter().rev().take(2).enumerate().rev();
        for (age, trail) in trails.clone().filter(|(_, trail)| trail.has_line) {
            let colour = [self.colours.trail, self.colours.old_trail][age];
            self.line(&trail.route, &self.marks.trail[age], colour, None);
            if let Some(&start) = trail.route.first() {
                self.canvas
                    .paint(&self.marks.origin[age], self.layout.centre(start), colour);
            }
        }
        for (age, trail) in trails {
            for &(square, piece) in &trail.taken {
                self.ghost(square, piece, age);
            }
        }
    }

    fn ghost(&mut self, square: Square, piece: Piece, age: usize) {
        let (at, background) = (self.layout.centre(square), self.background(square));
        let look = &self.colours.pieces[piece.side.index()];
        let faded = |colour, percent: u32| background.mix(colour, percent * [3, 2][age] / 3);
        self.edged(
            &self.marks.ghost[age],
            at,
            faded(look.face, 55),
            faded(look.face, 90),
        );
        if piece.rank == Rank::King {
            self.canvas
                .paint(&self.marks.ghost_crown[age], at, faded(look.crown, 60));
        }
        let opposite = self.colours.pieces[(!piece.side).index()].face;
        let cross = [self.colours.mistake, faded(opposite, 90)][age];
        self.canvas.paint(&self.marks.cross[age], at, cross);
    }

    fn pieces(&mut self, emptied: Squares) {
        let (frame, variant) = (self.frame, self.layout.variant);
        let pieces = Pieces::of(variant, frame.theme);

        for square in variant.squares() {
            let at = self.layout.centre(square);
            if frame.must_capture.contains(square) {
                self.canvas
                    .paint(&self.marks.ring, at, self.colours.must_capture);
            }
            if let Some(piece) = frame.position.piece_at(square)
                && !emptied.contains(square)
            {
                pieces.sprite(piece).stamp(self.canvas, at);
            }
            if frame.targets.contains(square) {
                self.edged(
                    &self.marks.target,
                    at,
                    self.colours.picked,
                    self.colours.border,
                );
            }
        }
    }

    fn arrows(&mut self) {
        let shifts = lanes::shifts(&self.frame.arrows, self.layout);
        for (kind, colour) in [
            (ArrowKind::Mistake, self.colours.mistake),
            (ArrowKind::Alternative, self.colours.light),
            (ArrowKind::Advice, self.colours.advice),
        ] {
            let arrows = self.frame.arrows.iter().zip(&shifts);
            for (arrow, &shift) in arrows.filter(|(arrow, _)| arrow.kind == kind) {
                let [edge, body] = self.marks.arrow(kind == ArrowKind::Advice);
                self.line(&arrow.route, edge, self.colours.border, Some(shift));
                self.line(&arrow.route, body, colour, Some(shift));
                // Without its landings, a man's double jump would look like a king's flight.
                for leg in arrow.route.windows(2).skip(1) {
                    let (x, y) = self.layout.centre(leg[0]);
                    let at = (x + shift.0, y + shift.1);
                    self.edged(&self.marks.target, at, colour, self.colours.border);
                }
            }
        }
    }

    /// Follows a route a square at a time. An `arrow` has a head, and runs so far beside the centres.
    fn line(&mut self, route: &[Square], pen: &Pen, colour: Rgb, arrow: Option<(i32, i32)>) {
        let (layout, cell) = (self.layout, self.layout.cell);
        let (pointed, shift) = (arrow.is_some(), arrow.unwrap_or_default());
        let centre = |square| {
            let (x, y) = layout.centre(square);
            (x + shift.0, y + shift.1)
        };
        for (leg, ends) in route.windows(2).enumerate() {
            let (from, to) = (centre(ends[0]), centre(ends[1]));
            let (right, down) = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
            let Some(ahead) = WAYS.iter().position(|&step| step == (right, down)) else {
                continue;
            };
            let behind = ahead ^ 3;
            let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()) / cell;
            let at = |step: i32| (from.0 + step * cell * right, from.1 + step * cell * down);
            for step in 0..steps {
                let leaving = if leg == 0 && step == 0 {
                    &pen.tail
                } else {
                    &pen.shaft
                };
                self.canvas.paint(&leaving[ahead], at(step), colour);
                if pointed && leg + 2 == route.len() && step + 1 == steps {
                    self.canvas.paint(&pen.head[behind], to, colour);
                    self.canvas.paint(&pen.barbs[behind], to, colour);
                } else {
                    self.canvas.paint(&pen.shaft[behind], at(step + 1), colour);
                }
            }
        }
    }

    /// A trail passes behind the numbers, which would drown in it.
    fn clear_corners(&mut self) {
        if !self.layout.is_numbered() || self.frame.trails.is_empty() {
            return;
        }
        let variant = self.layout.variant;
        let size = number_size(self.layout);
        for square in variant.squares() {
            let digits = square.number(variant).ilog10() + 1;
            let width = 4 + (digits as f32 * size * DIGIT_WIDTH) as i32;
            let height = 6 + (size * DIGIT_HEIGHT) as i32;
            self.canvas.rectangle(
                self.layout.corner(square),
                width,
                height,
                self.background(square),
            );
        }
    }

    /// Numbers go on last, each cut out of whatever reaches its corner, so that none is hidden.
    fn numbers(&mut self) {
        let variant = self.layout.variant;
        let drop = 3 + (number_size(self.layout) * DIGIT_HEIGHT / 2.0) as i32;
        for square in variant.squares() {
            let (x, y) = self.layout.corner(square);
            let background = self.background(square);
            let ink = if background.is_light() {
                self.colours.border
            } else {
                self.colours.lettering
            };
            let label = &self.marks.labels[usize::from(square.number(variant)) - 1];
            self.edged(label, (x + 2, y + drop), ink, background);
        }
    }

    fn letters_and_digits(&mut self) {
        let Layout {
            cell,
            margin,
            variant,
            ..
        } = self.layout;
        let (letters, digits) = self.marks.labels.split_at(variant.size().into());
        for (line, (letter, digit)) in (0..).zip(letters.iter().zip(digits)) {
            let middle = self.layout.edge(line) + cell / 2;
            self.canvas.paint(
                &letter.body,
                (middle, SIZE as i32 - margin / 2 - 4),
                self.colours.lettering,
            );
            self.canvas
                .paint(&digit.body, (margin / 2, middle), self.colours.lettering);
        }
    }

    fn edged(&mut self, shape: &Edged, at: Point, body: Rgb, edge: Rgb) {
        self.canvas.paint(&shape.edge, at, edge);
        self.canvas.paint(&shape.body, at, body);
    }
}
