//! Stable sorting in little code. The standard sort adds about 7 kB of WebAssembly for each place that calls it.

use std::cmp::Ordering;

/// Lists up to this long are sorted by insertion, as the standard sort does.
const SHORT: usize = 20;

#[expect(missing_docs, reason = "its methods are those of the standard sort")]
pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }

    fn arrange_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }

    fn greatest_first(&mut self, mut size: impl FnMut(&T) -> f64) {
        self.arrange_by(|a, b| size(b).total_cmp(&size(a)));
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let order = order(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            return permute(order, &mut |a, b| self.swap(a, b));
        }
        for mut at in 1..self.len() {
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

#[inline(never)]
fn order(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

/// Brings the item that was at `order[at]` to each place `at`, a cycle at a time.
#[inline(never)]
fn permute(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut at = start;
        loop {
            let from = std::mem::replace(&mut order[at], at);
            if from == start {
                break;
            }
            swap(at, from);
            at = from;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::Arrange;

    #[test]
    fn it_agrees_with_the_standard_sort_ties_included() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(0);
        for count in 0..200 {
            let mut ours: Vec<(u8, usize)> = (0..count).map(|at| (rng.random_range(0..9), at)).collect();
            let mut theirs = ours.clone();
            ours.arrange_by_key(|item| item.0);
            theirs.sort_by_key(|item| item.0);
            assert_eq!(ours, theirs);
        }
    }
}
