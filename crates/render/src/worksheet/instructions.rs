//! The sentences at the head of the pages. Each string is a paragraph.

use wordladder_core::{BigUint, Move, Moves, Puzzle};

use super::{Worksheet, hints::hints};

pub fn for_pupils(puzzles: &[Puzzle], options: &Worksheet) -> Vec<String> {
    let rule = options.moves.rule();
    let mut paragraphs = vec![format!(
        "Get from the top word to the bottom word. At each step, {rule}{} to make a new word.",
        if rule.contains(',') { "," } else { "" }
    )];
    if options.hints {
        paragraphs.push(hint_legend(puzzles, options.moves));
    }
    if puzzles.iter().any(|puzzle| puzzle.par_over_common) {
        paragraphs.push("Use common words only: rarer words may give a shorter ladder.".into());
    }
    paragraphs
}

pub fn for_teacher(puzzles: &[Puzzle], options: &Worksheet) -> Vec<String> {
    let mut paragraphs = vec!["Bold letters are the ones that changed.".to_string()];
    if puzzles.iter().any(|puzzle| puzzle.count > BigUint::from(1u8)) {
        let caveat = match (options.hints, options.moves.allows(Move::Resize)) {
            (true, true) => " Other answers may not fit the boxes or the hints.",
            (true, false) => " Other answers may not fit the hints.",
            (false, true) => " Other answers may not fit the boxes.",
            (false, false) => "",
        };
        paragraphs[0] += " Where other answers exist, accept any real words that follow the rule.";
        paragraphs[0] += caveat;
    }
    if puzzles.iter().any(|puzzle| puzzle.par_over_common) {
        paragraphs.push(
            "Steps and answers are counted over common words only: \
             rarer words may give a shorter ladder."
                .into(),
        );
    }
    paragraphs
}

fn hint_legend(puzzles: &[Puzzle], moves: Moves) -> String {
    let shade = match (moves.allows(Move::Anagram), moves.allows(Move::Resize)) {
        (false, false) => "The shaded box shows which letter changes from the word above.",
        (false, true) => "A shaded box holds a new letter.",
        (true, _) if moves.allows(Move::Change) || moves.allows(Move::Resize) => {
            "Shaded boxes hold letters that are new or have moved."
        }
        (true, _) => "Shaded boxes hold letters that have moved.",
    };
    let mut all_hints = puzzles.iter().flat_map(|puzzle| hints(&puzzle.ladder));
    match all_hints.any(|hint| hint.dropped.is_some()) {
        true => format!("{shade} A black corner marks a letter to drop next."),
        false => shade.into(),
    }
}
