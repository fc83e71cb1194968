//! Prints a hint in place of the ladder.

use std::{cmp::Ordering, io::Write};

use anyhow::Result;
use serde::Serialize;
use wordladder_core::{BigUint, Hint, Move, Moves, Word, wording::counted};

use super::{Format, Printer, Row, measures};

#[derive(Default, Serialize)]
struct Step<'a> {
    position: Option<usize>,
    /// Only where there is more than one kind of move.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    kind: Option<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Option<&'a Word>>,
}

#[derive(Default, Serialize)]
struct Way {
    /// Only where the hinted way is longer than the shortest.
    #[serde(skip_serializing_if = "Option::is_none")]
    hinted_steps: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    rare: bool,
}

impl Printer<'_> {
    pub(super) fn hint(&mut self, steps: usize, hint: &Hint) -> Result<()> {
        let (args, from) = (self.args, &self.args.from);
        let ladders = args.count.then(|| self.solver.shortest(from, &args.to)).transpose()?;
        let count = ladders.map(|ladders| ladders.count());
        let shows_next = args.hint > 1;
        let (mut step, mut way) = (Step::default(), Way::default());
        step.next = shows_next.then_some(None);
        let mut text = measures(steps, count.as_ref());

        if let &Hint::Step { kind, position, ref word, length, is_rare, steps: hinted, .. } = hint {
            let at = position + 1;
            step.position = Some(at);
            step.kind = args.list.moves.filter(|&moves| moves != Moves::CHANGE).map(|_| kind);
            step.next = shows_next.then_some(word.as_ref());
            way = Way { hinted_steps: (hinted != steps).then_some(hinted), rare: is_rare };

            let action = match (kind, length.cmp(&from.length())) {
                (Move::Anagram, _) => "Rearrange the letters of".into(),
                (Move::Sound, _) => format!("Change, add, drop or respell sound {at} of"),
                (Move::Chunk, _) => format!("Change, add or drop letters from position {at} of"),
                (_, Ordering::Greater) => format!("Add a letter at position {at} of"),
                (_, Ordering::Less) => format!("Drop letter {at} of"),
                (_, Ordering::Equal) => format!("Change letter {at} of"),
            };
            let result = match (word, shows_next, is_rare) {
                (None, ..) => " to get a coarse or unfit word, which no ladder can go round".into(),
                (Some(word), true, true) => format!(" to get “{word}”, an uncommon word"),
                (Some(word), true, false) => format!(" to get “{word}”"),
                (_, false, true) => " to get an uncommon word".into(),
                (_, false, false) => String::new(),
            };
            text += &format!("\n{action} “{from}”{result}.");
            if hinted != steps {
                let hinted = counted(hinted, "step");
                text += &format!("\nThis way takes {hinted}, and goes round rare or unfit words.");
            }
        }
        if args.format == Format::Json {
            let count = count.as_ref().map(BigUint::to_string);
            let row = Row { steps: Some(steps), count: count.as_deref(), ..self.row(step, way) };
            return Ok(self.out.json(&row)?);
        }
        Ok(writeln!(self.out, "{text}")?)
    }
}
