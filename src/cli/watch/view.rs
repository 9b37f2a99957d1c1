//! Fitting a report into the rows of the pane, with its verdict always at the top.

use unicode_width::UnicodeWidthChar;

use crate::cli::Status;

const NO_COLOUR: &str = "\x1b[0m";
/// A headline may be broken over so many lines in a narrow pane.
const MAX_HEADLINE_ROWS: usize = 3;

/// All lines here are as they go to the terminal, with their colours.
#[derive(Default)]
pub struct View {
    /// The verdict. It never scrolls.
    headline: Vec<String>,
    /// A hint or an answer to a key. It stays below the verdict.
    pub notice: Vec<String>,
    body: Vec<String>,
    /// How many lines of the body lie above the pane.
    scroll: usize,
}

/// The rows that are shown, and how many lines are out of sight.
pub struct Visible {
    pub rows: Vec<String>,
    pub above: usize,
    pub below: usize,
}

impl View {
    /// Shows the report on one solution. Warnings that came before its verdict go to the end.
    pub fn show_verdict(&mut self, lines: &[String]) {
        let Some(start) = lines.iter().position(|line| is_headline(line)) else {
            return self.show_text(lines);
        };
        let rest = lines[start + 1..].iter().take(MAX_HEADLINE_ROWS - 1);
        let end = start + 1 + rest.take_while(|line| !line.is_empty()).count();
        self.headline = lines[start..end].to_vec();
        self.body = [&lines[end..], &lines[..start]].concat();
    }

    /// Shows lines of which none stays in place.
    pub fn show_text(&mut self, lines: &[String]) {
        self.headline.clear();
        self.body = lines.to_vec();
    }

    /// Adds those of `lines` that come before a headline.
    pub fn append<'l>(&mut self, lines: impl Iterator<Item = &'l String>) {
        self.body.extend(lines.take_while(|line| !is_headline(line)).cloned());
    }

    /// The exit status that goes with the verdict.
    pub fn status(&self) -> Status {
        self.headline.first().and_then(|line| status_of(line)).unwrap_or(Status::Unjudged)
    }

    /// All of the report, as it is left on the terminal at the end.
    pub fn report(&self) -> impl Iterator<Item = &String> {
        self.headline.iter().chain(&self.body)
    }

    pub fn scroll_by(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines);
    }

    pub fn scroll_to_top(&mut self) {
        self.scroll = 0;
    }

    /// Where the end is shows only when the rows are filled.
    pub fn scroll_to_end(&mut self) {
        self.scroll = usize::MAX;
    }

    /// Fills `height` rows of `width` columns.
    pub fn visible(&mut self, height: usize, width: usize) -> Visible {
        let folded = |lines: &[String]| Vec::from_iter(lines.iter().flat_map(|it| fold(it, width)));
        let mut rows = [folded(&self.headline), folded(&self.notice)].concat();
        rows.truncate(height);
        let room = height - rows.len();

        let mut body = folded(&self.body);
        while body.last().is_some_and(|line| line.is_empty()) {
            body.pop();
        }
        // Blank lines are the first thing to give up, if the rest then fits.
        if body.len() > room && body.iter().filter(|line| !line.is_empty()).count() <= room {
            body.retain(|line| !line.is_empty());
        }
        let hidden = body.len().saturating_sub(room);
        self.scroll = self.scroll.min(hidden);
        rows.extend(body.into_iter().skip(self.scroll).take(room));
        rows.resize(height, String::new());
        Visible { rows, above: self.scroll, below: hidden - self.scroll }
    }
}

/// Breaks a line into rows of `width` columns. Each row starts and ends its own colour.
pub fn fold(line: &str, width: usize) -> Vec<String> {
    let mut rows = Vec::new();
    let mut row = String::new();
    let mut used = 0;
    let mut colour = String::new();
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        if character == '\x1b' {
            let code: String = characters.by_ref().take_while(|&it| it != 'm').collect();
            colour = format!("\x1b{code}m");
            row += &colour;
            continue;
        }
        let columns = character.width().unwrap_or(0);
        if used + columns > width {
            let ending = if colour.is_empty() { "" } else { NO_COLOUR };
            rows.push(std::mem::replace(&mut row, colour.clone()) + ending);
            used = 0;
        }
        row.push(character);
        used += columns;
    }
    rows.push(row);
    rows
}

pub fn is_headline(line: &str) -> bool {
    status_of(line).is_some()
}

/// The status that a headline's sign stands for. Any other line has none.
fn status_of(line: &str) -> Option<Status> {
    match without_colour(line).chars().next()? {
        '✓' => Some(Status::Accepted),
        '✗' => Some(Status::Failed),
        '!' => Some(Status::Unjudged),
        _ => None,
    }
}

/// A line without the code for a colour that it may start with.
fn without_colour(line: &str) -> &str {
    let coloured = line.strip_prefix("\x1b[").and_then(|rest| rest.split_once('m'));
    coloured.map_or(line, |(_, text)| text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view_of(text: &str) -> View {
        let mut view = View::default();
        view.show_verdict(&text.lines().map(str::to_owned).collect::<Vec<_>>());
        view
    }

    #[test]
    fn the_verdict_stays_however_far_the_rest_scrolls() {
        let mut view = view_of("warning\n\x1b[1;31m✗ \x1b[0mslug\n  wrong answer\n\na\nb\nc\nd");
        view.scroll_to_end();
        let visible = view.visible(4, 80);
        assert_eq!(visible.rows, ["\x1b[1;31m✗ \x1b[0mslug", "  wrong answer", "d", "warning"]);
        assert_eq!((visible.above, visible.below), (4, 0));
        view.scroll_by(-1);
        assert_eq!(view.visible(4, 80).rows[2..], ["c", "d"]);
        assert_eq!(view.visible(1, 80).rows.len(), 1);
        assert!(view.visible(0, 80).rows.is_empty());
    }

    #[test]
    fn a_long_line_loses_nothing() {
        assert_eq!(fold("ab数c", 3), ["ab", "数c"]);
        assert_eq!(fold("a\x1b[31mbcd\x1b[0m", 2), ["a\x1b[31mb\x1b[0m", "\x1b[31mcd\x1b[0m"]);
    }

    #[test]
    fn blank_lines_go_only_if_that_makes_the_report_fit() {
        let mut view = view_of("✗ slug\n\na\n\nb\n\n");
        assert_eq!(view.visible(5, 80).rows, ["✗ slug", "", "a", "", "b"]);
        assert_eq!(view.visible(4, 80).rows, ["✗ slug", "a", "b", ""]);
        assert_eq!(view.visible(2, 80).below, 3);
    }
}
