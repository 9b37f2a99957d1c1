//! Rewriting what comes along with a paste into the plain signs and labels that the reader knows.
//! Text in quotes stays as it is.

use crate::problem::Problem;
use crate::value::notation::closing_quotes;

/// The labels of the Chinese site. One that holds another stands before it.
const CHINESE_LABELS: [(&str, &str); 16] = [
    ("最后执行的输入", "Input"),
    ("输入", "Input"),
    ("輸入", "Input"),
    ("预期结果", "Expected"),
    ("预期输出", "Expected"),
    ("期望结果", "Expected"),
    ("期望输出", "Expected"),
    ("输出", "Output"),
    ("輸出", "Output"),
    ("示例", "Example"),
    ("範例", "Example"),
    ("解释", "Explanation"),
    ("解釋", "Explanation"),
    ("说明", "Explanation"),
    ("提示", "Constraints"),
    ("注意", "Note"),
];

/// `text` with English labels, ASCII punctuation, and none of the lines that hold no case.
pub fn plain(problem: &Problem, text: &str) -> String {
    // Older versions of leetgo start their testcases.txt with the number of the case to run.
    let is_noise = |line: &str| line.starts_with("```") || line.starts_with("target_case:");
    let lines = text.split_inclusive('\n').filter(|line| !is_noise(line.trim_start()));
    let text: String = lines.collect();
    if text.is_ascii() {
        return text;
    }
    // A string needs no quotes, so its full-width signs may be meant.
    let takes_string = problem.inputs.iter().any(|param| param.ty.is_string());
    if takes_string && !text.contains("输入") && !text.contains("輸入") {
        return text;
    }
    rewrite_unquoted(&text, |rest, plain| {
        if let Some((label, english)) =
            CHINESE_LABELS.iter().find(|(label, _)| rest.starts_with(label))
        {
            plain.push(' ');
            plain.push_str(english);
            return Some(label.len());
        }
        narrow_first(rest, plain)
    })
}

/// `text` with ASCII punctuation.
pub fn narrowed(text: &str) -> String {
    rewrite_unquoted(text, narrow_first)
}

fn narrow_first(rest: &str, plain: &mut String) -> Option<usize> {
    let wide = rest.chars().next()?;
    plain.push(narrow(wide)?);
    Some(wide.len_utf8())
}

/// The ASCII character that a full-width one stands for.
fn narrow(wide: char) -> Option<char> {
    /// Unicode has a full-width copy of ASCII, this far from it.
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match wide {
        '！'..='～' => char::from_u32(u32::from(wide) - FULL_WIDTH_OFFSET),
        '【' => Some('['),
        '】' => Some(']'),
        '、' => Some(','),
        '。' => Some(' '),
        _ => None,
    }
}

/// `text` with a line end for each `\n` that a shell has left as two characters.
pub fn with_line_ends(problem: &Problem, text: &str) -> String {
    let is_symbol = |at| problem.input_hints(at).symbols.contains(&'\\');
    if !text.contains("\\n") || (0..problem.inputs.len()).any(is_symbol) {
        return text.to_owned();
    }
    // In its header, vscode-leetcode puts the whole example in single quotes.
    let inside = text.trim().strip_prefix('\'').and_then(|text| text.strip_suffix('\''));
    unescape_line_ends(inside.filter(|inside| inside.starts_with('[')).unwrap_or(text))
}

pub fn unescape_line_ends(text: &str) -> String {
    rewrite_unquoted(text, |rest, plain| {
        let escape = ["\\r\\n", "\\n"].into_iter().find(|escape| rest.starts_with(escape))?;
        plain.push('\n');
        Some(escape.len())
    })
}

/// Copies `text`. Outside quotes, `rewrite` may write something else for the start of what is left,
/// and then returns how many bytes it has replaced.
fn rewrite_unquoted(text: &str, rewrite: impl Fn(&str, &mut String) -> Option<usize>) -> String {
    let mut result = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        if let Some(replaced) = rewrite(rest, &mut result) {
            rest = &rest[replaced..];
            continue;
        }
        // The apostrophe in "it's" opens no quotation.
        let in_word = result.ends_with(|c: char| c.is_ascii_alphabetic());
        let length = match closing_quotes(first) {
            Some(closers) if !in_word => quotation_length(rest, closers),
            _ => first.len_utf8(),
        };
        result.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    result
}

/// The length of the quotation that `text` starts with. It ends with its line at the latest.
fn quotation_length(text: &str, closers: &[char]) -> usize {
    let mut chars = text.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if c == '\n' || closers.contains(&c) {
            return at + c.len_utf8();
        }
        if c == '\\' {
            chars.next();
        }
    }
    text.len()
}
