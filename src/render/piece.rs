//! The look of a piece: a turned disc seen from a little in front, with rings on a man and a crown
//! on a king.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::canvas::{Canvas, Point};
use super::palette::{Palette, Rgb};
use super::stencil::{OPAQUE, Run, Stencil, oval};
use super::theme::PieceColours;
use crate::rules::Rank;

/// The face's height over its width.
const TILT: f32 = 0.91;
/// How far the face is above the middle, and the foot below it, in radii.
const LIFT: f32 = 0.10;
const OUTLINE: f32 = 2.0;

/// A piece painted once. Its inside is copied; only its edge is blended with what lies under it.
pub(super) struct PieceSprite {
    edge: Stencil,
    outline: Rgb,
    inside: Vec<(Run, Vec<u8>)>,
}

impl PieceSprite {
    /// The sprite is good for any canvas whose palette grew from this one.
    pub fn new(palette: &mut Palette, colours: &PieceColours, rank: Rank, radius: f32) -> Self {
        let half = radius as i32 + 4;
        let (side, at) = (2 * half as usize, (half, half));
        let mut canvas = Canvas::new(side, side, std::mem::take(palette), colours.outline);
        let mut layer = |path: Option<Path>, colour| {
            canvas.paint(&Stencil::fill(path.as_ref()), at, colour);
        };
        let inner = radius - OUTLINE;
        let disc =
            |size: f32, drop: f32| oval((drop - LIFT) * inner, size * inner, size * inner * TILT);
        layer(silhouette(inner), colours.wall);
        layer(disc(1.0, 0.0), colours.shine);
        layer(disc(0.96, 0.035), colours.face);
        match rank {
            Rank::Man => {
                layer(disc(0.70, 0.01), colours.groove);
                layer(disc(0.62, 0.045), colours.face);
                layer(disc(0.38, 0.02), colours.groove);
                layer(disc(0.30, 0.045), colours.face);
            }
            Rank::King => layer(crown(inner, -LIFT * inner), colours.crown),
        }
        let runs = Stencil::fill(silhouette(radius).as_ref()).runs;
        let (inside, edge): (Vec<_>, _) = runs.iter().partition(|run| run.coverage == OPAQUE);
        let cut = |run: Run| (run, canvas.pixels[canvas.span_of(&run, at)].to_vec());
        let inside = inside.into_iter().map(cut).collect();
        *palette = canvas.palette;
        Self {
            edge: Stencil { runs: edge },
            outline: colours.outline,
            inside,
        }
    }

    pub fn stamp(&self, canvas: &mut Canvas, at: Point) {
        canvas.paint(&self.edge, at, self.outline);
        for (run, pixels) in &self.inside {
            let span = canvas.span_of(run, at);
            if span.len() == pixels.len() {
                canvas.pixels[span].copy_from_slice(pixels);
            }
        }
    }
}

/// The face, the foot and the wall between them.
fn silhouette(radius: f32) -> Option<Path> {
    let lift = LIFT * radius;
    let mut path = PathBuilder::new();
    path.push_path(&oval(-lift, radius, radius * TILT)?);
    path.push_path(&oval(lift, radius, radius * TILT)?);
    path.push_rect(Rect::from_ltrb(-radius, -lift, radius, lift)?);
    path.finish()
}

/// A crown that fits a face of this radius, centred `y` below the origin.
pub(super) fn crown(radius: f32, y: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(-0.46, 0.26);
    for (x, y) in [
        (-0.62, -0.30),
        (-0.26, -0.04),
        (0.0, -0.52),
        (0.26, -0.04),
        (0.62, -0.30),
        (0.46, 0.26),
    ] {
        path.line_to(x, y);
    }
    path.close();
    for (x, y) in [(-0.61, -0.31), (0.0, -0.52), (0.61, -0.31)] {
        path.push_circle(x, y, 0.11);
    }
    path.push_rect(Rect::from_ltrb(-0.46, 0.34, 0.46, 0.50)?);
    path.finish()?
        .transform(Transform::from_row(radius, 0.0, 0.0, radius, 0.0, y))
}
