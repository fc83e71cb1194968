//! Links between words and hubs as compressed rows, and plain breadth-first search over them.

/// A word or a hub, numbered from 0 within one graph. Words come first.
pub(crate) type Node = u32;

/// Rows are copied this many links at a time, so the last is followed by as many spare ones.
const STRIDE: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct Adjacency {
    /// Nodes below this are words, and the rest are hubs.
    pub words: usize,
    /// Whether two words can share several hubs, so that a count through hubs would be too high.
    pub overlaps: bool,
    starts: Vec<u32>,
    links: Vec<Node>,
}

/// Cliques of words, end to end.
#[derive(Default)]
pub(crate) struct Hubs {
    pub members: Vec<Node>,
    pub ends: Vec<u32>,
}

impl Hubs {
    pub fn push(&mut self, members: impl IntoIterator<Item = Node>) {
        self.members.extend(members);
        self.ends.push(self.members.len() as u32);
    }

    pub fn joined(mut self, other: Self) -> Self {
        self.ends.extend(other.ends.iter().map(|end| end + self.members.len() as u32));
        self.members.extend(other.members);
        self
    }
}

impl Adjacency {
    pub fn new(words: usize, hubs: Hubs) -> Self {
        let memberships = hubs.members.len();
        let mut starts = Vec::with_capacity(words + hubs.ends.len() + 1);
        starts.resize(words + 1, 0u32);
        for &word in &hubs.members {
            starts[word as usize + 1] += 1;
        }
        for word in 0..words {
            starts[word + 1] += starts[word];
        }
        let mut free = starts.clone();
        let mut links = vec![0; 2 * memberships + STRIDE];
        let mut start = 0;
        for (hub, &end) in (words as Node..).zip(&hubs.ends) {
            for &word in &hubs.members[start..end as usize] {
                links[free[word as usize] as usize] = hub;
                free[word as usize] += 1;
            }
            start = end as usize;
        }
        links[memberships..][..memberships].copy_from_slice(&hubs.members);
        starts.extend(hubs.ends.iter().map(|end| end + memberships as u32));
        Self { words, overlaps: false, starts, links }
    }

    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn hubs(&self) -> std::ops::Range<Node> {
        self.words as Node..self.nodes() as Node
    }

    #[inline(always)]
    pub fn is_word(&self, node: Node) -> bool {
        (node as usize) < self.words
    }

    /// A word's hubs, or a hub's words.
    #[inline(always)]
    pub fn of(&self, node: Node) -> &[Node] {
        &self.links[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    /// The other words of a word's hubs, each once.
    #[inline(always)]
    pub fn neighbours(&self, word: Node) -> impl Iterator<Item = Node> {
        let (hubs, merged) = match self.overlaps {
            true => (&[][..], self.merged(self.of(word))),
            false => (self.of(word), Vec::new()),
        };
        let cliques = hubs.iter().flat_map(|&hub| self.of(hub));
        cliques.copied().chain(merged).filter(move |&other| other != word)
    }

    #[inline(never)]
    fn merged(&self, hubs: &[Node]) -> Vec<Node> {
        let mut words: Vec<Node> = hubs.iter().flat_map(|&hub| self.of(hub)).copied().collect();
        // A stable sort merges the hubs' sorted runs.
        words.sort();
        words.dedup();
        words
    }

    /// The rows of `nodes`, end to end. Rows are short and uneven, so a loop over each would
    /// mispredict its end; copying too much and writing over it does not.
    #[inline(always)]
    pub fn gather<'a>(&self, nodes: &[Node], scratch: &'a mut Vec<Node>) -> &'a [Node] {
        let mut filled = 0;
        for &node in nodes {
            let (start, length) = (self.starts[node as usize] as usize, self.of(node).len());
            if scratch.len() < filled + length + STRIDE {
                scratch.resize(2 * (filled + length + STRIDE), 0);
            }
            scratch[filled..][..STRIDE].copy_from_slice(&self.links[start..][..STRIDE]);
            if length > STRIDE {
                scratch[filled..][..length].copy_from_slice(self.of(node));
            }
            filled += length;
        }
        &scratch[..filled]
    }

    /// Where hubs overlap, it counts a neighbour once for each.
    pub fn degree(&self, word: Node) -> usize {
        self.of(word).iter().map(|&hub| self.of(hub).len() - 1).sum()
    }

    pub fn edges(&self) -> u64 {
        if self.overlaps {
            let ends = (0..self.words as Node).map(|word| self.neighbours(word).count() as u64);
            return ends.sum::<u64>() / 2;
        }
        self.hubs().map(|hub| self.of(hub).len() as u64).map(|size| size * (size - 1) / 2).sum()
    }
}

/// The distance of a node that a search did not reach.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// A breadth-first search that can be run again without clearing more than it touched.
#[derive(Default)]
pub(crate) struct Levels {
    /// In moves. A hub has the distance of its nearest word.
    distances: Vec<u32>,
    words: Vec<Node>,
    hubs: Vec<Node>,
}

impl Levels {
    /// Searches from `sources`, for `limit` moves at most, through the words that are `open`.
    pub fn search(
        &mut self,
        adjacency: &Adjacency,
        sources: impl IntoIterator<Item = Node>,
        limit: u32,
        open: impl Fn(Node) -> bool,
    ) {
        let Self { distances, words, hubs } = self;
        for node in words.drain(..).chain(hubs.drain(..)) {
            distances[node as usize] = UNREACHED;
        }
        distances.resize(adjacency.nodes(), UNREACHED);
        words.extend(sources.into_iter().inspect(|&source| distances[source as usize] = 0));
        let mut next = 0;
        while let Some(&word) = words.get(next) {
            next += 1;
            let distance = distances[word as usize];
            if distance >= limit {
                break;
            }
            for &hub in adjacency.of(word) {
                if distances[hub as usize] != UNREACHED {
                    continue;
                }
                distances[hub as usize] = distance;
                hubs.push(hub);
                for &other in adjacency.of(hub) {
                    if distances[other as usize] == UNREACHED && open(other) {
                        distances[other as usize] = distance + 1;
                        words.push(other);
                    }
                }
            }
        }
    }

    /// Searches the whole component of one word.
    pub fn search_from(&mut self, adjacency: &Adjacency, source: Node) {
        self.search(adjacency, [source], UNREACHED, |_| true);
    }

    #[inline]
    pub fn distance(&self, node: Node) -> u32 {
        self.distances[node as usize]
    }

    /// The words reached, nearest first.
    pub fn words(&self) -> &[Node] {
        &self.words
    }

    /// The hubs passed, nearest first.
    pub fn hubs(&self) -> &[Node] {
        &self.hubs
    }

    /// The last word reached, and its distance.
    pub fn farthest(&self) -> (Node, u32) {
        let word = self.words[self.words.len() - 1];
        (word, self.distance(word))
    }
}
