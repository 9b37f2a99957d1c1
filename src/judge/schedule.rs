//! Parallel work whose results come back in order.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError, mpsc};

use super::Flow;

/// Runs `work` on each item, on up to `jobs` threads, and hands the results to `take` in the items'
/// order until it has had enough.
pub fn in_order<I, T: Send>(
    items: impl Iterator<Item = I> + Send,
    jobs: usize,
    work: impl Fn(I) -> T + Sync,
    mut take: impl FnMut(T) -> Flow,
) {
    let threads = jobs.min(items.size_hint().1.unwrap_or(jobs));
    if threads <= 1 {
        items.map(work).any(|result| take(result) == Flow::Stop);
        return;
    }
    let queue = Mutex::new(Some(items.enumerate()));
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || lock().as_mut()?.next();
    let (sender, results) = mpsc::channel();
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads) {
            let (next, work) = (&next, &work);
            scope.spawn(move || {
                std::iter::from_fn(next)
                    .try_for_each(|(index, item)| sender.send((index, work(item))))
                    .is_ok()
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                if take(result) == Flow::Stop {
                    *lock() = None;
                    return;
                }
            }
        }
    });
}
