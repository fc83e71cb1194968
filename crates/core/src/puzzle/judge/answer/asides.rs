//! Drops the words of an answer that are not rungs: numbering, remarks and labels.
//!
//! Nothing that holds an attempt at the ladder is dropped, since that would pick among candidates.

use super::{
    Ends,
    tokens::{Token, first_attempt},
};

/// Words that go before a rung's number, as in "Step 2".
const COUNTED: [&str; 5] = ["step", "word", "rung", "move", "line"];

/// Words that mark an end, as in "Start: cold".
const END_LABELS: [&str; 7] = ["start", "begin", "end", "goal", "target", "finish", "final"];

/// Words that make a line a heading, even with no colon.
const HEADINGS: [&str; 5] = ["answer", "solution", "ladder", "result", "sequence"];

/// Words that offer another candidate.
const ALTERNATIVES: [&str; 3] = ["or", "alternatively", "also"];

pub(super) fn without_asides<'a>(tokens: Vec<Token<'a>>, ends: Ends) -> Vec<Token<'a>> {
    let mut tokens = without_numbering(without_remarks(tokens, ends));
    tokens.drain(..label_length(&tokens, ends));
    without_restated_words(tokens)
}

fn without_remarks<'a>(tokens: Vec<Token<'a>>, ends: Ends) -> Vec<Token<'a>> {
    let (mut kept, mut opened) = (Vec::<Token>::new(), None);
    let is_bracket = |c| "([（)]）".contains(c);
    let opens = |bracket: &str| "([（".contains(bracket);
    let count = tokens.len();
    for (at, token) in tokens.into_iter().enumerate() {
        let gap = token.gap;
        kept.push(token);
        let Some(first) = gap.matches(is_bracket).next() else { continue };
        if let Some(start) = opened.filter(|_| !opens(first))
            && is_remark(&kept[start - 1], &kept[start..], at + 1 == count, ends)
        {
            kept.truncate(start);
            kept[start - 1].gap = gap;
        }
        opened = gap.rmatches(is_bracket).next().is_some_and(opens).then_some(kept.len());
    }
    kept
}

/// Whether the words in a pair of brackets comment on the rung `before` them.
fn is_remark(before: &Token, inside: &[Token], is_last: bool, ends: Ends) -> bool {
    let is_like_rung = |token: &Token| token.length() == before.length();
    // Such words are rungs or guesses, unless they just say that the ladder is done.
    let are_rungs = inside.iter().all(is_like_rung) && !(is_last && inside.len() == 1);
    let is_content = before.has_colon()
        || (before.has_separator() && !is_last)
        || before.steps_to(&inside[0])
        || (are_rungs && !inside[0].is_one_of(&END_LABELS))
        || inside[0].is_one_of(&ALTERNATIVES)
        || first_attempt(inside, ends).is_some();
    !is_content
}

/// A number is dropped only where it counts up, and stands before a rung.
fn without_numbering(tokens: Vec<Token>) -> Vec<Token> {
    let (mut kept, mut highest) = (Vec::<Token>::new(), 0);
    // Whether the last token was a number, and whether the last one kept had a number.
    let (mut follows_number, mut is_numbered) = (false, false);
    let count = tokens.len();
    for (at, token) in tokens.into_iter().enumerate() {
        let stands_before = at + 1 < count && !token.gap.contains(',');
        let number = token.text.parse::<u16>().ok().filter(|&number| number <= highest + 1);
        if let Some(number) = number.filter(|_| stands_before && !follows_number) {
            // In "3. word 4. worm", the word is a rung.
            kept.pop_if(|last| !is_numbered && last.is_one_of(&COUNTED) && last.has_only_spaces());
            (highest, follows_number) = (highest.max(number.min(u16::MAX - 1)), true);
        } else if token.is_one_of(&END_LABELS) && token.has_colon() {
            highest = highest.max(1);
        } else {
            (is_numbered, follows_number) = (follows_number, false);
            kept.push(token);
        }
    }
    kept
}

/// How many tokens go before the ladder, as a label, a heading or the head of a table.
fn label_length(tokens: &[Token], ends: Ends) -> usize {
    let before = first_attempt(tokens, ends).unwrap_or(tokens.len().saturating_sub(1));
    let ends_label = |&at: &usize| {
        let (token, next) = (&tokens[at], &tokens[at + 1]);
        let is_heading = token.is_one_of(&HEADINGS) && token.ends_line() && !token.steps_to(next);
        let is_assigned = token.punctuation().starts_with('=') && token.gap.contains('[');
        let is_table_head = ["|-", "| -", "|:", "| :"].iter().any(|rule| token.gap.contains(rule));
        token.has_colon() || is_heading || is_assigned || (is_table_head && !token.steps_to(next))
    };
    (0..before).rfind(ends_label).map_or(0, |at| at + 1)
}

/// Joins lines that each state one step, as "cold → cord" and "cord → card" do.
fn without_restated_words(tokens: Vec<Token>) -> Vec<Token> {
    let (steps, odd) = tokens.as_chunks::<2>();
    let are_chained = steps.array_windows().all(|[[from, to], [next, _]]| {
        from.has_separator() && to.word == next.word && (to.ends_line() || to.gap != from.gap)
    });
    if steps.len() < 2 || !odd.is_empty() || !are_chained {
        return tokens;
    }
    let rungs = tokens.into_iter().enumerate().filter(|(at, _)| *at == 0 || at % 2 == 1);
    rungs.map(|(_, token)| token).collect()
}
