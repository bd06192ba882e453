//! The parsed trees of the analyses in use, so that no write transaction has to parse one.

use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use crate::notation::pdn::AnnotatedGame;

/// Of the analyses' PDN. Their trees take about twenty times as much memory.
const MOST_BYTES: u64 = 1 << 20;

/// A tree is found by its whole text, so an entry can never be out of date.
pub(in crate::store) type TreeCache = Cache<String, Arc<AnnotatedGame>, ByText>;

#[derive(Clone)]
pub(in crate::store) struct ByText;

impl Weighter<String, Arc<AnnotatedGame>> for ByText {
    fn weight(&self, text: &String, _: &Arc<AnnotatedGame>) -> u64 {
        text.len() as u64
    }
}

pub(in crate::store) fn new() -> TreeCache {
    // The estimate of items is low enough for a single shard, which any analysis fits into.
    Cache::with_weighter(32, MOST_BYTES, ByText)
}
