//! Letting two tabs wait for one browser on one thread.
//!
//! A tab's work is an `async` task that waits for nothing but the browser's next message. Every task
//! is shown every message, and picks out its own.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use serde_json::Value as Json;

use super::Outcome;
use super::chromium::Chromium;
use super::step_monitor::TICK;

/// Runs `task` to its end. No task may call this, or the task beside it would miss messages.
pub fn run<T>(browser: &RefCell<Chromium>, task: impl Future<Output = Outcome<T>>) -> Outcome<T> {
    let mut task = pin!(task);
    let mut context = Context::from_waker(Waker::noop());
    loop {
        if let Poll::Ready(outcome) = task.as_mut().poll(&mut context) {
            return outcome;
        }
        let mut browser = browser.borrow_mut();
        browser.latest_message = browser.receive(TICK)?.map(Rc::new);
    }
}

/// The browser's next message, or `None` if a [`TICK`] passes without one.
pub async fn next_message(browser: &RefCell<Chromium>) -> Option<Rc<Json>> {
    let mut has_waited = false;
    poll_fn(|_| {
        if !has_waited {
            has_waited = true;
            return Poll::Pending;
        }
        Poll::Ready(browser.borrow().latest_message.clone())
    })
    .await
}

/// Works on all of `tasks` until each has ended, or until one fails.
pub async fn together(
    tasks: impl IntoIterator<Item = impl Future<Output = Outcome<()>>>,
) -> Outcome<()> {
    let mut unfinished: Vec<_> = tasks.into_iter().map(Box::pin).collect();
    poll_fn(|context| {
        for mut task in std::mem::take(&mut unfinished) {
            if task.as_mut().poll(context)?.is_pending() {
                unfinished.push(task);
            }
        }
        if unfinished.is_empty() { Poll::Ready(Ok(())) } else { Poll::Pending }
    })
    .await
}
