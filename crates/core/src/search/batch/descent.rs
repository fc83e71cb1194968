//! The best ladders of many pairs, from one sweep out of their targets.
//!
//! A ladder only needs to know which way is down. A word's neighbours through one hub are as far
//! from the target as it is, or one step nearer, so the parity of their distances tells them apart.
//! That is one bit for each node and target, and a sweep yields it by exclusive or of its balls.

use crate::{
    WordList,
    graph::{Component, Graph, Links, Node},
    search::sweep::Ball,
};

/// A ladder's cost, above the graph's node of its next word. The least is the best ladder's, since
/// the graph numbers words by code point.
type Choice = u128;

const NODE_BITS: u32 = Node::BITS;

/// What each word of the component is worth as the next one, without the words after it.
pub(super) fn choices(list: &WordList, graph: &Graph, component: &Component) -> Vec<Choice> {
    let choice =
        |&word: &Node| list.cost(graph.familiarity(word)) << NODE_BITS | Choice::from(word);
    component.originals.iter().map(choice).collect()
}

/// One thread's scratch space. Nodes are a component's, except where it says otherwise.
pub(super) struct Descent<'a> {
    component: &'a Component,
    choices: &'a [Choice],
    /// Bit `lane` flips at each level from the one that reaches the node.
    parities: Vec<Ball>,
    /// The 64 lanes of `parities` that are in use, close together for the cache's sake.
    column: Vec<u64>,
    column_number: Option<usize>,
    /// For each node: the best way on, and the target that it leads to.
    best: Vec<Choice>,
    targets: Vec<Node>,
    /// The nodes that each level of the recursion has yet to look at.
    stack: Vec<Node>,
}

impl<'a> Descent<'a> {
    pub fn new(component: &'a Component, choices: &'a [Choice]) -> Self {
        let nodes = component.adjacency.nodes();
        let (parities, column, column_number, stack) = Default::default();
        let (best, targets) = (vec![0; nodes], vec![Node::MAX; nodes]);
        Self { component, choices, parities, column, column_number, best, targets, stack }
    }

    /// Starts on a sweep from these targets.
    pub fn start(&mut self, targets: &[Node]) {
        self.column_number = None;
        self.parities.clear();
        self.parities.resize(self.best.len(), Ball::EMPTY);
        for (lane, &target) in targets.iter().enumerate() {
            self.parities[target as usize].insert(lane);
        }
    }

    /// Takes the balls of the sweep's next level.
    #[inline(always)]
    pub fn add_level(&mut self, balls: &[Ball]) {
        for (node, parity) in self.parities.iter_mut().enumerate() {
            parity.toggle(&balls[node]);
        }
    }

    /// Appends the best ladder without its start, as nodes of the whole graph. `renumbered` turns
    /// those into the component's. It is fastest where the lanes come in order.
    pub fn ladder(
        &mut self,
        [start, target]: [Node; 2],
        lane: usize,
        renumbered: &[Node],
        ladder: &mut Vec<Node>,
    ) {
        if self.column_number.replace(lane / 64) != Some(lane / 64) {
            self.column.clear();
            self.column.extend(self.parities.iter().map(|parity| parity.limb(lane / 64)));
        }
        (self.best[target as usize], self.targets[target as usize]) = (0, target);
        if self.targets[start as usize] != target {
            self.find_best(start, target, lane % 64, 0);
        }
        let mut at = start;
        while at != target {
            let next = self.best[at as usize] as Node;
            ladder.push(next);
            at = renumbered[next as usize];
        }
    }

    /// Finds the best way on from a node. A hub is reached one level after its nearest word, so
    /// the way down is from a word to a hub of the same parity, and from there to a word of the other.
    fn find_best(&mut self, node: Node, target: Node, bit: usize, base: usize) {
        let adjacency = &self.component.adjacency;
        let (links, is_word) = (adjacency.of(node), adjacency.is_word(node));
        if self.stack.len() < base + links.len() {
            self.stack.resize(base + links.len(), 0);
        }
        let own = self.column[node as usize] ^ u64::from(is_word) << bit;
        let mut top = base;
        // Which links lead down cannot be predicted, so that takes no branch.
        for &link in links {
            self.stack[top] = link;
            top += ((self.column[link as usize] ^ own) >> bit & 1) as usize;
        }
        let mut best = Choice::MAX;
        for at in base..top {
            let link = self.stack[at];
            if self.targets[link as usize] != target {
                self.find_best(link, target, bit, top);
            }
            let onwards = self.best[link as usize];
            best = best.min(match is_word {
                true => onwards,
                false => (onwards >> NODE_BITS << NODE_BITS) + self.choices[link as usize],
            });
        }
        (self.best[node as usize], self.targets[node as usize]) = (best, target);
    }
}
