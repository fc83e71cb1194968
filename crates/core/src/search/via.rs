//! The best of the shortest ladders through a given word.
//!
//! Where the best ladders to and from that word share no other, they are the answer. Otherwise it
//! is a pair of disjoint paths into that word, sought among the words that a slightly longer
//! ladder could use, and then among more.

use hashbrown::{HashMap, HashSet};

use super::{
    Ladder, Layers, Solver, Start,
    flow::{Network, Price, UNLIMITED},
};
use crate::{
    Error, Word, Work,
    graph::{Graph, Levels, Links, Node, UNREACHED},
    list::{COST_CEILING, WordId},
};

const STEP: Price = COST_CEILING as Price;

impl Solver<'_> {
    /// `via` is neither end, and `to` is in the list.
    pub(super) fn through(
        &self,
        from: &Word,
        via: &Word,
        to: &Word,
        work: Work,
    ) -> Result<Option<Ladder>, Error> {
        let (Some(middle), Some(target)) = (self.list.find(via), self.list.find(to)) else {
            return Ok(None);
        };
        if from == to || self.target([from.length(), via.length()], Some(middle)).is_err() {
            return Ok(None);
        }
        let (start, first_word) = (self.start(from), self.list.find(from));
        let leg = |start, end, closed: &HashSet<WordId>| {
            let open = |id| self.admits(id) && !closed.contains(&id) && Some(id) != first_word;
            let best = |layers: &Layers| layers.best().collect::<Vec<_>>();
            self.search_within(start, end, Some(&open), best)
        };
        let onwards =
            |taken: &[WordId]| leg(Start::Listed(middle), target, &taken.iter().copied().collect());
        let (Some(mut first), Some(mut second)) =
            (leg(start, middle, &[target].into()), onwards(&[]))
        else {
            return Ok(None);
        };
        if first.iter().any(|id| second.contains(id)) {
            let detour = Detour::new(self, start, middle, target, [first.len(), second.len()]);
            let Some(disjoint) = detour.first_leg(work)? else { return Ok(None) };
            second = onwards(&disjoint).expect("the first leg leaves room for a second");
            first = disjoint;
        }
        Ok(Some(self.spell(from, first.into_iter().chain(second))))
    }
}

struct Detour<'a> {
    solver: &'a Solver<'a>,
    graph: &'a Graph,
    openings: Vec<Node>,
    middle: Node,
    target: Node,
    /// The words between, each with the fewest steps that a ladder through it could have.
    bounds: Vec<(u32, Node)>,
    /// The steps of each leg, were they free to cross.
    legs: [u32; 2],
}

/// The network's own numbers for the three named words.
const START: usize = 0;
const MIDDLE: usize = 1;
const TARGET: usize = 2;

impl<'a> Detour<'a> {
    fn new(
        solver: &'a Solver,
        start: Start,
        middle: WordId,
        target: WordId,
        legs: [usize; 2],
    ) -> Self {
        let graph = solver.list.graph(target.length(), solver.moves);
        let between = |word| {
            let id = graph.id(word);
            let is_start = matches!(start, Start::Listed(first) if first == id);
            solver.admits(id) && !is_start && id != middle && id != target
        };
        let levels = |sources: Vec<Node>| {
            let mut levels = Levels::default();
            levels.search(&graph.adjacency, sources, UNREACHED, between);
            levels
        };
        let (middle, target, legs) =
            (graph.node(middle), graph.node(target), legs.map(|l| l as u32));
        let openings = solver.openings(graph, start);
        let from_start = levels(openings.iter().copied().filter(|&word| between(word)).collect());
        let (from_middle, from_target) = (levels(vec![middle]), levels(vec![target]));
        let bound = |word| {
            let on_first = from_start.distance(word).saturating_add(1 + legs[1]);
            let on_second = from_target.distance(word).saturating_add(legs[0]);
            on_first.min(on_second).checked_add(from_middle.distance(word))
        };
        let words = from_middle.words()[1..].iter();
        let mut bounds: Vec<_> = words.filter_map(|&word| Some((bound(word)?, word))).collect();
        bounds.sort_unstable();
        Self { solver, graph, openings, middle, target, bounds, legs }
    }

    /// The first leg of the best ladder, without its start.
    fn first_leg(&self, work: Work) -> Result<Option<Vec<WordId>>, Error> {
        let shortest = self.legs[0] + self.legs[1];
        let mut limit = shortest;
        loop {
            work.report(0, 0)?;
            let within = self.bounds.partition_point(|&(bound, _)| bound <= limit);
            let is_all = within == self.bounds.len();
            let (mut network, numbers) = self.network(within);
            match [START, TARGET].into_iter().map(|end| network.send(end, MIDDLE)).sum() {
                Some(price) if is_all || steps(price) <= limit => {
                    return self.first_by_code_point(network, &numbers, work).map(Some);
                }
                Some(price) => limit = steps(price),
                None if is_all => return Ok(None),
                None => limit += limit - shortest + 1,
            }
        }
    }

    fn price(&self, word: Node) -> Price {
        STEP + self.solver.list.cost(self.graph.familiarity(word)) as Price
    }

    /// The network of the first `count` words between, and each node's number in it.
    fn network(&self, count: usize) -> (Network, HashMap<Node, usize>) {
        let between = || self.bounds[..count].iter().map(|&(_, word)| word);
        let words = || [self.middle, self.target].into_iter().chain(between());
        let mut numbers: HashMap<Node, usize> = words().zip(MIDDLE..).collect();
        let mut hubs = Vec::new();
        for &hub in words().flat_map(|word| self.graph.adjacency.of(word)) {
            let next = numbers.len() + 1;
            if *numbers.entry(hub).or_insert(next) == next {
                hubs.push(next);
            }
        }
        let mut network = Network::new(numbers.len() + 1);
        hubs.into_iter().for_each(|hub| network.open(hub, UNLIMITED, 0));
        between().for_each(|word| network.open(numbers[&word], 1, self.price(word)));
        for word in words() {
            for hub in self.graph.adjacency.of(word) {
                network.link(numbers[&word], numbers[hub]);
                network.link(numbers[hub], numbers[&word]);
            }
        }
        for opening in self.openings.iter().filter_map(|word| numbers.get(word)) {
            network.link(START, *opening);
        }
        (network, numbers)
    }

    /// Takes, word by word, the first neighbour from which the least price can still be had.
    fn first_by_code_point(
        &self,
        mut network: Network,
        numbers: &HashMap<Node, usize>,
        work: Work,
    ) -> Result<Vec<WordId>, Error> {
        let (mut leg, mut at, mut choices) = (Vec::new(), START, self.openings.clone());
        while !choices.contains(&self.middle) {
            work.report(0, 0)?;
            let mut numbered = choices.iter().filter_map(|word| Some((*word, *numbers.get(word)?)));
            let next = numbered.find(|&(_, number)| number > TARGET && network.advance(at, number));
            let (word, number) = next.expect("the flow's own next word is among them");
            at = number;
            leg.push(self.graph.id(word));
            choices = self.graph.adjacency.neighbours(word).collect();
            choices.sort_unstable();
        }
        leg.push(self.graph.id(self.middle));
        Ok(leg)
    }
}

/// A price counts the words between. The steps onto the middle and the target come on top.
fn steps(price: Price) -> u32 {
    (price / STEP) as u32 + 2
}
