//! Parts that a build leaves out, and that a web page fetches when they are needed.
//!
//! The page need not know which parts a question reads. It asks, and each part that was looked for
//! in vain is noted here. If any was, the answer is void: the page adds the parts and asks again.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::Lexicon;

/// A language's code, and the name of one of its parts.
type PartName = (&'static str, &'static str);

struct Parts {
    fetched: BTreeMap<PartName, &'static [u8]>,
    missed: BTreeSet<PartName>,
}

/// One store for the program, since the core makes lexicons of its own, such as the default one.
fn parts() -> MutexGuard<'static, Parts> {
    static PARTS: Mutex<Parts> =
        Mutex::new(Parts { fetched: BTreeMap::new(), missed: BTreeSet::new() });
    PARTS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lexicon {
    /// Takes a part that was fetched. Returns whether it has the name and the size of one.
    #[doc(hidden)]
    pub fn add_part(&self, name: &str, bytes: &'static [u8]) -> bool {
        let mut known = self.language.parts.iter();
        let part = known.find(|(known, range)| *known == name && range.len() == bytes.len());
        parts().fetched.extend(part.map(|&(name, _)| ((self.code(), name), bytes)));
        part.is_some()
    }

    /// Looks for a part ahead of its use, so that several can be fetched at once.
    #[doc(hidden)]
    pub fn look_for_part(&self, name: &str) {
        self.table(name);
    }

    /// The parts that were looked for in vain since the last call.
    #[doc(hidden)]
    pub fn take_missed_parts() -> BTreeSet<PartName> {
        mem::take(&mut parts().missed)
    }

    pub(super) fn fetched_part(&self, name: &'static str) -> Option<&'static [u8]> {
        let (mut parts, name) = (parts(), (self.code(), name));
        let bytes = parts.fetched.get(&name).copied();
        parts.missed.extend(bytes.is_none().then_some(name));
        bytes
    }
}
