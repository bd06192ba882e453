//! Whether the rest of a Swiss can still be paired without a repeat.
//!
//! In a small field, a round that looks best can leave two odd groups whose members have only each
//! other left to meet. Six players can get there in three rounds. So the search here looks for a
//! whole schedule: as many edge-disjoint perfect matchings as there are rounds to play.

/// Pairs of vertices, each with the lower first, in order.
pub(super) type Matching = Vec<(usize, usize)>;

/// The search gives up after trying this many pairs, and counts the schedule as impossible.
const MOST_STEPS: u32 = 100_000;

/// The graph of who may still meet whom.
#[derive(Clone)]
pub(super) struct Unmet {
    /// The caller's vertex for each bit.
    vertices: Vec<usize>,
    /// Each bit's neighbours.
    neighbours: Vec<u64>,
}

impl Unmet {
    /// Gives nothing if the field is so large that any choice of `rounds` rounds will do.
    ///
    /// The search takes the vertices in the order of their `seeds`. It therefore takes the same
    /// steps in the next round, whatever the results, and finds again what it has found in this one.
    pub(super) fn new<'a>(
        seeds: impl Iterator<Item = usize>,
        edges: impl Iterator<Item = &'a (usize, usize)>,
        rounds: usize,
    ) -> Option<Self> {
        let seeds: Vec<_> = seeds.collect();
        if seeds.len() > u64::BITS as usize {
            return None;
        }
        let mut vertices: Vec<_> = (0..seeds.len()).collect();
        vertices.sort_by_key(|&vertex| seeds[vertex]);
        let mut unmet = Self {
            neighbours: vec![0; vertices.len()],
            vertices,
        };
        for &(a, b) in edges {
            unmet.toggle(unmet.bit(a), unmet.bit(b));
        }
        // Dirac's theorem: a graph has a perfect matching while each vertex is joined to half of all.
        let is_safe = unmet.least_degree() + 1 >= rounds + seeds.len() / 2;
        (!is_safe).then_some(unmet)
    }

    /// The graph after a round has been played.
    pub(super) fn without(&self, round: &Matching) -> Self {
        let mut rest = self.clone();
        for &(a, b) in round {
            rest.toggle(self.bit(a), self.bit(b));
        }
        rest
    }

    /// So many rounds with no pair twice, if the search finds them.
    pub(super) fn schedule(&self, rounds: usize) -> Option<Vec<Matching>> {
        let mut search = Search {
            graph: self.clone(),
            pairs: Vec::new(),
            steps_left: MOST_STEPS,
        };
        let matching = |round: &[(usize, usize)]| {
            let pairs = round.iter().map(|&(a, b)| {
                let (a, b) = (self.vertices[a], self.vertices[b]);
                (a.min(b), a.max(b))
            });
            let mut matching: Matching = pairs.collect();
            matching.sort_unstable();
            matching
        };
        let boards = self.vertices.len() / 2;
        (search.begin_round(rounds)).then(|| search.pairs.chunks(boards).map(matching).collect())
    }

    fn bit(&self, vertex: usize) -> usize {
        let bit = self.vertices.iter().position(|&other| other == vertex);
        bit.expect("an edge joins vertices of the graph")
    }

    fn toggle(&mut self, a: usize, b: usize) {
        self.neighbours[a] ^= 1 << b;
        self.neighbours[b] ^= 1 << a;
    }

    fn least_degree(&self) -> usize {
        let degrees = self.neighbours.iter().map(|set| set.count_ones());
        degrees.min().unwrap_or(0) as usize
    }
}

/// Depth-first, with backtracking.
struct Search {
    graph: Unmet,
    /// The pairs chosen so far, round after round.
    pairs: Vec<(usize, usize)>,
    steps_left: u32,
}

impl Search {
    fn begin_round(&mut self, rounds: usize) -> bool {
        let everybody = u64::MAX >> (u64::BITS as usize - self.graph.vertices.len());
        rounds == 0 || self.graph.least_degree() >= rounds && self.pair(everybody, rounds)
    }

    /// Pairs the rest of a round, and then the rounds after it.
    fn pair(&mut self, unpaired: u64, rounds: usize) -> bool {
        let partners = |vertex: usize| self.graph.neighbours[vertex] & unpaired;
        let Some(a) = bits(unpaired).min_by_key(|&vertex| partners(vertex).count_ones()) else {
            return self.begin_round(rounds - 1);
        };
        let partners = partners(a);
        // If `a` must meet everybody who is left, the order of the rounds is free, so the first
        // pair of this round need not be varied.
        let is_first_pair = unpaired.count_ones() as usize == self.graph.vertices.len();
        let is_forced = is_first_pair && partners.count_ones() as usize == rounds;
        for b in bits(partners).take(if is_forced { 1 } else { usize::MAX }) {
            if self.steps_left == 0 {
                return false;
            }
            self.steps_left -= 1;
            self.graph.toggle(a, b);
            self.pairs.push((a, b));
            if self.pair(unpaired & !(1 << a | 1 << b), rounds) {
                return true;
            }
            self.pairs.pop();
            self.graph.toggle(a, b);
        }
        false
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
