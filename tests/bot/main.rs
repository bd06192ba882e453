//! The whole bot, through its real platform clients, against fakes of the platforms.

mod bot;
mod browser;
mod discord;
mod doctor;
mod operator;
mod stage;
mod telegram;
mod transcripts;
