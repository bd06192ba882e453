//! Shapes with smooth edges, rasterised once into runs of pixels that are cheap to stamp.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Rect, Stroke, Transform};

/// Full coverage. Edges have only the steps below it: finer ones cost bytes, and are lost when a
/// chat scales the picture down.
pub(super) const OPAQUE: u8 = 3;

/// Pixels side by side that a shape covers equally.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub coverage: u8,
}

/// A shape around its own origin. One with no area is empty, and paints nothing.
#[derive(Clone, Default)]
pub(super) struct Stencil {
    pub runs: Vec<Run>,
}

impl Stencil {
    pub fn fill(path: Option<&Path>) -> Self {
        path.and_then(Self::rasterise).unwrap_or_default()
    }

    /// A line of this width along the path, with round ends and corners.
    pub fn stroke(path: Option<&Path>, width: f32) -> Self {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        Self::fill(path.and_then(|path| path.stroke(&stroke, 1.0)).as_ref())
    }

    pub fn line(points: &[(f32, f32)], width: f32) -> Self {
        Self::stroke(trace(points).finish().as_ref(), width)
    }

    pub fn disc(radius: f32) -> Self {
        Self::fill(oval(0.0, radius, radius).as_ref())
    }

    fn rasterise(path: &Path) -> Option<Self> {
        let bounds = path.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let shift = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(path, FillRule::Winding, true, shift);
        let step = |alpha: u8| ((alpha as u32 * OPAQUE as u32 + 127) / 255) as u8;
        let mut runs = Vec::new();
        for (y, row) in (bounds.y()..).zip(mask.data().chunks(bounds.width() as usize)) {
            let mut end = 0;
            while end < row.len() {
                let (start, coverage) = (end, step(row[end]));
                while end < row.len() && (row[end] == row[start] || step(row[end]) == coverage) {
                    end += 1;
                }
                if coverage > 0 {
                    runs.push(Run {
                        x: (bounds.x() + start as i32) as i16,
                        y: y as i16,
                        length: (end - start) as u16,
                        coverage,
                    });
                }
            }
        }
        Some(Self { runs })
    }
}

/// An ellipse centred `y` below the origin.
pub(super) fn oval(y: f32, across: f32, down: f32) -> Option<Path> {
    PathBuilder::from_oval(Rect::from_ltrb(-across, y - down, across, y + down)?)
}

pub(super) fn polygon(points: &[(f32, f32)]) -> Option<Path> {
    let mut path = trace(points);
    path.close();
    path.finish()
}

fn trace(points: &[(f32, f32)]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &(x, y) in points {
        if path.is_empty() {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
    path
}
