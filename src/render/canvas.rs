//! A picture of palette indices: painting on it, and writing it as a PNG.

use std::ops::Range;

use super::deflate;
use super::palette::{Palette, Rgb};
use super::stencil::{OPAQUE, Run, Stencil};

/// Pixels right of and below the top left corner.
pub(super) type Point = (i32, i32);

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
        self.encode().expect("a canvas is a valid indexed image")
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        // Differences between indices mean nothing, and hide the repeats from square to square.
        const NO_FILTER: u8 = 0;
        let mut rows = Vec::with_capacity(self.pixels.len() + self.height);
        for row in self.pixels.chunks(self.width) {
            rows.push(NO_FILTER);
            rows.extend_from_slice(row);
        }
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &deflate::zlib(&rows, self.width + 1))?;
        writer.finish()?;
        Ok(bytes)
    }
}
