//! Round-robin pairings, by the Berger tables.

/// How many rounds it takes for all to play all. With an odd number, each player sits out once.
pub(super) fn rounds(players: usize) -> usize {
    players.next_multiple_of(2) - 1
}

/// The pairs of a round, which is counted from 0. Each pair has its first mover first, and a player
/// with no opponent sits out.
pub(super) fn pairs(players: usize, round: usize) -> Vec<(usize, Option<usize>)> {
    // The last seat stays where it is, and the others turn by half a table each round.
    let last = rounds(players);
    let lead = round * last.div_ceil(2);
    let seat = |offset: usize| (lead + offset) % last;
    let against_the_last = match (last < players, round % 2) {
        (false, _) => (seat(0), None),
        (true, 0) => (seat(0), Some(last)),
        (true, _) => (last, Some(seat(0))),
    };
    let others = (1..=last / 2).map(|board| (seat(board), Some(seat(last - board))));
    [against_the_last].into_iter().chain(others).collect()
}
