//! Playing steps on a web page in headless Chromium, and reading what is then seen.
//!
//! What to read is the problem's business: its `page.js` runs inside the page, beside `driver.js`.

mod chromium;
mod connection;
mod events;
mod input;
mod message;
mod player;
mod site;
mod snap;
mod step_monitor;
mod tab;
mod turns;

pub use chromium::{find, version};
pub use player::Player;
pub use site::Site;
pub use step_monitor::PageLimits;
pub use tab::PageFailure;

use crate::diagnostic::Diagnostic;
use crate::problem::Verdict;

/// Where a page is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum TabKind {
    /// A tab outside any window. Its page has layout, frames and input, but no pixels are drawn, and
    /// the browser does not examine its inputs for autofill. That saves most of a game's cost.
    Hidden,
    Window,
}

/// Why a page was not read.
#[derive(Debug)]
enum PageError {
    /// The page is at fault.
    Failed(Verdict, String),
    /// The page cannot be judged as it is, or the browser is broken.
    Error(Diagnostic),
    /// The page does what only works in a window, or the browser has no hidden tabs.
    NeedsWindow,
}

impl PageError {
    /// The error for a failure that is not the page's.
    fn into_diagnostic(self) -> Diagnostic {
        match self {
            Self::Error(error) => error,
            Self::Failed(_, words) => Diagnostic::new(format!("the browser failed: {words}")),
            Self::NeedsWindow => Diagnostic::new("the browser did not open a window"),
        }
    }
}

impl From<Diagnostic> for PageError {
    fn from(error: Diagnostic) -> Self {
        Self::Error(error)
    }
}

type Outcome<T> = Result<T, PageError>;
