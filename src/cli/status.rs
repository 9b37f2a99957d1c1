//! The exit status.

/// How a command ended. The worse of two is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Accepted = 0,
    Failed = 1,
    Unjudged = 2,
    Interrupted = 130,
}
