//! Every shape on a board, made on first use and kept: stencils for each variant, and pieces for
//! each variant and theme.

use std::f32::consts::SQRT_2;
use std::sync::OnceLock;

use super::Theme;
use super::layout::Layout;
use super::lettering::{self, Align};
use super::palette::Palette;
use super::piece::{PieceSprite, crown};
use super::stencil::{Stencil, oval, polygon};
use crate::rules::{Piece, Rank, Side, Variant};

/// The four diagonals, then the rows and files, as steps right and down. The opposite of the way at
/// `index` is at `index ^ 3`.
pub(super) const WAYS: [(i32, i32); 8] = [
    (-1, -1),
    (1, -1),
    (-1, 1),
    (1, 1),
    (0, -1),
    (-1, 0),
    (1, 0),
    (0, 1),
];

pub(super) struct Pieces {
    /// The palette that the sprites' indices belong to.
    pub palette: Palette,
    sprites: [[PieceSprite; 2]; 2],
}

impl Pieces {
    pub fn of(variant: Variant, theme: Theme) -> &'static Self {
        static MADE: [[OnceLock<Pieces>; Theme::ALL.len()]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        MADE[variant as usize][theme as usize].get_or_init(|| {
            let radius = Layout::new(variant, Side::White).piece_radius();
            let mut palette = Palette::default();
            let sprites = theme.colours().pieces.each_ref().map(|colours| {
                [Rank::Man, Rank::King]
                    .map(|rank| PieceSprite::new(&mut palette, colours, rank, radius))
            });
            Self { palette, sprites }
        })
    }

    pub fn sprite(&self, piece: Piece) -> &PieceSprite {
        &self.sprites[piece.side.index()][usize::from(piece.rank == Rank::King)]
    }
}

/// A shape, and a wider one that sets it off from what lies under it.
pub(super) struct Edged {
    pub body: Stencil,
    pub edge: Stencil,
}

/// The parts of a line, each from a square's centre to a corner or a side, by `WAYS`. Any
/// route is put together from them, so no frame rasterises anything.
pub(super) struct Pen {
    pub tail: Vec<Stencil>,
    pub shaft: Vec<Stencil>,
    pub head: Vec<Stencil>,
    pub barbs: Vec<Stencil>,
}

impl Pen {
    /// `width` is in cells, and `start`, the tail's distance from the centre, in diagonal steps.
    /// `swell` widens every part by that many pixels on each side.
    fn new(layout: Layout, width: f32, start: f32, swell: f32) -> Self {
        let cell = layout.cell as f32;
        let ways = &WAYS[..if layout.variant.description().captures_orthogonally {
            8
        } else {
            4
        }];
        // A point by its distances along a way and across it, in diagonal steps.
        let at = |(x, y): (i32, i32), along: f32, aside: f32| {
            let unit = if x == 0 || y == 0 {
                cell * SQRT_2
            } else {
                cell
            };
            let (x, y) = (x as f32 * unit, y as f32 * unit);
            (along * x - aside * y, along * y + aside * x)
        };
        let line = |from| {
            let to_the_edge = |&way: &(i32, i32)| {
                let edge = (way.0 as f32 * cell / 2.0, way.1 as f32 * cell / 2.0);
                Stencil::line(&[at(way, from, 0.0), edge], width * cell + 2.0 * swell)
            };
            ways.iter().map(to_the_edge).collect()
        };
        let (tip, back, wing) = (-0.04, 0.08 + 1.3 * width, 0.04 + 0.85 * width);
        let barbs = |&way: &(i32, i32)| {
            let triangle = polygon(&[at(way, tip, 0.0), at(way, back, wing), at(way, back, -wing)]);
            let mut barbs = Stencil::stroke(triangle.as_ref(), 2.0 + 2.0 * swell);
            barbs.runs.extend(Stencil::fill(triangle.as_ref()).runs);
            barbs
        };
        Self {
            tail: line(start),
            shaft: line(0.0),
            head: line(back),
            barbs: ways.iter().map(barbs).collect(),
        }
    }
}

pub(super) struct Marks {
    /// By square number less one; on a lettered board, the eight letters and then the eight digits.
    pub labels: Vec<Edged>,
    pub ring: Stencil,
    pub target: Edged,
    // Each pair holds the newer trail's shape, then the older one's.
    pub ghost: [Edged; 2],
    pub ghost_crown: [Stencil; 2],
    pub cross: [Stencil; 2],
    pub origin: [Stencil; 2],
    pub trail: [Pen; 2],
    arrows: [OnceLock<[Pen; 2]>; 2],
    layout: Layout,
}

impl Marks {
    pub fn of(variant: Variant) -> &'static Self {
        static MADE: [OnceLock<Marks>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
        MADE[variant as usize].get_or_init(|| Self::new(Layout::new(variant, Side::White)))
    }

    /// An arrow's edge, then its body.
    pub fn arrow(&self, is_advice: bool) -> &[Pen; 2] {
        let width = if is_advice { 0.17 } else { 0.11 };
        let pens = || [2.0, 0.0].map(|swell| Pen::new(self.layout, width, 0.2, swell));
        self.arrows[usize::from(is_advice)].get_or_init(pens)
    }

    fn new(layout: Layout) -> Self {
        let (cell, radius) = (layout.cell as f32, layout.piece_radius());
        let discs = |radius: f32, edge: f32| Edged {
            body: Stencil::disc(radius),
            edge: Stencil::disc(radius + edge),
        };
        let ring = oval(0.0, radius + 1.0, radius + 1.3);
        let ghost_radii = [0.74 * radius, 0.52 * radius];
        Self {
            labels: labels(layout),
            ring: Stencil::stroke(ring.as_ref(), 6.0),
            target: discs(0.16 * cell, 2.0),
            ghost: ghost_radii.map(|radius| discs(radius, 2.0)),
            ghost_crown: ghost_radii.map(|radius| Stencil::fill(crown(1.1 * radius, 0.0).as_ref())),
            cross: ghost_radii.map(|radius| cross(0.4 * radius)),
            origin: [0.12, 0.08].map(|size| Stencil::disc(size * cell)),
            trail: [0.09, 0.05].map(|width| Pen::new(layout, width, 0.0, 0.0)),
            arrows: Default::default(),
            layout,
        }
    }
}

fn cross(arm: f32) -> Stencil {
    let strokes = [
        (-arm, -arm),
        (arm, arm),
        (0.0, 0.0),
        (-arm, arm),
        (arm, -arm),
    ];
    Stencil::line(&strokes, 0.6 * arm)
}

/// The em of a square's number.
pub(super) fn number_size(layout: Layout) -> f32 {
    (layout.cell as f32 * 0.25).max(21.0)
}

fn labels(layout: Layout) -> Vec<Edged> {
    if !layout.is_numbered() {
        let label = |letter: char| Edged {
            body: lettering::stencil(&letter.to_string(), 26.0, Align::Centre),
            edge: Stencil::default(),
        };
        return "abcdefgh87654321".chars().map(label).collect();
    }
    let label = |number: usize| {
        let outline = lettering::outline(&number.to_string(), number_size(layout), Align::Left);
        Edged {
            body: Stencil::fill(outline.as_ref()),
            edge: Stencil::stroke(outline.as_ref(), 4.0),
        }
    };
    (1..=layout.variant.squares().len()).map(label).collect()
}
