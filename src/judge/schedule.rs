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
        for item in items {
            if take(work(item)) == Flow::Stop {
                break;
            }
        }
        return;
    }
    // The queue is taken away when no more results are wanted.
    let queue = Mutex::new(Some(items.enumerate()));
    let lock_queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let next_item = || lock_queue().as_mut()?.next();
    let work_through_queue = |sender: mpsc::Sender<(usize, T)>| {
        while let Some((index, item)) = next_item() {
            if sender.send((index, work(item))).is_err() {
                break;
            }
        }
    };
    let (sender, results) = mpsc::channel();
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads) {
            scope.spawn(|| work_through_queue(sender));
        }
        let mut early_results = BTreeMap::new();
        let mut next_index = 0;
        for (index, result) in results {
            early_results.insert(index, result);
            while let Some(result) = early_results.remove(&next_index) {
                next_index += 1;
                if take(result) == Flow::Stop {
                    *lock_queue() = None;
                    return;
                }
            }
        }
    });
}

/// Does `here` on this thread, while another thread does `beside`.
pub fn side_by_side<A, B: Send>(
    here: impl FnOnce() -> A,
    beside: impl FnOnce() -> B + Send,
) -> (A, B) {
    std::thread::scope(|scope| {
        let other = scope.spawn(beside);
        (here(), other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}
