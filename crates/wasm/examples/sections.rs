//! Writes the English list into a folder, a file for each word length, for the page to fetch.
//!
//! The files are packed here, since few hosts compress a type that they do not know.

use std::{env, error::Error, fs::File, io::Write, path::PathBuf};

use flate2::{Compression, write::ZlibEncoder};
use wordladder_core::{ALL_LENGTHS, WordList};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: sections FOLDER")?);
    for length in WordList::english(ALL_LENGTHS).lengths() {
        let section = WordList::english_section(length).ok_or("a length has no section")?;
        let file = File::create(folder.join(format!("{length}.bin")))?;
        let mut packer = ZlibEncoder::new(file, Compression::best());
        packer.write_all(section)?;
        packer.finish()?;
    }
    Ok(())
}
