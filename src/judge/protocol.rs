//! The lines with which a driver answers a request (see docs/protocol.md).

use std::time::Duration;

use super::call::Reply;
use crate::language::FailureKind;

/// A driver has loaded the solution.
pub struct Ready {
    /// The first line that read input or exited meanwhile, and was given up.
    pub script_line: Option<usize>,
}

/// Reads `ready` or `ready LINE`.
pub fn ready(line: &[u8]) -> Option<Ready> {
    if line == b"ready" {
        return Some(Ready { script_line: None });
    }
    let number = std::str::from_utf8(line.strip_prefix(b"ready ")?).ok()?;
    Some(Ready { script_line: Some(number.parse().ok()?) })
}

/// Reads `ok NANOSECONDS JSON`.
pub fn answer(line: &[u8]) -> Option<(Duration, Reply)> {
    let (nanoseconds, json) = word(line.strip_prefix(b"ok ")?)?;
    Some((Duration::from_nanos(nanoseconds.parse().ok()?), Reply(json.to_vec())))
}

/// Reads `error KIND "words"`.
pub fn complaint(line: &[u8]) -> Option<(FailureKind, String)> {
    let (kind, json) = word(line.strip_prefix(b"error ")?)?;
    let failure_kind = match kind {
        "crash" => FailureKind::Crash,
        "stack" => FailureKind::Stack,
        "memory" => FailureKind::Memory,
        "compile" => FailureKind::Compile,
        "entry" => FailureKind::NoEntry,
        "missing" => FailureKind::Missing,
        _ => return None,
    };
    Some((failure_kind, serde_json::from_str(&String::from_utf8_lossy(json)).ok()?))
}

/// The first word, and what follows its space.
fn word(line: &[u8]) -> Option<(&str, &[u8])> {
    let space = line.iter().position(|&byte| byte == b' ')?;
    Some((std::str::from_utf8(&line[..space]).ok()?, &line[space + 1..]))
}
