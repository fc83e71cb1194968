//! Writes each part of each language into a folder, as `en-clues.bin`, for the web page to fetch.
//!
//! The files are compressed here, since few hosts compress a type that they do not know.

use std::{env, error::Error, fs::File, io::Write, path::PathBuf};

use flate2::{Compression, write::ZlibEncoder};
use wordladder_words::LANGUAGES;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: parts FOLDER")?);
    for language in LANGUAGES {
        for (name, range) in language.parts {
            let file = File::create(folder.join(format!("{}-{name}.bin", language.code)))?;
            let mut encoder = ZlibEncoder::new(file, Compression::best());
            encoder.write_all(&language.bytes[range.clone()])?;
            encoder.finish()?;
        }
    }
    Ok(())
}
