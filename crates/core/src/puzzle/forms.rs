//! Whether two words are forms of one, which makes a dull puzzle.

use std::sync::LazyLock;

use hashbrown::HashMap;

use crate::Word;

const IRREGULAR: &str = include_str!("../../data/forms.txt");

/// English endings, each with what it may have replaced.
const ENDINGS: &[(&str, &[&str])] = &[
    ("s", &[""]),
    ("es", &[""]),
    ("ed", &["", "e"]),
    ("er", &["", "e"]),
    ("ers", &["", "e"]),
    ("est", &["", "e"]),
    ("ing", &["", "e"]),
    ("ying", &["ie"]),
    ("ly", &["", "le"]),
    ("ies", &["y"]),
    ("ied", &["y"]),
    ("ier", &["y"]),
    ("iest", &["y"]),
    ("ily", &["y"]),
];

/// In any language, words that share this many first letters and differ in no more than
/// `MAX_ENDING` are taken to share a stem.
const MIN_STEM: usize = 4;
const MAX_ENDING: usize = 3;

/// The groups that each irregular word is in.
static GROUPS: LazyLock<HashMap<&str, Vec<usize>>> = LazyLock::new(|| {
    let mut groups: HashMap<&str, Vec<usize>> = HashMap::new();
    for (group, line) in IRREGULAR.lines().enumerate() {
        line.split(' ').for_each(|word| groups.entry(word).or_default().push(group));
    }
    groups
});

pub(super) fn are_forms(a: &Word, b: &Word) -> bool {
    let groups = |word: &Word| GROUPS.get(word.as_str()).map_or(&[][..], Vec::as_slice);
    if groups(a).iter().any(|group| groups(b).contains(group)) {
        return true;
    }
    if a.chars().next() != b.chars().next() {
        return false;
    }
    let shared = a.letters().zip(b.letters()).take_while(|(a, b)| a == b).count();
    let others = stems(b);
    (shared >= MIN_STEM && a.length().max(b.length()) - shared <= MAX_ENDING)
        || stems(a).iter().any(|stem| others.contains(stem))
}

fn stems(word: &str) -> Vec<String> {
    let mut stems = vec![word.to_owned()];
    for (ending, replaced) in ENDINGS {
        let Some(stem) = word.strip_suffix(ending) else { continue };
        stems.extend(
            replaced
                .iter()
                .map(|replaced| format!("{stem}{replaced}"))
                .filter(|stem| stem.len() >= 3),
        );
        if let [.., _, _, a, b] = stem.as_bytes()
            && a == b
            && a.is_ascii()
        {
            stems.push(stem[..stem.len() - 1].to_owned());
        }
    }
    stems
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_of_one_word_are_told_from_other_words() {
        let forms = |pair: &str| {
            let (a, b) = pair.split_once(' ').unwrap();
            are_forms(&a.parse().unwrap(), &b.parse().unwrap())
        };
        let same = [
            "cat cats",
            "bakes baked",
            "baking bakers",
            "foot feet",
            "go went",
            "tries try",
            "hop hopped",
            "lying lies",
            "parlez parler",
        ];
        for pair in same {
            assert!(forms(pair), "{pair}");
        }
        for pair in ["cold warm", "cold colt", "bed being", "sing seed", "cats cars"] {
            assert!(!forms(pair), "{pair}");
        }
    }
}
