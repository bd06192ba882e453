//! The live board: by its sockets, beside the chats, and in Chromium.

mod analysis;
mod calls;
mod chats;
mod clocks;
mod club;
mod explorer;
mod fingers;
mod game_screen;
mod games;
mod guards;
mod guests;
mod home;
mod journeys;
mod lessons;
mod page;
mod phone;
mod records;
mod screens;
mod sign_ins;
mod socket;
mod study;
mod talk;
mod teams;
mod tournaments;
mod transfers;
mod ways_in;
