//! The words that open the parts of a statement, such as `Example 2:` and `Output:`.

use super::line::{Kind, Line};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Example,
    Input,
    Output,
    /// The right answer, where a failed submission's `Output` is shown as well.
    Expected,
    Explanation,
    Constraints,
    /// Older statements list their constraints under it.
    Note,
    FollowUp,
    /// Somebody's thoughts on solving the problem, which are no part of it.
    Solution,
}

/// A word that starts with another stands before it.
const LABELS: [(Label, &[&str]); 9] = [
    (Label::Input, &["Sample Input", "Example Input", "Input", "输入", "輸入"]),
    (Label::Output, &["Sample Output", "Example Output", "Output", "输出", "輸出"]),
    (Label::Expected, &["Expected Output", "Expected", "预期结果", "预期输出"]),
    (Label::Example, &["Examples", "Example", "示例", "範例", "样例"]),
    (Label::Explanation, &["Explanation", "解释", "解釋"]),
    (Label::Constraints, &["Constraints", "Constraint", "提示", "限制", "数据范围"]),
    (Label::Note, &["Notes", "Note", "注意", "说明"]),
    (Label::FollowUp, &["Follow-up", "Follow up", "Followup", "进阶"]),
    (Label::Solution, &["Solutions", "Solution", "Approach", "Hints", "Hint", "解法", "思路"]),
];

const COLONS: [char; 2] = [':', '：'];

/// The label that `text` starts with, and what follows it.
pub fn read(text: &str) -> Option<(Label, &str)> {
    let text = text.trim_start_matches([' ', '\t', '*', '#', '>']);
    let (label, after) = LABELS.iter().find_map(|(label, words)| {
        let starts = |word: &&&str| {
            text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        words.iter().find(starts).map(|word| (*label, &text[word.len()..]))
    })?;
    let unnumbered = after.trim_start_matches(|c: char| c.is_ascii_digit() || " #*".contains(c));
    if let Some(rest) = unnumbered.strip_prefix(COLONS) {
        return Some((label, rest.strip_prefix("**").unwrap_or(rest).trim_start()));
    }
    // The examples of a class have no colons.
    let rest = after.trim_start_matches([' ', '*']);
    let is_capital = !text.starts_with(char::is_lowercase);
    match label {
        Label::Input | Label::Output if is_capital && rest.starts_with('[') => Some((label, rest)),
        Label::Input | Label::Output | Label::Expected if !rest.is_empty() => None,
        Label::Explanation if is_capital && !rest.starts_with('s') => Some((label, rest)),
        _ => (is_capital && matches!(unnumbered, "" | ".")).then_some((label, "")),
    }
}

/// The line, or the lines that it was before a copy lost their ends.
pub fn separate(line: Line) -> Vec<Line> {
    let text = line.text.as_str();
    let mut starts = vec![0];
    let mut is_in_string = false;
    // The label that was found last ends here.
    let mut label_end = read(text).map_or(0, |(_, rest)| text.len() - rest.len());
    let mut previous = ' ';
    for (at, c) in text.char_indices() {
        if c == '"' && previous != '\\' {
            is_in_string = !is_in_string;
        } else if at > 0
            && at >= label_end
            && !is_in_string
            && let Some(rest) = label_within(&text[..at], &text[at..])
        {
            starts.push(at);
            label_end = text.len() - rest.len();
        }
        previous = if previous == '\\' { ' ' } else { c };
    }
    if starts.len() == 1 {
        return vec![line];
    }
    starts.push(text.len());
    let kind = if line.kind == Kind::Code { Kind::Code } else { Kind::Text };
    starts.windows(2).map(|ends| Line::new(text[ends[0]..ends[1]].trim(), kind)).collect()
}

/// What follows the label that `text` starts with, if it is one even in the middle of a line.
fn label_within<'t>(before: &str, text: &'t str) -> Option<&'t str> {
    if !text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase()) {
        return None;
    }
    let (label, rest) = read(text)?;
    let has_colon = text[..text.len() - rest.len()].contains(COLONS);
    let follows_list = before.trim_end().ends_with(']');
    // Chinese has no capitals that would tell a label from the last word of a sentence.
    let is_in_sentence = before.ends_with(|c: char| c.is_alphabetic() && !c.is_ascii());
    let is_label = match label {
        Label::Note | Label::Solution => false,
        Label::Input => has_colon || rest.starts_with("[\""),
        Label::Output | Label::Explanation => has_colon || follows_list,
        _ => has_colon,
    };
    (is_label && !is_in_sentence).then_some(rest)
}
