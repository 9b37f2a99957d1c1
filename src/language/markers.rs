//! Files from editor plugins, which mark the part that they would submit.
//!
//! vscode-leetcode and leetgo put a test harness around that part. It needs libraries of the
//! plugin's own, so it is left out here as it is on LeetCode.

use std::ops::Range;

const OPENING_MARKERS: [&str; 2] = ["@lc code=start", "@lc code=begin"];
const CLOSING_MARKER: &str = "@lc code=end";

/// The bytes of the lines between the two markers.
pub fn marked_bytes(text: &str) -> Option<Range<usize>> {
    let mut start = None;
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        // Nothing but a comment's own signs may stand around a marker.
        let words = line.trim_matches(|c: char| c.is_whitespace() || "/*#".contains(c));
        let line_end = line_start + line.len();
        match start {
            None if OPENING_MARKERS.contains(&words) => start = Some(line_end),
            Some(start) if words == CLOSING_MARKER => return Some(start..line_start),
            _ => {}
        }
        line_start = line_end;
    }
    None
}

/// `text` with only its line ends and the bytes in `kept`.
pub fn keep_only(text: &str, mut kept: Vec<Range<usize>>) -> String {
    kept.sort_by_key(|range| range.start);
    let mut result = String::new();
    let mut done = 0;
    for range in kept {
        if range.start < done {
            continue;
        }
        result.extend(text[done..range.start].matches('\n'));
        result.push_str(&text[range.clone()]);
        done = range.end;
    }
    result.extend(text[done..].matches('\n'));
    result
}
