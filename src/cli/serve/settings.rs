//! The bot's settings. Each is a flag and an environment variable of the same name.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use clap::{Args, FromArgMatches};

use super::https::{self, HttpsArgs};
use super::public_url::PublicUrl;
use crate::chat::RateLimits;
use crate::cli::endgames::EndgameArgs;
use crate::platform::{Secret, discord, telegram};
use crate::service::Limits;
use crate::service::people::site::GuestLimits;
use crate::store::BackupSettings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Switch {
    On,
    Off,
}

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub(in crate::cli) struct DatabaseArgs {
    /// sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE
    #[arg(
        long,
        env,
        hide_env_values = true,
        value_name = "URL",
        default_value = "sqlite://damka.db"
    )]
    database_url: Secret,
    /// How many days each automatic backup of a SQLite store is kept; 0 makes none
    #[arg(long, env, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u16).range(..=365))]
    backup_days: u16,
    /// Where they are kept [default: a folder beside the store, such as damka.db-backups]
    #[arg(long, env, value_name = "DIR")]
    backup_dir: Option<PathBuf>,
}

impl DatabaseArgs {
    pub(in crate::cli) fn url(&self) -> &str {
        self.database_url.reveal()
    }

    pub(in crate::cli) fn backups(&self) -> BackupSettings {
        BackupSettings {
            dir: self.backup_dir.clone(),
            days: self.backup_days,
        }
    }
}

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Settings {
    #[command(flatten)]
    pub(in crate::cli) database: DatabaseArgs,
    /// Where /healthz, /metrics, webhooks, the live board and the browser chat listen; port 0 picks a free one
    #[arg(long, env, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    pub(in crate::cli) http_addr: String,
    #[command(flatten)]
    pub(in crate::cli) public_url: PublicUrl,
    #[command(flatten)]
    pub(in crate::cli) https: HttpsArgs,
    /// The most live-board sockets in this process
    #[arg(long, env, value_name = "N", default_value_t = 10_000)]
    pub(super) max_sockets: u32,
    /// "off" lifts the pacing of sends and the caps on each person, for benchmarks and stand-ins
    #[arg(long, env, ignore_case = true, default_value = "on")]
    pub(super) rate_limits: Switch,
    /// The most running games for one person
    #[arg(long, env, value_name = "N", default_value_t = Limits::default().games)]
    max_games: usize,
    /// The most open challenges for one person
    #[arg(long, env, value_name = "N", default_value_t = Limits::default().challenges)]
    max_challenges: usize,
    /// The most commands and taps a second for one person
    #[arg(long, env, value_name = "N", default_value_t = RateLimits::EVENTS_PER_SECOND)]
    pub(super) max_commands_per_second: NonZeroU32,
    /// The most hints, reviews, replays and files an hour for one person
    #[arg(long, env, value_name = "N", default_value_t = Limits::default().jobs_per_hour)]
    max_jobs_per_hour: NonZeroU32,
    /// The share of one core, in per cent, that reviews finished games for insights. 0 reviews none
    #[arg(long, env, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=100))]
    pub(super) background_review_percent: u8,
    /// "off" lets nobody in by a web link without a messenger account
    #[arg(long, env, ignore_case = true, default_value = "on")]
    guests: Switch,
    /// The most guests in all
    #[arg(long, env, value_name = "N", default_value_t = GuestLimits::default().in_all)]
    max_guests: u32,
    /// The most guests by one tournament's or homework's link
    #[arg(long, env, value_name = "N", default_value_t = GuestLimits::default().per_link)]
    max_guests_per_link: u32,
    /// The most guests by all of one person's links
    #[arg(long, env, value_name = "N", default_value_t = GuestLimits::default().per_inviter)]
    max_guests_per_person: u32,
    /// Threads for levels 6 to 8 [default: one for each core but one, from 1 to 8]
    #[arg(long, env, value_name = "N")]
    engine_threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(super) endgames: EndgameArgs,
    #[command(flatten)]
    pub(in crate::cli) telegram: telegram::Settings,
    #[command(flatten)]
    pub(in crate::cli) discord: discord::Settings,
}

impl Settings {
    /// Reads the flags of `damka serve`, each of them first adapted by `adapt`.
    pub(in crate::cli) fn from_flags(
        flags: impl IntoIterator<Item = String>,
        adapt: impl FnMut(clap::Arg) -> clap::Arg,
    ) -> anyhow::Result<Self> {
        let command = Self::augment_args(clap::Command::new("serve").no_binary_name(true));
        let matches = command.mut_args(adapt).try_get_matches_from(flags)?;
        Ok(Self::from_arg_matches(&matches)?)
    }

    pub(in crate::cli) fn https(&self) -> anyhow::Result<Option<https::Config>> {
        self.https.config(self.public_url.url()?)
    }

    pub(super) fn limits(&self) -> Limits {
        Limits {
            games: self.max_games,
            challenges: self.max_challenges,
            jobs_per_hour: self.max_jobs_per_hour,
            ..Limits::default()
        }
    }

    pub(super) fn guest_limits(&self) -> Option<GuestLimits> {
        (self.guests == Switch::On).then_some(GuestLimits {
            per_link: self.max_guests_per_link,
            per_inviter: self.max_guests_per_person,
            in_all: self.max_guests,
        })
    }

    pub(super) fn threads(&self) -> usize {
        // One core is left free: even a low-priority search would delay a move by its time slice.
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.engine_threads
            .map_or((cores - 1).clamp(1, 8), NonZeroUsize::get)
    }
}
