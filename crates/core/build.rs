//! Cuts the English list into a section for each length, so that a question touches only its own.
//! `src/list/english.rs` describes the sections, and reads them.

use std::{collections::HashMap, env, fmt::Write, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=data");
    let read = |name| fs::read_to_string(Path::new("data").join(name)).expect("word data");
    let (accepted, common, known) = (read("accepted.txt"), read("common.txt"), read("known.txt"));
    let ranks: HashMap<&str, u32> = common.lines().chain(known.lines()).zip(1..).collect();

    let mut by_length: Vec<Vec<&str>> = Vec::new();
    for word in accepted.lines() {
        let length = word.chars().count();
        by_length.resize(by_length.len().max(length), Vec::new());
        by_length[length - 1].push(word);
    }

    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let mut code = format!(
        "const COMMON: u32 = {};\nconst RANKED: u32 = {};\n\
         #[cfg(feature = \"english\")]\nconst SECTIONS: &[&[u8]] = &[\n",
        common.lines().count(),
        ranks.len(),
    );
    for (length, words) in (1..).zip(&by_length) {
        fs::write(format!("{out}/{length}"), section(length, words, &ranks)).expect("a section");
        writeln!(code, "include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{length}\")),").unwrap();
    }
    fs::write(format!("{out}/english.rs"), code + "];\n").expect("the table of sections");
}

fn section(length: u32, words: &[&str], ranks: &HashMap<&str, u32>) -> Vec<u8> {
    let (ascii, accented): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| word.is_ascii());
    let numbered = (0..).zip(ascii.iter().chain(&accented));
    let ranked: Vec<[u32; 2]> = numbered.filter_map(|(i, w)| Some([i, *ranks.get(w)?])).collect();
    let header = [length, ascii.len() as u32, ranked.len() as u32];
    let numbers = header.iter().chain(ranked.as_flattened());
    let text = ascii.concat() + &accented.join("\n");
    numbers.flat_map(|number| number.to_le_bytes()).chain(text.bytes()).collect()
}
