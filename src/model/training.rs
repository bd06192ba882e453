//! Drills.

#[derive(Clone, Debug)]
pub(crate) struct DrillResult {
    pub drill: String,
    pub tried: i64,
    pub passed: i64,
}
