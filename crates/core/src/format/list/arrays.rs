//! Chooses among the named arrays of a JSON document or of a program.

use crate::{Error, Note, Remedy, Setting, wording::quote};

/// No more arrays than this are told apart.
pub(super) const MAX_ARRAYS: usize = 1000;
pub(super) const MAX_DEPTH: usize = 128;
const SHOWN: usize = 8;

/// The indexes of the arrays that are `asked` for: by name or by number from 1, with commas between.
pub(super) fn chosen(names: &[String], asked: &str) -> Result<Vec<usize>, Error> {
    let mut chosen = Vec::new();
    for asked in asked.split(',').map(str::trim) {
        let is_named = |name: &String| name.to_lowercase() == asked.to_lowercase();
        let mut indexes: Vec<usize> = (0..names.len()).filter(|&i| is_named(&names[i])).collect();
        if indexes.is_empty() {
            let number = asked.parse().ok().filter(|number| (1..=names.len()).contains(number));
            let cause =
                || format!("there is no array {}; there are {}", quote(asked), named(names));
            let remedy = Remedy::using(Setting::Column).detail("with one of them");
            indexes.push(number.ok_or_else(|| Note::new(cause()).remedy(remedy))? - 1);
        }
        chosen.extend(indexes);
    }
    Ok(chosen)
}

/// Names the arrays after the `doubt` about them.
pub(super) fn several(doubt: &str, names: &[String]) -> Note {
    Note::new(format!("{doubt}: {}", named(names)))
        .remedy(Remedy::using(Setting::Column).detail("to choose, with commas between several"))
}

fn named(names: &[String]) -> String {
    let shown: Vec<String> = names.iter().take(SHOWN).map(|name| quote(name)).collect();
    shown.join(", ") + if names.len() > SHOWN { ", …" } else { "" }
}
