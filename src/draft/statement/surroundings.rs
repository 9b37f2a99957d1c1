//! What a site or an editor puts around a statement: its title, its buttons and its figures.

use super::labels;
use super::line::{Kind, Line};

/// Lines that are only the name of a button or of a tab.
const BUTTONS: &str = "topics|companies|hint|solved|attempted|premium|premium lock icon|\
    description|problem|problem statement|problem description|question|editorial|solutions|\
    submissions|problem list|accepted|code|testcase|test result|run|submit|share|add to list|\
    algorithms|similar questions|相关标签|相关企业|提示|已解答|尝试过|题目描述|题解|提交记录|\
    中文文档|english version";

/// How the other lines of a header start.
const HEADER_LINES: &str = "@lc|http://|https://|likes:|dislikes:|total accepted:|\
    total submissions:|created by |leetgo:|related topics|definition for |discussion (|\
    leetcode submit region|algorithms (";

/// How the lines start that a site shows below the statement.
const FOOTERS: &str =
    "seen this question|acceptance rate|copyright ©|通过次数|面试中遇到过|请问您在哪类";

#[derive(Debug, Default)]
pub struct Header {
    pub title: Option<String>,
    pub number: Option<u64>,
    pub difficulty: Option<&'static str>,
}

/// Takes the title off the `lines`, with all that stands before the statement's first sentence.
pub fn take_header(lines: &mut Vec<Line>) -> Header {
    let starts_body = |line: &Line| {
        let is_text = labels::read(&line.text).is_some() || is_sentence(line);
        is_text && !is_furniture(&line.text)
    };
    let end = lines.iter().position(starts_body).unwrap_or(lines.len());
    let top = &lines[..end];
    let mut header = Header {
        difficulty: top.iter().find_map(|line| difficulty(&line.text)),
        ..Header::default()
    };
    let is_title = |line: &Line| !line.is_blank() && !is_furniture(&line.text);
    let found = (top.iter().position(|line| numbered(&line.text).is_some()))
        .or_else(|| top.iter().position(|line| is_title(line) && line.kind == Kind::Heading))
        .or_else(|| top.iter().position(is_title));
    if let Some(at) = found {
        let text = top[at].text.trim();
        let numbered = numbered(text);
        header.number = numbered.map(|(number, _)| number);
        let title = numbered.map_or(text, |(_, title)| title);
        let rating = title.rsplit_once(" (").and_then(|(name, end)| Some((name, difficulty(end)?)));
        header.difficulty = header.difficulty.or(rating.map(|(_, difficulty)| difficulty));
        header.title = Some(rating.map_or(title, |(name, _)| name).to_owned());
    }
    let is_body = |line: &&Line| is_title(line) && line.text.contains(char::is_alphabetic);
    let kept = Vec::from_iter(top[found.map_or(0, |at| at + 1)..].iter().filter(is_body).cloned());
    lines.splice(..end, kept);
    header
}

fn is_sentence(line: &Line) -> bool {
    let text = line.text.trim();
    let is_long = text.split_whitespace().count() > 9 || text.chars().count() > 60;
    let has_signs = text.contains(['=', '，']) || text.ends_with(['.', ':', ',', '。', '：']);
    line.kind != Kind::Heading && (has_signs || is_long && numbered(text).is_none())
}

/// The two parts of `12. Title`, `[12] Title` or `LeetCode 12: Title`.
fn numbered(text: &str) -> Option<(u64, &str)> {
    let mut text = text.trim();
    let mut is_announced = false;
    for word in ["leetcode", "lc", "problem"] {
        if text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)) {
            text = text[word.len()..].trim_start_matches([' ', ':', '#']);
            is_announced = true;
        }
    }
    let text = text.trim_start_matches('[');
    let (digits, after) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let title = after.trim_start_matches(['.', ']', ':', '-', ' ']);
    let separator = &after[..after.len() - title.len()];
    // `4.5K` is a count of likes, and `2 Keys` has no number.
    let is_decimal = separator == "." && title.starts_with(|c: char| c.is_ascii_digit());
    let is_set_off = !is_decimal && (is_announced || !separator.trim().is_empty());
    (is_set_off && title.contains(char::is_alphabetic)).then_some((digits.parse().ok()?, title))
}

/// The difficulty that `text` gives, as `Easy`, `Easy (52.1%)` or `Difficulty: Easy` does.
fn difficulty(text: &str) -> Option<&'static str> {
    let text = text.trim().to_lowercase();
    let text = text.trim_start_matches("difficulty:").trim_start();
    match text.trim_end_matches(|c: char| !c.is_alphabetic()) {
        "easy" | "简单" => Some("easy"),
        "medium" | "中等" => Some("medium"),
        "hard" | "困难" => Some("hard"),
        _ => None,
    }
}

/// Whether the line `text` belongs to the site or to the editor.
pub fn is_furniture(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let is_button = |text: &str| {
        BUTTONS.split('|').any(|button| button == text.trim_end_matches(':') && text != "提示:")
            || difficulty(text).is_some()
    };
    // The buttons below the title may have been copied as one line.
    let is_row_of_buttons =
        text.contains("topics") && text.contains("companies") && text.len() < 70;
    is_button(&text)
        || is_row_of_buttons
        || HEADER_LINES.split('|').any(|start| text.starts_with(start))
}

/// Whether the statement is over at the line `text`.
pub fn is_footer(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    FOOTERS.split('|').any(|start| text.starts_with(start))
}

/// The text after the YAML that a Markdown file may start with.
pub fn without_front_matter(text: &str) -> &str {
    let after = text.strip_prefix("---\n").and_then(|text| text.split_once("\n---\n"));
    after.filter(|(yaml, _)| !yaml.contains("Input")).map_or(text, |(_, after)| after)
}
