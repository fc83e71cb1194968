//! The words of one length, as the build of `wordladder-words` packs them.
//!
//! A section starts with little-endian `u32`s: the number of ASCII words, the number of marks, and
//! then the marks. A mark is a word's index and its familiarity; a word with no mark is obscure.
//! The ASCII words follow end to end, and then the accented ones, a line each.

pub(crate) struct Section {
    pub ascii_words: usize,
    /// Starts with the ASCII words.
    pub text: &'static [u8],
    pub accented: &'static str,
    marks: &'static [[u8; 4]],
}

impl Section {
    /// `None` where the bytes are damaged, which a download can be.
    pub fn read(bytes: &'static [u8], length: usize) -> Option<Self> {
        let header: [[u8; 4]; 2] = *bytes.as_chunks().0.first_chunk()?;
        let [ascii_words, marks] = header.map(|bytes| u32::from_le_bytes(bytes) as usize);
        let (marks, text) = bytes[8..].split_at_checked(marks.checked_mul(8)?)?;
        let accented = str::from_utf8(text.get(ascii_words.checked_mul(length)?..)?).ok()?;
        Some(Self { ascii_words, text, accented, marks: marks.as_chunks().0 })
    }

    pub fn marks(&self) -> impl Iterator<Item = [u32; 2]> {
        self.marks.as_chunks::<2>().0.iter().map(|mark| mark.map(u32::from_le_bytes))
    }
}
