//! Any bytes give a list or an error, and reading one length gives the words of that length.

#![no_main]

use wordladder_core::{ALL_LENGTHS, ListFormat, ListOptions, Source, Word, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The size picks the settings, so that sample files serve as a corpus unchanged.
    let name = ["a.txt", "a.txt", "a.csv", "a.dic", "a.js", "a.py"][bytes.len() % 6];
    let formats = [ListFormat::Lines, ListFormat::Words, ListFormat::Table];
    let length = 1 + bytes.len() % 5;
    let read = |lengths| {
        let mut options = ListOptions::default();
        options.lengths = lengths;
        options.format = formats.get(bytes.len() % 11).copied();
        options.column = bytes.len().is_multiple_of(13).then(|| "2".into());
        options.skip_capitalized = bytes.len().is_multiple_of(7);
        options.affixes = bytes.len().is_multiple_of(17).then(|| bytes.into());
        let (list, report) = WordList::read(Source::new(bytes).file(name, 0), &options).ok()?;
        assert!(!report.summary().contains(char::is_control));
        Some(list.words(length..=length).collect::<Vec<_>>())
    };
    // Whether most entries are no words is only known in full where every length is read.
    let whole = read(ALL_LENGTHS);
    assert!(whole.is_none() || read(length..=length) == whole);
    for (word, _) in whole.into_iter().flatten() {
        assert_eq!(word.length(), length);
        assert_eq!(word.parse::<Word>().ok(), Some(word));
    }
});
