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

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::rules::Variant;

    #[derive(Parser)]
    struct Cli {
        #[command(flatten)]
        args: RenderArgs,
    }

    fn parse(flags: &str) -> RenderArgs {
        Cli::parse_from(["render"].into_iter().chain(flags.split_whitespace())).args
    }

    #[test]
    fn the_side_to_move_is_at_the_bottom_unless_the_flag_says_otherwise() {
        let mut frame = Frame::new(Variant::English.start());
        frame.theme = Theme::Meadow;
        let picture = |flags| parse(flags).contents().unwrap();
        assert!(picture("--variant english --theme meadow --bottom White") == frame.png());
        frame.bottom = Side::Black;
        assert!(picture("--variant english --theme meadow") == frame.png());
    }

    #[test]
    fn a_width_scales_the_picture() {
        let picture = image::load_from_memory(&parse("--width 350").contents().unwrap()).unwrap();
        assert_eq!((picture.width(), picture.height()), (350, 350));
    }

    #[test]
    fn the_file_name_chooses_the_format() {
        let text = parse("--fen W:WKa1:Bh8 -o board.TXT").contents().unwrap();
        assert!(String::from_utf8(text).unwrap().contains("\n1 [W] "));
        let error = parse("-o board.jpg").contents().unwrap_err();
        assert_eq!(
            error.to_string(),
            "cannot write a .jpg file: name it .png or .txt"
        );
    }
}
