//! Any bytes give puzzles, pairs and clues, or an error; and no clue is empty.

#![no_main]

use wordladder_core::{Clues, Puzzle, Source, front_end::PairReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Puzzle::read_all(Source::new(bytes));
    if let Ok((clues, _)) = Clues::read(Source::new(bytes)) {
        assert!(clues.as_slice().iter().all(|(_, clue)| !clue.trim().is_empty()));
    }
    let Ok(mut pairs) = PairReader::new(Source::new(bytes)) else { return };
    let mut line = 0;
    while let Ok(Some(rows)) = pairs.read() {
        let in_order = rows.try_for_each(|row| {
            (std::mem::replace(&mut line, row.line) <= row.line).then_some(()).ok_or(row.line)
        });
        assert_eq!(in_order, Ok(()));
    }
});
