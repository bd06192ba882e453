//! The published move counts in `perft.txt`.

use damka::{notation::read_fen, rules::Counting};

/// Checks every count up to `most`, and tells how many that was.
fn check_counts(most: u64) -> usize {
    let mut checked = 0;
    for line in include_str!("perft.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let fields: Vec<&str> = line.split(' ').collect();
        let [variant, counting, fen, first_depth, counts @ ..] = &fields[..] else {
            panic!("short line: {line}")
        };
        let position = read_fen(variant.parse().unwrap(), fen).unwrap();
        let counting = if *counting == "routes" {
            Counting::Routes
        } else {
            Counting::Moves
        };
        let counts = counts.iter().map(|count| count.parse::<u64>().unwrap());
        for (count, depth) in counts
            .take_while(|&count| count <= most)
            .zip(first_depth.parse().unwrap()..)
        {
            assert_eq!(
                position.perft(depth, counting),
                count,
                "{variant} {fen} at depth {depth}"
            );
            checked += 1;
        }
    }
    checked
}

#[test]
fn the_published_counts_up_to_a_million_are_met() {
    assert_eq!(check_counts(1_000_000), 52);
}

#[test]
#[ignore = "three billion leaves: run it with --release"]
fn every_published_count_is_met() {
    assert_eq!(check_counts(u64::MAX), 80);
}
