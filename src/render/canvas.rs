//! A picture of palette indices: painting on it, and writing it as a PNG.

use std::ops::Range;

use super::palette::{Palette, Rgb};
use super::stencil::{OPAQUE, Run, Stencil};

/// Pixels right of and below the top left corner.
pub(super) type Point = (i32, i32);

/// A picture past this size is compressed again, harder. Only a board heaped with arrows gets there.
const MAX_BYTES: usize = 50_000;

// Deflate levels.
pub(super) const QUICK: u8 = 2;
const THOROUGH: u8 = 7;

pub(super) struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    pub palette: Palette,
}

impl Canvas {
    pub fn new(width: usize, height: usize, mut palette: Palette, background: Rgb) -> Self {
        let pixels = vec![palette.ink(background).solid; width * height];
        Self {
            width,
            height,
            pixels,
            palette,
        }
    }

    pub fn rectangle(&mut self, (x, y): Point, width: i32, height: i32, colour: Rgb) {
        let index = self.palette.ink(colour).solid;
        for y in y..y + height {
            let span = self.span((x, y), width);
            self.pixels[span].fill(index);
        }
    }

    /// Paints the stencil with its origin at `at`.
    pub fn paint(&mut self, stencil: &Stencil, at: Point, colour: Rgb) {
        let ink = self.palette.ink(colour);
        for run in &stencil.runs {
            let span = self.span_of(run, at);
            if run.coverage == OPAQUE {
                self.pixels[span].fill(ink.solid);
            } else {
                for pixel in &mut self.pixels[span] {
                    *pixel = self.palette.blend(ink, run.coverage, *pixel);
                }
            }
        }
    }

    /// Where a run falls in `pixels`, less what lies off the canvas.
    #[inline]
    pub fn span_of(&self, run: &Run, (x, y): Point) -> Range<usize> {
        self.span((x + run.x as i32, y + run.y as i32), run.length as i32)
    }

    #[inline]
    fn span(&self, (x, y): Point, length: i32) -> Range<usize> {
        let width = self.width as i32;
        let left = if x < 0 { 0 } else { x };
        let right = if x + length > width {
            width
        } else {
            x + length
        };
        if y < 0 || y >= self.height as i32 || left >= right {
            return 0..0;
        }
        (y * width + left) as usize..(y * width + right) as usize
    }

    pub fn png(&self) -> Vec<u8> {
        let encode = |level| {
            self.encode(level)
                .expect("a canvas is a valid indexed image")
        };
        let quick = encode(QUICK);
        if quick.len() <= MAX_BYTES {
            quick
        } else {
            encode(THOROUGH)
        }
    }

    pub fn encode(&self, level: u8) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        // Differences between indices mean nothing, and hide the repeats from square to square.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}
