//! Allocation, where the defaults cost too much.

use std::hint::black_box;

/// Zeros for a table that is read before it is written. `vec![0; n]` leaves its pages untouched,
/// and the system then stops twice for each: to lend a page of zeros, and to copy it.
pub(crate) fn written_zeros<T: Copy + Default>(count: usize) -> Vec<T> {
    let mut zeros = black_box(Vec::with_capacity(count));
    zeros.resize(count, T::default());
    zeros
}

/// Keeps room in a large vector by growing it an eighth at a time. Doubling would take a list near
/// the limit on files past 2 GB.
#[inline]
pub(crate) fn grow_gently<T>(items: &mut Vec<T>) {
    const LARGE: usize = 1 << 22;
    const SPARE: usize = 1 << 16;
    if items.len() >= LARGE && items.capacity() - items.len() < SPARE {
        items.reserve_exact(items.len() / 8);
    }
}
