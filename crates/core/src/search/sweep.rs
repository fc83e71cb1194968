//! Breadth-first search from a thousand words at once, a bit for each
//! (Then et al., "The More the Merrier", VLDB 2014).
//!
//! Each node has a ball: the set of sources within the present distance of it. A level ors the
//! balls of words into their hubs, and those of hubs back into their words. A node drops out once
//! its ball is full. The loops compile to the widest vectors that the processor has.

use fearless_simd::{Level, dispatch};

use crate::graph::{Component, Node};

const LIMBS: usize = 16;

/// How many sources one sweep takes.
pub(crate) const LANES: usize = 64 * LIMBS;

/// A sweep visits every node at every level, so in a component this deep plain searches win.
pub(crate) const MAX_DEPTH: u32 = 150;

/// A set of sources, by lane. Its loops are plain ones over indexes: an iterator's adapter that is
/// not inlined would be compiled without the wide vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Ball([u64; LIMBS]);

impl Ball {
    pub const EMPTY: Self = Self([0; LIMBS]);

    #[inline(always)]
    pub fn has(&self, lane: usize) -> bool {
        self.0[lane / 64 % LIMBS] >> (lane % 64) & 1 == 1
    }

    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    /// The lanes from `64 * number`, as bits.
    #[inline(always)]
    pub fn limb(&self, number: usize) -> u64 {
        self.0[number]
    }

    /// Flips the lanes that `other` has.
    #[inline(always)]
    pub fn toggle(&mut self, other: &Self) {
        for limb in 0..LIMBS {
            self.0[limb] ^= other.0[limb];
        }
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        let mut count = 0;
        for limb in &self.0 {
            count += limb.count_ones();
        }
        count
    }

    #[inline(always)]
    fn join(mut self, other: &Self) -> Self {
        for limb in 0..LIMBS {
            self.0[limb] |= other.0[limb];
        }
        self
    }

    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        let mut differences = 0;
        for limb in 0..LIMBS {
            differences |= self.0[limb] ^ other.0[limb];
        }
        differences == 0
    }
}

/// One thread's scratch space for sweeps over one component.
pub(crate) struct Sweep<'a> {
    component: &'a Component,
    /// Filled anew by each run, so any vector will do.
    pub balls: Vec<Ball>,
    /// The hubs, and the words, each by number of links so that loop lengths are predictable.
    order: [Vec<Node>; 2],
    live: [Vec<Node>; 2],
}

impl<'a> Sweep<'a> {
    pub fn new(component: &'a Component) -> Self {
        let adjacency = &component.adjacency;
        let order = [adjacency.hubs(), 0..adjacency.words as Node].map(|nodes| {
            let mut nodes: Vec<Node> = nodes.collect();
            nodes.sort_by_key(|&node| adjacency.of(node).len());
            nodes
        });
        Self { component, balls: Vec::new(), order, live: Default::default() }
    }

    /// Searches from up to [`LANES`] sources. A hub as a source stands for its nearest word.
    ///
    /// After each level, `go_on` gets the distance, the
    /// balls by node, and the words whose balls are not full. The last level leaves no such word.
    ///
    /// Mark `go_on` as `#[inline(always)]`, so that it too is compiled for the processor.
    pub fn run(&mut self, sources: &[Node], mut go_on: impl FnMut(u32, &[Ball], &[Node]) -> bool) {
        let Self { component, balls, order, live } = self;
        let adjacency = &component.adjacency;
        balls.clear();
        balls.resize(adjacency.nodes(), Ball::EMPTY);
        let mut full = Ball::EMPTY;
        for (lane, &source) in sources.iter().enumerate() {
            let words = if adjacency.is_word(source) { &[source] } else { adjacency.of(source) };
            words.iter().for_each(|&word| balls[word as usize].insert(lane));
            full.insert(lane);
        }
        live.clone_from(order);
        let balls = balls.as_mut_slice();
        dispatch!(Level::new(), _simd => {
            for distance in 1.. {
                for nodes in live.iter_mut() {
                    let mut kept = 0;
                    for index in 0..nodes.len() {
                        let node = nodes[index];
                        let mut ball = Ball::EMPTY;
                        for &linked in adjacency.of(node) {
                            ball = ball.join(&balls[linked as usize]);
                        }
                        balls[node as usize] = ball;
                        nodes[kept] = node;
                        kept += usize::from(!ball.same(&full));
                    }
                    nodes.truncate(kept);
                }
                if !go_on(distance, balls, &live[1]) || live[1].is_empty() {
                    break;
                }
            }
        });
    }
}
