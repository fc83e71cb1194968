//! What stands between the words of a written ladder.

/// Splits a written ladder at commas, spaces, lines and arrows. Numbering, bullets, quotes,
/// brackets and emphasis are dropped; nothing that could be a word is.
///
/// ```
/// # use wordladder_core::front_end::split_ladder;
/// assert_eq!(split_ladder("1. **Cold** -> cord\nStep 2: \"card\"."), ["Cold", "cord", "card"]);
/// ```
pub fn split_ladder(text: &str) -> Vec<&str> {
    text.split(['\n', ',', ';', '>', '→'])
        .flat_map(|part| pieces(without_numbering(part)))
        .collect()
}

/// Drops `1.`, `(2)`, `Step 3:` and the like, if something follows.
fn without_numbering(part: &str) -> &str {
    let text = part.trim_start_matches(|c: char| c.is_whitespace() || "-*•#([".contains(c));
    let label = text.get(..5).filter(|label| label.eq_ignore_ascii_case("step "));
    let numbered = &text[label.map_or(0, str::len)..];
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_marked = rest.starts_with(['.', ')', ':', ']', '*'])
        || (rest.starts_with([' ', '\t']) && rest.contains(char::is_alphabetic));
    let is_number = (1..=3).contains(&(numbered.len() - rest.len()));
    if is_number && is_marked && rest.contains(char::is_alphanumeric) { rest } else { part }
}

/// The text between separators, numbers too.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let is_between = |c: char| {
        !c.is_ascii_alphanumeric() && (c.is_whitespace() || is_separator(c) || is_decoration(c))
    };
    let pieces = text.split(is_between).map(|piece| piece.trim_matches(['\'', '‘', '’']));
    pieces.filter(|piece| !piece.is_empty())
}

/// Whether the character says that another rung follows.
pub(super) fn is_separator(c: char) -> bool {
    let is_arrow = matches!(c,
        '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿' | '⤀'..='⥿' | '⬀'..='⬑' | '⭠'..='⮿' | '🠀'..='🣿'
    );
    is_arrow || ",;|>，、；＞￫▶►▸▹▻▷▼▽›»👉👇".contains(c)
}

fn is_decoration(c: char) -> bool {
    const PUNCTUATION: &str = ":.!=-−–—─~<+#$&/•·◦‣*_`\"“”„«()[]{}（）【】「」。：";
    matches!(c, '①'..='⑳' | '\u{fe0f}' | '\u{20e3}')
        || "✓✔✅🎉🎯🏁".contains(c)
        || PUNCTUATION.contains(c)
}
