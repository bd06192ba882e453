//! Colours, and the palette that gives each an index. It grows as a picture is painted, so smooth
//! edges need no list of the colours that may meet.

use super::stencil::OPAQUE;

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rgb(pub u32);

impl Rgb {
    pub const WHITE: Self = Self(0xffffff);

    pub fn channels(self) -> [u8; 3] {
        [(self.0 >> 16) as u8, (self.0 >> 8) as u8, self.0 as u8]
    }

    /// This colour, moved `percent` of the way to `other`.
    pub fn mix(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            let (from, to) = (self.0 >> shift & 0xff, other.0 >> shift & 0xff);
            ((from * (100 - percent) + to * percent + 50) / 100) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }

    /// Whether dark lettering reads better on it than light lettering.
    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.channels().map(u32::from);
        2 * red + 7 * green + blue > 1400
    }

    fn distance_squared(self, other: Self) -> i32 {
        let red = (self.0 >> 16) as i32 - (other.0 >> 16) as i32;
        let green = (self.0 >> 8 & 0xff) as i32 - (other.0 >> 8 & 0xff) as i32;
        let blue = (self.0 & 0xff) as i32 - (other.0 & 0xff) as i32;
        red * red + green * green + blue * blue
    }
}

/// The index that no colour takes: a GIF frame uses it for "unchanged".
pub(super) const CLEAR: u8 = u8::MAX;
/// Edge blends stop taking entries here, which keeps room for flat colours.
const ROOM_FOR_BLENDS: usize = 216;
/// On a one-pixel edge, the eye cannot tell colours this close apart.
const BLEND_TOLERANCE: i32 = 400;

#[derive(Clone, Default)]
pub(super) struct Palette {
    colours: Vec<Rgb>,
    inks: Vec<Blends>,
}

/// What one ink makes of each index at each partial coverage; `CLEAR` until first needed.
#[derive(Clone)]
struct Blends {
    ink: Rgb,
    solid: u8,
    over: [[u8; 256]; OPAQUE as usize - 1],
}

/// A colour that a palette is ready to paint with.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    slot: usize,
    pub solid: u8,
}

impl Palette {
    pub fn ink(&mut self, ink: Rgb) -> Ink {
        let known = self.inks.iter().position(|blends| blends.ink == ink);
        let slot = known.unwrap_or_else(|| {
            let solid = self.index(ink, 0, CLEAR.into());
            let over = [[CLEAR; 256]; _];
            self.inks.push(Blends { ink, solid, over });
            self.inks.len() - 1
        });
        let solid = self.inks[slot].solid;
        Ink { slot, solid }
    }

    /// The index of `ink` laid over `under`, for a coverage strictly between 0 and `OPAQUE`.
    #[inline]
    pub fn blend(&mut self, ink: Ink, coverage: u8, under: u8) -> u8 {
        match self.inks[ink.slot].over[coverage as usize - 1][under as usize] {
            CLEAR => self.learn_blend(ink, coverage, under),
            index => index,
        }
    }

    #[cold]
    fn learn_blend(&mut self, ink: Ink, coverage: u8, under: u8) -> u8 {
        let percent = 100 * u32::from(coverage) / u32::from(OPAQUE);
        let colour = self.colours[under as usize].mix(self.inks[ink.slot].ink, percent);
        let index = self.index(colour, BLEND_TOLERANCE, ROOM_FOR_BLENDS);
        self.inks[ink.slot].over[coverage as usize - 1][under as usize] = index;
        index
    }

    fn index(&mut self, colour: Rgb, tolerance: i32, room: usize) -> u8 {
        let (mut nearest, mut least) = (0, i32::MAX);
        for (index, known) in self.colours.iter().enumerate() {
            let distance = known.distance_squared(colour);
            if distance < least {
                (nearest, least) = (index, distance);
            }
        }
        if least > tolerance && self.colours.len() < room {
            nearest = self.colours.len();
            self.colours.push(colour);
        }
        nearest as u8
    }

    /// Red, green and blue for each index, as PNG and GIF store them.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|c| c.channels()).collect()
    }
}
