use std::{fs, path::Path};

use crate::Folder;

#[test]
fn every_notice_is_printed_whole() {
    let ran = Folder::new().run("licences");
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folders = entries(&crates.join("words/data")).chain([crates.join("cli")]);
    let is_notice =
        |file: &Path| file.file_name().unwrap().to_str().unwrap().starts_with("LICENSE");
    let files = folders.flat_map(|folder| entries(&folder)).filter(|file| is_notice(file));
    let files: Vec<_> = files.chain([crates.join("render/fonts/OFL.txt")]).collect();
    assert!(files.len() >= 14);
    for file in files {
        assert!(ran.out.contains(fs::read_to_string(&file).unwrap().trim()), "{file:?}");
    }
    for credit in ["Brysbaert", "freely available", "CC BY-SA 4.0", "\nclap (", "\nencoding_rs ("] {
        assert!(ran.out.contains(credit), "{credit}");
    }
}
