//! The part of a graph that the ladders of a request can pass, numbered for a fast search.

use std::ops::Range;

use crate::{
    adjacency::Hubs,
    graph::{Adjacency, Levels, Node, UNREACHED},
    groups::Groups,
};

const OUTSIDE: Node = Node::MAX;

/// Nodes with more links than this are in no order.
const SIZES: usize = 32;

/// What a ladder may do with a word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    /// Not even par counts it.
    Absent,
    /// As an uncommon word, and a puzzle for children has it on none of its shortest ladders.
    Coarse,
    /// Par counts it, and no answer takes it.
    Uncommon,
    /// Common, but kept out of answers.
    Avoided,
    Everyday,
}

/// Words and hubs are each in order of the steps that a ladder needs after them, so those that
/// still matter are a range. Next they are in order of their links, so loops are predictable.
pub(super) struct Region {
    pub adjacency: Adjacency,
    /// For each word: its node in the whole graph, and its access.
    pub originals: Vec<Node>,
    pub access: Vec<Access>,
    pub has_avoided: bool,
    /// The other way round.
    renumbered: Vec<Node>,
    /// For each node, the steps that must be left for it to matter. It is 0 for the ends alone.
    needs: Vec<u32>,
}

impl Region {
    /// Has the ladders of up to so many `steps` between the `ends`. Unless `every_ladder` matters,
    /// an uncommon one matters only where it is shorter than that.
    pub fn new(
        whole: &Adjacency,
        access: impl Fn(Node) -> Access,
        ends: impl Iterator<Item = Node>,
        steps: u32,
        every_ladder: bool,
    ) -> Self {
        let mut levels = Levels::default();
        levels.search(whole, ends, steps.div_ceil(2), |word| access(word) != Access::Absent);
        // Each node's class is the steps that it needs, and then its links.
        let class = |needs: u32, links: usize| needs as usize * SIZES + links.min(SIZES - 1);
        let classes = class(levels.words().last().map_or(0, |&it| levels.distance(it)) + 2, 0);
        let is_reached = |&node: &Node| levels.distance(node) != UNREACHED;
        let words = (0..whole.words as Node).filter(is_reached).filter_map(|word| {
            let distance = levels.distance(word);
            let must_beat = distance > 0 && !every_ladder && access(word) < Access::Avoided;
            let needs = distance + u32::from(must_beat);
            (distance + needs <= steps).then(|| (class(needs, whole.of(word).len()), word))
        });
        let (mut groups, mut needs) = (Groups::default(), Vec::new());
        let mut in_order = |nodes: &[(usize, Node)], needs: &mut Vec<u32>| {
            let groups = groups.sort(classes, nodes.iter().copied());
            for (class, group) in groups.iter().enumerate() {
                needs.resize(needs.len() + group.len(), (class / SIZES) as u32);
            }
            groups.iter().flat_map(|group| group.iter().copied()).collect::<Vec<Node>>()
        };
        let originals = in_order(&Vec::from_iter(words), &mut needs);
        let mut renumbered = vec![OUTSIDE; whole.words];
        (0..).zip(&originals).for_each(|(new, &old)| renumbered[old as usize] = new);

        let members = |hub| whole.of(hub).iter().map(|&word| renumbered[word as usize]);
        let tally =
            |(size, first), word: Node| (size + usize::from(word != OUTSIDE), word.min(first));
        let order = whole.hubs().filter(is_reached).filter_map(|hub| {
            let (size, first) = members(hub).fold((0, OUTSIDE), tally);
            (size > 1).then(|| (class(needs[first as usize], size), hub))
        });
        let mut hubs = Hubs::default();
        for hub in in_order(&Vec::from_iter(order), &mut needs) {
            hubs.push(members(hub).filter(|&word| word != OUTSIDE));
        }
        drop(levels);

        let mut adjacency = Adjacency::new(originals.len(), hubs);
        adjacency.overlaps = whole.overlaps;
        let access: Vec<_> = originals.iter().map(|&word| access(word)).collect();
        let has_avoided = access.contains(&Access::Avoided);
        Self { adjacency, originals, access, has_avoided, renumbered, needs }
    }

    /// The node of an end.
    pub fn node(&self, original: Node) -> Node {
        self.renumbered[original as usize]
    }

    /// The hubs and the words that matter with so many steps left.
    pub fn within(&self, steps_left: u32) -> [Range<Node>; 2] {
        [self.adjacency.hubs(), 0..self.adjacency.words as Node].map(|Range { start, end }| {
            let needs = &self.needs[start as usize..end as usize];
            start..start + needs.partition_point(|&needs| needs <= steps_left) as Node
        })
    }
}
