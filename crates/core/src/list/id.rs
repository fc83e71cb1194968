//! What stands for a word within its list.

/// A word of one list. Ids depend on the order of the source, so no answer may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WordId {
    length: u32,
    pub index: u32,
}

impl WordId {
    #[inline]
    pub fn new(length: usize, index: u32) -> Self {
        Self { length: length as u32, index }
    }

    #[inline]
    pub fn length(self) -> usize {
        self.length as usize
    }
}
