//! What a solver is told before the puzzles.

use wordladder_core::{Move, Moves};

use super::{entry::Entry, wording::Wording};

/// The rule of these moves, as a paragraph.
pub fn rule(moves: Moves, wording: &Wording) -> &'static str {
    wording.say(&format!("rule.{moves}"))
}

/// The sentences that these puzzles need besides the rule.
pub fn remarks(entries: &[&Entry], hints: bool, wording: &Wording) -> Vec<&'static str> {
    let any = |test: &dyn Fn(&Entry) -> bool| entries.iter().any(|entry| test(entry));
    let allows = |kind| any(&|entry| entry.moves().allows(kind));
    let shade = match (allows(Move::Anagram), allows(Move::Resize), allows(Move::Change)) {
        (false, false, _) => "shade.changed",
        (false, true, _) => "shade.new",
        (true, false, false) => "shade.moved",
        (true, ..) => "shade.new-or-moved",
    };
    let drops = any(&|entry| entry.rungs.iter().any(|rung| rung.hint.dropped.is_some()));
    let keys = [
        (any(&|entry| entry.has_clues()), "remark.clues"),
        (hints, shade),
        (hints && drops, "shade.corner"),
        (any(&|entry| entry.puzzle.rules.ignore_accents), "remark.accents"),
        (any(&|entry| entry.is_over_common()), "remark.common"),
    ];
    keys.into_iter().filter(|row| row.0).map(|(_, key)| wording.say(key)).collect()
}
