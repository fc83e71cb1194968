//! Reads a box into which several words were typed or pasted.

use wordladder_core::{
    ALL_LENGTHS, Error, Note, Word, WordList,
    front_end::typed_entries,
    wording::{grouped, quote},
};

/// The box travels in the page's address.
pub const MAX_WORDS: usize = 300;

/// The words, in the order that a file of them would give, and a note on what is no word.
pub fn read(text: &str) -> Result<(Vec<Word>, Option<Note>), Error> {
    let (mut words, mut others) = (Vec::new(), Vec::new());
    for entry in typed_entries(text) {
        match entry.parse::<Word>() {
            Ok(word) => words.push(word),
            Err(_) => others.push(quote(&entry)),
        }
    }
    if words.len() + others.len() > MAX_WORDS {
        return Err(Error::refused(format!("the box takes {} words at most", grouped(MAX_WORDS))));
    }
    if words.is_empty() {
        return Err(Error::refused("the box has no words: type some, of letters only"));
    }
    let list: WordList = words.iter().collect();
    let note = (!others.is_empty())
        .then(|| Note::new(format!("more than letters, so left out ({})", others.join(", "))));
    Ok((list.words(ALL_LENGTHS).map(|(word, _)| word).collect(), note))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_array_keeps_its_first_and_last_words() {
        for text in [r#"["hot","dot","cog"]"#, "['hot', 'dot', 'cog']", "[ hot dot cog ]"] {
            let (words, note) = read(text).unwrap();
            assert_eq!((words.len(), note), (3, None), "{text}");
        }
    }

    #[test]
    fn a_pasted_list_gives_its_words_and_names_the_rest() {
        let (words, note) = read("1. Sail\r\n2) rain, RAIN;\t• don't\n- day.").unwrap();
        let mut words: Vec<_> = words.iter().map(Word::as_str).collect();
        words.sort_unstable();
        assert_eq!(words, ["day", "rain", "sail"]);
        assert_eq!(note.unwrap().cause, "more than letters, so left out (“don't”)");
    }
}
