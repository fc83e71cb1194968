//! The limit on a hard search. Work is counted in links looked at, so that giving up does not
//! depend on the machine.

use crate::{Error, Work};

const REPORT_EVERY: usize = 1 << 18;

pub(crate) struct Budget<'a> {
    pub work: Work<'a>,
    pub(super) spent: usize,
    pub(super) limit: usize,
    /// How much more to spend on a better ladder, once there is one.
    pub(super) patience: usize,
}

impl<'a> Budget<'a> {
    /// For what the user asked: a second or two.
    pub fn full(work: Work<'a>) -> Self {
        Self { work, spent: 0, limit: 250_000_000, patience: 30_000_000 }
    }

    /// For advice, which nobody should wait for, and where another search stands by.
    pub fn brief(work: Work<'a>) -> Self {
        Self { work, spent: 0, limit: 30_000_000, patience: 2_000_000 }
    }

    #[inline]
    pub(super) fn spend(&mut self, links: usize) -> Result<(), Error> {
        let before = self.spent;
        self.spent += links;
        if self.spent > self.limit {
            return Err(gave_up());
        }
        match before / REPORT_EVERY == self.spent / REPORT_EVERY {
            true => Ok(()),
            false => self.work.report(self.spent, self.limit),
        }
    }
}

#[cold]
fn gave_up() -> Error {
    Error::Limit(
        "gave up at the limit on its work, so the answer is not known: give more words or \
         letters, or fewer rungs"
            .into(),
    )
}
