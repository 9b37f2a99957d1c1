//! Parallel work whose results come back in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use super::Flow;

/// Runs `work` for each index below `count` on up to `jobs` threads, and hands the results to `take`
/// in order, until it has had enough. Each thread keeps one state, made by `state`, for all its work.
pub fn in_order<S, T: Send>(
    count: usize,
    jobs: usize,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize) -> T + Sync,
    mut take: impl FnMut(T) -> Flow,
) {
    if jobs.min(count) <= 1 {
        let mut state = state();
        (0..count).any(|index| take(work(&mut state, index)) == Flow::Stop);
        return;
    }
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    std::thread::scope(|scope| {
        for _ in 0..jobs.min(count) {
            let (sender, next, state, work) = (sender.clone(), &next, &state, &work);
            scope.spawn(move || {
                let mut state = state();
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    if index >= count || sender.send((index, work(&mut state, index))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                if take(result) == Flow::Stop {
                    next.store(count, Ordering::Relaxed);
                    return;
                }
            }
        }
    });
}
