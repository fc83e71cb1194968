//! Takes Markdown, LaTeX and HTML off a text. What is not known to be markup stays, as content.

use super::{Ends, split::pieces};

/// No tag or argument that is dropped is longer, so that no search for its end runs on.
const MAX_MARKUP_BYTES: usize = 100;

/// LaTeX commands that only style their argument, and so may stand inside a word.
const STYLES: &str = "text textbf textit texttt textrm textsf textsc textnormal emph underline \
    mathbf mathrm mathit mathtt mathsf boldsymbol bm bf rm tt mbox fbox boxed operatorname \
    displaystyle large Large small left right";

/// LaTeX commands whose first argument is no content.
const SETTINGS: &str = "begin end color textcolor colorbox hspace overset stackrel xrightarrow";

const SPACES: &str = "quad qquad space item newline hline checkmark";
const ARROWS: &str = "to implies mapsto longmapsto leadsto rarr darr harr";

/// HTML tags that may stand inside a word, and those that part words.
const INLINE_TAGS: &str = "b i u s em strong span code kbd mark font tt";
const BLOCK_TAGS: &str = "br p div pre ol ul li table tr td th tbody h1 h2 h3 h4 \
    answer final_answer solution ladder output response word step";

/// What replaces the markup at the start of a text, and the text after it.
type Replaced<'a> = Option<(&'static str, &'a str)>;

fn is_in(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// The text before a `close` that comes soon, and the text after it.
fn until(text: &str, close: u8) -> Option<(&str, &str)> {
    let at = text.bytes().take(MAX_MARKUP_BYTES).position(|byte| byte == close)?;
    Some((&text[..at], &text[at + 1..]))
}

/// Whether a command names an arrow, as `to` and `Longrightarrow` do.
fn is_arrow(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with("arrow") || is_in(ARROWS, &name)
}

/// The content of `\boxed{…}`, where a text has just one box and it holds more than a word.
pub(super) fn boxed<'a>(text: &'a str, ends: Ends) -> Option<&'a str> {
    const OPENING: &str = "\\boxed{";
    let (_, rest) = text.split_once(OPENING).filter(|(_, rest)| !rest.contains(OPENING))?;
    let mut depth = 1;
    let end = rest.bytes().position(|byte| {
        depth += isize::from(byte == b'{') - isize::from(byte == b'}');
        depth == 0
    })?;
    let is_ladder = ends.from == ends.to || pieces(&plain(&rest[..end])).nth(1).is_some();
    is_ladder.then_some(&rest[..end])
}

pub(super) fn plain(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let replaced = match first {
            '\\' => command(after),
            '<' => tag(after),
            '`' | '~' => fence(rest).or((first == '`').then_some(("", after))),
            '*' | '_' | '{' | '}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => Some(("", after)),
            '(' | '[' if let Some((letter, after)) = marked_letter(&plain, after) => {
                plain.push(letter);
                Some(("", after))
            }
            _ => None,
        };
        let (replacement, after) = replaced.unwrap_or((&rest[..first.len_utf8()], after));
        plain += replacement;
        rest = after;
    }
    plain
}

/// A code fence, with the name of its language.
fn fence(text: &str) -> Replaced<'_> {
    let rest = text.strip_prefix("```").or(text.strip_prefix("~~~"))?;
    let is_name = |name: &str| name.trim().bytes().all(|byte| byte.is_ascii_alphanumeric());
    Some(("\n", until(rest, b'\n').filter(|(name, _)| is_name(name)).map_or(rest, |line| line.1)))
}

/// The changed letter in brackets, as in `co(r)d`.
fn marked_letter<'a>(before: &str, text: &'a str) -> Option<(char, &'a str)> {
    let letter = text.chars().next().filter(|letter| letter.is_alphabetic())?;
    let rest = text[letter.len_utf8()..].strip_prefix([')', ']'])?;
    (before.ends_with(char::is_alphabetic) || rest.starts_with(char::is_alphabetic))
        .then_some((letter, rest))
}

/// A LaTeX command, after its backslash.
fn command(text: &str) -> Replaced<'_> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let after_argument = |text| Some(until(str::strip_prefix(text, '{')?, b'}')?.1);
    match name {
        "" if let Some(rest) = rest.strip_prefix('\\') => Some(("\n", rest)),
        // A space, or the edge of a formula.
        "" => {
            Some((" ", rest.strip_prefix([',', ';', ':', '!', '(', ')', '[', ']']).unwrap_or(rest)))
        }
        "begin" if let Some(columns) = rest.strip_prefix("{array}") => {
            Some(("\n", after_argument(columns)?))
        }
        "xrightarrow" => Some(("→", after_argument(rest)?)),
        _ if is_in(SETTINGS, name) => Some(("", after_argument(rest)?)),
        _ if is_in(STYLES, name) => Some(("", rest)),
        _ if is_in(SPACES, name) => Some(("\n", rest)),
        _ => is_arrow(name).then_some(("→", rest)),
    }
}

/// An HTML tag, or a model's own such as `<|im_end|>`, after its `<`.
fn tag(text: &str) -> Replaced<'_> {
    let (tag, rest) = until(text, b'>')?;
    let name = tag.trim_matches('/').split(' ').next()?.to_ascii_lowercase();
    let is_own = tag.len() > 2 && tag.starts_with(['|', '｜']) && tag.ends_with(['|', '｜']);
    match is_in(INLINE_TAGS, &name) {
        true => Some(("", rest)),
        false => (is_own || is_in(BLOCK_TAGS, &name)).then_some(("\n", rest)),
    }
}
