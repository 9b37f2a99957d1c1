//! Telling a file that relies on a function which its problem's own judge would supply.

use super::types::pieces;
use crate::language::syntax::Code;
use crate::value::signature::same_name;

/// The functions that well-known problems supply.
const SUPPLIED: [&str; 5] = ["isBadVersion", "guess", "knows", "rand7", "read4"];
/// A starter's comment has one of these on the line that speaks of its API.
const ANNOUNCEMENTS: [&str; 4] =
    ["already defined", "forward declaration", "defined in the parent", "defined for you"];

/// Why the file cannot run without an API, if it cannot.
pub fn missing(code: &Code<'_>) -> Option<String> {
    let declarations = code.declarations();
    let is_own = |name: &str| {
        declarations.iter().any(|found| same_name(found.name, name)) || code.has(&[name, "="])
    };
    let is_supplied = |name: &&str| SUPPLIED.iter().any(|known| same_name(known, name));
    let calls = code.tokens.windows(2).filter(|pair| pair[1].text == "(").map(|pair| pair[0].text);
    let api_lines = code.text.lines().filter(|line| line.contains("API"));
    let announcements: Vec<&str> = api_lines
        .filter(|line| ANNOUNCEMENTS.iter().any(|words| line.to_lowercase().contains(words)))
        .collect();
    let announced = announcements.iter().flat_map(|line| pieces(line));
    match calls.chain(announced).filter(is_supplied).find(|name| !is_own(name)) {
        Some(name) => Some(format!("it needs the API `{name}`, which the judge does not provide")),
        None if announcements.is_empty() => None,
        None => Some("its comments speak of an API, which the judge does not provide".to_owned()),
    }
}
