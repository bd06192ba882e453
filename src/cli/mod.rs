//! The `damka` binary: its flags, and the wiring of everything else.

mod backups;
mod console;
mod copy;
mod doctor;
mod endgames;
mod engine;
mod env_file;
mod moderation;
mod pdn;
mod position;
mod private_file;
mod render;
mod serve;
mod setup;

use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, Parser};

pub use self::serve::Service;
pub use crate::store::Uptime;

/// A draughts bot for Telegram and Discord. With no command, runs the bot.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: serve::Settings,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run the bot
    Serve(Box<serve::Settings>),
    /// Ask for the tokens and the address, check them, and write .env
    Setup,
    /// Check the settings, the database and the platforms, and say how to mend what is wrong
    Doctor(Box<serve::Settings>),
    #[command(flatten)]
    Copy(copy::Command),
    #[command(flatten)]
    Moderation(moderation::Command),
    #[command(flatten)]
    Position(position::Command),
    #[command(flatten)]
    Render(render::Command),
    #[command(flatten)]
    Pdn(pdn::Command),
    #[command(flatten)]
    Engine(engine::Command),
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
}

/// Runs the command line, and reports a failure in one line. Call it before any thread is started.
pub fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> anyhow::Result<()> {
    let settings = env_file::setting_names(&Cli::command());
    // SAFETY: this is the start of the binary's `main`, so there is no other thread.
    unsafe { env_file::load(&settings) }.context("cannot read .env")?;
    let cli = Cli::try_parse().unwrap_or_else(|error| env_file::blame_variable(error).exit());
    match cli.command {
        None => serve::run(&cli.settings),
        Some(Command::Serve(settings)) => serve::run(&settings),
        Some(Command::Setup) => setup::run(),
        Some(Command::Doctor(settings)) => doctor::run(&settings),
        Some(Command::Copy(command)) => command.run(),
        Some(Command::Moderation(command)) => command.run(),
        Some(Command::Position(command)) => command.run(),
        Some(Command::Render(command)) => command.run(),
        Some(Command::Pdn(command)) => command.run(),
        Some(Command::Engine(command)) => command.run(),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "damka", &mut script);
            console::print_line(String::from_utf8_lossy(&script).trim_end()).map(drop)
        }
    }
}
