//! The worth of a quiet position: its material, plus the output of a neural [`network`] whose
//! inputs are the patterns of pieces in the board's [`regions`]. It is compiled once for each size of
//! board, since the variants differ only in their weights.

mod network;
pub(super) mod phase;
pub(super) mod regions;
mod simd;
#[cfg(test)]
mod tests;
pub(super) mod weights;

pub(crate) use self::network::Network;
