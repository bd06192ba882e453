//! Moves, FEN and PDN, as people type them and as other programs save them.

mod fen;
mod moves;
mod pdn_annotations;
mod pdn_dialects;
mod pdn_errors;
mod pdn_reading;
mod pdn_study;
mod pdn_writing;
mod properties;
mod refusals;
mod trees;
mod variants;
