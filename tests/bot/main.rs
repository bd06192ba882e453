//! The whole bot, through its real platform clients, against fakes of the platforms.

mod backups;
mod bot;
mod browser;
mod discord;
mod doctor;
#[cfg(unix)]
mod faults;
mod heard;
#[cfg(unix)]
mod https;
mod operator;
#[cfg(unix)]
mod setup;
mod stage;
mod telegram;
mod transcripts;
#[cfg(unix)]
mod web;
