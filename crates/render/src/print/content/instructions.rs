//! What a solver is told before the puzzles.

use wordladder_core::{Move, Moves, Puzzle};

use super::{entry::Entry, wording::Wording};

/// Where to start and what a step is, for these puzzles.
pub fn rule(entry: &Entry, wording: &Wording) -> String {
    let goal = wording.say(match entry.shows_last_word() {
        _ if entry.is_dictated => "rule.listen",
        true => "rule.goal",
        false => "rule.start",
    });
    format!("{goal} {}", step_rule(entry.moves(), wording))
}

/// A mix with sounds or chunks has no rule of its own, since its rungs name their steps.
pub fn step_rule(moves: Moves, wording: &Wording) -> &'static str {
    wording.first_of(&[&format!("rule.{moves}"), "rule.other"])
}

/// The sentences that these puzzles need besides the rule.
pub fn remarks(entries: &[&Entry], hints: bool, wording: &Wording) -> Vec<&'static str> {
    let any = |test: &dyn Fn(&Entry) -> bool| entries.iter().any(|entry| test(entry));
    let allows = |kind| any(&|entry| entry.moves().allows(kind));
    let has_sounds = any(&|entry| entry.has_sound_boxes);
    let resizes = any(&|entry| entry.moves().changes_length());
    let shade = match (allows(Move::Anagram), resizes, allows(Move::Change)) {
        _ if has_sounds => "shade.sounds",
        (false, false, _) => "shade.changed",
        (false, true, _) => "shade.new",
        (true, false, false) => "shade.moved",
        (true, ..) => "shade.new-or-moved",
    };
    let tiles = || entries.iter().flat_map(|entry| &entry.rungs).flat_map(|rung| &rung.tiles);
    let drops = tiles().any(|tile| tile.is_dropped);
    let has_nouns = any(&|entry| {
        let Puzzle { ladder, rules, .. } = entry.puzzle;
        ladder.iter().any(|word| rules.language.running_text(word) != word.as_str())
    });
    let is_mixed = any(&|entry| !entry.mixed_clues.is_empty());
    let keys = [
        (any(&|entry| entry.has_clues()), if is_mixed { "remark.mixed" } else { "remark.clues" }),
        (has_sounds, "remark.sounds"),
        (tiles().any(|tile| !tile.tail.is_empty()), "remark.split"),
        (hints, shade),
        (hints && drops, if has_sounds { "shade.sound-corner" } else { "shade.corner" }),
        (has_nouns && tiles().any(|tile| tile.text.contains(char::is_lowercase)), "remark.nouns"),
        (any(&|entry| entry.puzzle.rules.ignore_accents), "remark.accents"),
        (any(&|entry| entry.is_over_common()), "remark.common"),
        (any(&|entry| entry.is_over_own_list()), "remark.own-list"),
    ];
    keys.into_iter().filter(|row| row.0).map(|(_, key)| wording.say(key)).collect()
}
