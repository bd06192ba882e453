//! Entrants' names where there is little room.

/// A name of `most` characters at most. It is cut in the middle, because the end of a long name
/// is often what tells it from another.
pub(super) fn short(name: &str, most: usize) -> String {
    let letters: Vec<_> = name.chars().collect();
    if letters.len() <= most {
        return name.to_owned();
    }
    let (head, tail) = (
        &letters[..most - 1 - most / 3],
        &letters[letters.len() - most / 3..],
    );
    head.iter().chain(&['…']).chain(tail).collect()
}
