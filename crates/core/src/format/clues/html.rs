//! The text of a flashcard's HTML.

/// Tags that stand inside a line. Any other parts words.
const INLINE_TAGS: &str = "a b i u s em strong span font sub sup mark code";

/// Whether text that declares nothing has markup, and not just a sign for "less than".
pub(super) fn has_html(text: &str) -> bool {
    ["</", "<br", "&nbsp;", "&amp;"].into_iter().any(|mark| text.contains(mark))
}

pub(super) fn without_html(html: &str) -> String {
    let mut parts = html.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part.trim_start_matches('/').split([' ', '/', '>']).next().unwrap_or_default();
        match part.split_once('>').filter(|_| name.starts_with(|c: char| c.is_ascii_alphabetic())) {
            Some((_, rest)) => {
                let is_inline = INLINE_TAGS.split(' ').any(|tag| tag.eq_ignore_ascii_case(name));
                text.extend([if is_inline { "" } else { " " }, rest]);
            }
            None => text.extend(["<", part]),
        }
    }
    // A card's recordings are named in its text.
    let mut parts = text.split("[sound:");
    let first = parts.next();
    let heard = parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest));
    let text: String = first.into_iter().chain(heard).collect();
    html_escape::decode_html_entities(&text).split_whitespace().collect::<Vec<_>>().join(" ")
}
