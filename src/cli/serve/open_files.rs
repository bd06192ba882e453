//! The process's limit on open files. Each socket is one.

/// For the database, the platforms' connections, the endgame tables and plain HTTP requests.
const RESERVED: u64 = 512;

/// Raises the limit as far as the system allows, and gives the number of sockets that fit in it.
pub(super) fn room_for_sockets(wanted: u32) -> u32 {
    let limit = match rlimit::increase_nofile_limit(u64::MAX) {
        Ok(limit) => limit,
        Err(error) => {
            tracing::warn!(%error, "the limit on open files could not be raised");
            return wanted;
        }
    };
    let room = limit - RESERVED.min(limit / 2);
    let sockets = wanted.min(room.try_into().unwrap_or(u32::MAX));
    if sockets < wanted {
        tracing::warn!(
            "MAX_SOCKETS is lowered to {sockets}, since this process may open only {limit} files"
        );
    }
    sockets
}
