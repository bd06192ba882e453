//! `damka render`: the picture that a chat would get, as a file.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::{Args, Subcommand, ValueEnum};
use image::{ImageFormat, imageops::FilterType};

use super::position::PositionArgs;
use crate::render::{Frame, Theme};
use crate::rules::Side;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Draw a position as a chat would show it
    Render(RenderArgs),
}

#[derive(Args)]
pub(super) struct RenderArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// The file to write: a .png picture or a .txt board; - sends the picture to standard output
    #[arg(short, long, value_name = "FILE", default_value = "board.png")]
    output: PathBuf,
    /// The colours: wood, meadow or contrast
    #[arg(long, default_value_t)]
    theme: Theme,
    /// The side at the bottom [default: the side to move]
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    bottom: Option<Bottom>,
    /// Scale the 800-pixel picture down to this width; a phone shows it at about 350
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=800))]
    width: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Bottom {
    White,
    Black,
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let Self::Render(args) = self;
        let bytes = args.contents()?;
        if args.output == Path::new("-") {
            return Ok(io::stdout().write_all(&bytes)?);
        }
        std::fs::write(&args.output, bytes)
            .with_context(|| format!("cannot write {}", args.output.display()))
    }
}

impl RenderArgs {
    fn contents(&self) -> anyhow::Result<Vec<u8>> {
        let mut frame = Frame::new(self.position.position()?);
        frame.theme = self.theme;
        frame.bottom = match self.bottom {
            Some(Bottom::White) => Side::White,
            Some(Bottom::Black) => Side::Black,
            None => frame.position.turn(),
        };
        let extension = self
            .output
            .extension()
            .map(|end| end.to_string_lossy().to_lowercase());
        match (extension.as_deref(), self.width) {
            (Some("png") | None, None) => Ok(frame.png()),
            (Some("png") | None, Some(width)) => Ok(scaled(&frame.png(), width)?),
            (Some("txt"), None) => Ok((frame.text() + "\n").into_bytes()),
            (Some("txt"), Some(_)) => bail!("--width is for a picture, not for a .txt board"),
            (Some(other), _) => bail!("cannot write a .{other} file: name it .png or .txt"),
        }
    }
}

fn scaled(png: &[u8], width: u32) -> image::ImageResult<Vec<u8>> {
    let picture = image::load_from_memory_with_format(png, ImageFormat::Png)?;
    let mut bytes = Cursor::new(Vec::new());
    picture
        .resize(width, width, FilterType::Lanczos3)
        .write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}
