//! Reads a ladder as people and language models write it.
//!
//! Reading never looks at a word list, so it cannot prefer the candidate that happens to be legal.
//! Every pass is linear in the length of the text.

mod asides;
mod ends;
mod json;
mod markup;
mod split;
mod tokens;

pub(super) use ends::Ends;
use ends::JOINERS;
pub use split::split_ladder;
use tokens::Token;

/// The tags whose text is never the answer.
const THINKING: [&str; 2] = ["think", "thinking"];

/// What a text gives as its ladder.
pub(super) struct Reading {
    /// The rungs as they are written, which may not all be words.
    pub pieces: Vec<String>,
    /// Whether they look like one attempt at a ladder, and not like prose or several.
    pub is_ladder: bool,
}

/// The part of a reply that is its answer: the last `<answer>` block, or else all of it, without
/// any thinking. A last block that is never closed is no answer, so that a reply that was cut off
/// does not fall back on an earlier guess.
pub(super) fn answer_of(reply: &str) -> String {
    let reply = html_escape::decode_html_entities(reply).into_owned();
    let text = THINKING.into_iter().fold(reply, |text, tag| without_blocks(&text, tag));
    let lower = text.to_ascii_lowercase();
    let Some(start) = lower.rfind("<answer>").map(|at| at + "<answer>".len()) else { return text };
    lower[start..].find("</answer>").map_or("", |length| &text[start..start + length]).into()
}

/// A block that is never closed runs to the end. One that is never opened began in the prompt.
fn without_blocks(text: &str, tag: &str) -> String {
    let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
    let (lower, mut kept, mut start) = (text.to_ascii_lowercase(), String::new(), 0);
    for part in lower.split_inclusive(&close) {
        match part.find(&open) {
            None if part.ends_with(&close) => kept.clear(),
            opening => kept.extend([&text[start..start + opening.unwrap_or(part.len())], "\n"]),
        }
        start += part.len();
    }
    kept
}

/// Finds the ladder in an answer, under its markup and between its labels and remarks.
pub(super) fn read(answer: &str, ends: Ends) -> Reading {
    let answer = markup::boxed(answer, ends).unwrap_or(answer);
    let text = markup::plain(json::flattened(answer, ends).as_deref().unwrap_or(answer));
    let tokens = asides::without_asides(tokens::of(&text), ends);
    let pieces = tokens.iter().map(|token| token.text.to_owned()).collect();
    Reading { pieces, is_ladder: is_one_ladder(&tokens, ends) }
}

fn is_one_ladder(tokens: &[Token], Ends { from, to }: Ends) -> bool {
    let gaps = || tokens.array_windows().map(|[before, after]| (before, after));
    let has_separators = gaps().any(|(before, _)| before.has_separator());
    let is_aside = |(before, after): (&Token, &Token)| {
        let is_phrase = before.has_only_spaces()
            && (has_separators
                || before.length().abs_diff(after.length()) > 1
                || after.is_one_of(&JOINERS));
        let is_like_step = before.has_separator() && before.length() == after.length();
        let is_outside = match (before.is(to), after.is(from)) {
            (true, true) => true,
            (true, false) => !is_like_step,
            (false, true) => !is_like_step && !tokens[0].is(from),
            (false, false) => false,
        };
        (is_phrase || is_outside) && !before.steps_to(after)
    };
    let is_about_the_puzzle = tokens.iter().any(|token| token.is(from) || token.is(to))
        || 2 * gaps().filter(|(before, after)| before.steps_to(after)).count()
            >= tokens.len().max(1);
    is_about_the_puzzle && tokens.iter().all(|token| token.word.is_some()) && !gaps().any(is_aside)
}
