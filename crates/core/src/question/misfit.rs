//! Why nothing fits a row of rungs: which rung has no word, or which letter is the likely mistake.

use super::{MAX_UNORDERED, Question};
use crate::{
    Ladder, Rung, Solver, Word, Work,
    search::{Budget, Fits, Pattern, Row},
    wording::counted,
};

impl Solver<'_> {
    /// The cause, and the ladder that fits without the likely mistake.
    pub(super) fn misfit(&self, question: &Question) -> (String, Option<Ladder>) {
        let row = question.row();
        if let Some(cause) = self.plain_fault(&row).or_else(|| self.fault_of_ends(&row)) {
            return (cause, None);
        }
        let budget = &mut Budget::brief(Work::default());
        let empty = self.first_empty_rung(&row, budget);
        let other_way = self.other_reading(&row, budget);
        let Some((mistake, fits)) = self.likely_mistake(&row, budget) else {
            let cause = match row.any_order {
                true => "No order of these rungs makes a ladder.",
                false => "No ladder has these rungs in this order.",
            };
            let parts = [empty.unwrap_or(cause.into())].into_iter().chain(other_way);
            return (parts.collect::<Vec<_>>().join(" "), None);
        };
        let opening = if other_way.is_some() { "Otherwise the" } else { "The" };
        let mistake = format!("{opening} likely mistake is {mistake}.");
        (
            empty.into_iter().chain(other_way).chain([mistake]).collect::<Vec<_>>().join(" "),
            Some(fits.best()),
        )
    }

    /// Where every rung may be right, and only their order is wrong or one is missing.
    fn other_reading(&self, row: &Row, budget: &mut Budget) -> Option<String> {
        let mut other = Row { any_order: true, ..row.clone() };
        other.rungs.extend(row.any_order.then_some(Rung::Blank));
        let can_shuffle = other.rungs.len() <= MAX_UNORDERED
            && row.steps.is_none()
            && row.rungs.iter().all(|rung| rung.word().is_some());
        (can_shuffle && matches!(self.fit(&other, budget), Ok(Some(_)))).then(|| {
            String::from(match row.any_order {
                true => "If a word is missing, add “_” for it: they then make a ladder.",
                false => "In another order they make a ladder.",
            })
        })
    }

    /// What the rungs show without a search.
    fn plain_fault(&self, row: &Row) -> Option<String> {
        let (model, length) = row.rungs.iter().find_map(|rung| Some((rung, rung.length()?)))?;
        row.rungs.iter().enumerate().find_map(|(at, rung)| match (rung, rung.length()) {
            (_, Some(own)) if own != length && !self.moves.changes_length() => Some(format!(
                "“{rung}” has {} and “{model}” has {length}, and no step changes a word's length.",
                counted(own, "letter")
            )),
            (Rung::Word(_), _) if row.rungs[..at].contains(rung) => {
                Some(format!("“{rung}” is given twice, and no word may repeat."))
            }
            (Rung::Word(word), _) if self.avoids(word) && (at > 0 || row.any_order) => {
                Some(format!("“{word}” is among the words to avoid."))
            }
            _ => None,
        })
    }

    /// Where no ladder at all joins the ends, or none that is short enough.
    fn fault_of_ends(&self, row: &Row) -> Option<String> {
        let [Rung::Word(from), between @ .., Rung::Word(to)] = &row.rungs[..] else { return None };
        let is_open = |rung: &Rung| rung.word().is_none();
        // A named word is exempt from the rules, and so may be a bridge.
        let is_exact = between.iter().all(is_open) || !(self.common || self.clean);
        (is_exact && !row.any_order).then_some(())?;
        let needed = match self.solve(from, to) {
            Ok(ladder) => ladder.len() - 2,
            Err(reason) => return Some(self.why_not(from, to, reason)),
        };
        let fixed = (!between.contains(&Rung::Gap)).then_some(between.len());
        let room = row.steps.map(|steps| steps.saturating_sub(1)).or(fixed)?;
        (room < needed).then(|| {
            let needed = counted(needed, "word");
            format!(
                "The shortest ladder has {needed} between its ends, and this has room for {room}."
            )
        })
    }

    /// Names a rung that no word fits at all, or else the first that none fits after those before.
    fn first_empty_rung(&self, row: &Row, budget: &mut Budget) -> Option<String> {
        let mut is_empty = |rungs: &[Rung]| {
            let part = Row { rungs: rungs.to_vec(), any_order: false, steps: None };
            rungs.iter().any(|rung| rung.length().is_some())
                && matches!(self.fit(&part, budget), Ok(None))
        };
        let is_pattern = |rung: &&Rung| matches!(rung, Rung::Pattern(_));
        let mut patterns = row.rungs.iter().filter(is_pattern);
        if let Some(rung) = patterns.find(|&rung| is_empty(std::slice::from_ref(rung))) {
            return Some(format!("No word fits “{rung}”."));
        }
        let mut rungs = (1..row.rungs.len()).filter(|_| !row.any_order);
        let at = rungs.find(|&at| is_empty(&row.rungs[..=at]))?;
        Some(match &row.rungs[at - 1..=at] {
            [Rung::Word(before), Rung::Word(word)] if self.step(before, word).is_none() => {
                format!("“{word}” is not one move from “{before}”.")
            }
            [_, Rung::Word(word)] => {
                format!("No way through the rungs before it reaches “{word}”.")
            }
            _ => format!("No word for rung {} follows from the rungs before it.", at + 1),
        })
    }

    /// The one letter, or else the one rung, without which the best ladder fits. A letter of a
    /// pattern is a likelier mistake than one of a whole word, and the puzzle gave the two ends.
    fn likely_mistake(&self, row: &Row, budget: &mut Budget) -> Option<(String, Fits)> {
        let is_given = |at: usize, rung: &Rung| {
            !row.any_order && rung.word().is_some() && (at == 0 || at + 1 == row.rungs.len())
        };
        let suspects = row.rungs.iter().enumerate();
        let suspects =
            suspects.filter(|&(at, rung)| rung.length().is_some() && !is_given(at, rung));
        let mut doubts: [Vec<(usize, Rung, String)>; 3] = Default::default();
        for (at, rung) in suspects {
            let place = if row.any_order { String::new() } else { format!(", rung {}", at + 1) };
            for position in 0..rung.letters().len() {
                let mut letters = rung.letters();
                let Some::<Word>(letter) = letters[position].take() else { continue };
                let mistake =
                    format!("the “{letter}” at letter {} of “{rung}”{place}", position + 1);
                let doubt = (at, Rung::Pattern(Pattern(letters)), mistake);
                doubts[usize::from(rung.word().is_some())].push(doubt);
            }
            doubts[2].push((at, Rung::Blank, format!("“{rung}”{place}")));
        }
        doubts.into_iter().find_map(|doubts| {
            let without = |(at, rung, mistake): (usize, Rung, String)| {
                let mut row = row.clone();
                row.rungs[at] = rung;
                Some((mistake, self.fit(&row, budget).ok()??))
            };
            let fitting = doubts.into_iter().filter_map(without);
            fitting.min_by_key(|(_, fits)| (fits.best().len(), fits.cost()))
        })
    }
}
