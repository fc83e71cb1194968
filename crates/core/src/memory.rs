//! Fresh memory, whose first touches are much of the cost of one question.

use std::hint::black_box;

/// Zeros for a table that is read before it is written. `vec![0; n]` leaves its pages untouched,
/// and the system then stops twice for each: to lend a page of zeros, and to copy it.
pub(crate) fn written_zeros<T: Copy + Default>(count: usize) -> Vec<T> {
    let mut zeros = black_box(Vec::with_capacity(count));
    zeros.resize(count, T::default());
    zeros
}
