//! The rules: a diagram for each, the published move counts, and a second opinion on random positions.

mod captures;
mod diagram;
mod draws;
mod perft;
mod plain;
mod positions;
mod properties;
mod steps;
mod variants;
