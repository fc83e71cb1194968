//! What a solver is told before the puzzles.

use wordladder_core::{Move, Moves, Puzzle};

use super::{entry::Entry, wording::Wording};

/// Where to start and what a step is, for these puzzles.
pub fn rule(entry: &Entry, wording: &Wording) -> String {
    let goal = wording.say(if entry.shows_last_word() { "rule.goal" } else { "rule.start" });
    format!("{goal} {}", step_rule(entry.moves(), wording))
}

pub fn step_rule(moves: Moves, wording: &Wording) -> &'static str {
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
    let cells = || entries.iter().flat_map(|entry| &entry.rungs).flat_map(|rung| &rung.cells);
    let drops = cells().any(|cell| cell.is_dropped);
    let has_nouns = any(&|entry| {
        let Puzzle { ladder, rules, .. } = entry.puzzle;
        ladder.iter().any(|word| rules.language.running_text(word) != word.as_str())
    });
    let is_mixed = any(&|entry| !entry.mixed_clues.is_empty());
    let keys = [
        (any(&|entry| entry.has_clues()), if is_mixed { "remark.mixed" } else { "remark.clues" }),
        (hints, shade),
        (hints && drops, "shade.corner"),
        (has_nouns && cells().any(|cell| cell.text.contains(char::is_lowercase)), "remark.nouns"),
        (any(&|entry| entry.puzzle.rules.ignore_accents), "remark.accents"),
        (any(&|entry| entry.is_over_common()), "remark.common"),
        (any(&|entry| entry.is_over_own_list()), "remark.own-list"),
    ];
    keys.into_iter().filter(|row| row.0).map(|(_, key)| wording.say(key)).collect()
}
