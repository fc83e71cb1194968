//! A counting sort that keeps its memory for the next time.

#[derive(Default)]
pub(crate) struct Groups<T>(Vec<T>);

impl<T: Clone + Default> Groups<T> {
    /// Sorts items into the groups whose numbers they come with, and keeps their order.
    pub fn sort(
        &mut self,
        groups: usize,
        items: impl Iterator<Item = (usize, T)> + Clone,
    ) -> Vec<&mut [T]> {
        let mut sizes = vec![0; groups];
        items.clone().for_each(|(group, _)| sizes[group] += 1);
        self.0.resize(sizes.iter().sum(), T::default());
        let starts = sizes.iter().scan(0, |at, size| Some(std::mem::replace(at, *at + size)));
        let mut next: Vec<usize> = starts.collect();
        for (group, item) in items {
            self.0[next[group]] = item;
            next[group] += 1;
        }
        let mut rest = &mut self.0[..];
        sizes.into_iter().flat_map(|size| rest.split_off_mut(..size)).collect()
    }
}
