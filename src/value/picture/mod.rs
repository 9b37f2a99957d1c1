//! Boards drawn as text, one row to a line.

mod spaces;

use std::ops::RangeInclusive;

use super::notation::{self, is_space};
use super::{Fault, MAX_CELLS, Type, Value};
use crate::diagnostic::text::{count, head};

/// What a problem says about a value that helps to read it as it was meant.
#[derive(Debug, Clone, Default)]
pub struct Hints {
    /// The characters that may occur; empty if any may.
    pub symbols: Vec<char>,
    /// Every number is one digit, so a row needs no spaces.
    pub digits: bool,
    pub rows: Option<RangeInclusive<usize>>,
    pub cols: Option<RangeInclusive<usize>>,
    pub style: Style,
}

/// How people write down one kind of puzzle, beyond what its constraints say.
#[derive(Debug, Clone, Copy, Default)]
pub struct Style {
    /// A sign that stands for the number 0.
    pub zero_sign: Option<char>,
    /// Each digit is a cell, even in a row that has gaps between groups of digits.
    pub grouped_digits: bool,
    /// Blank lines may stand between the rows, and do not end the picture.
    pub grouped_rows: bool,
    /// A flat list may be drawn as a board, and is stored with this many cells to a row.
    pub row_width: Option<usize>,
}

impl Hints {
    /// The symbol that `typed` stands for: itself, or else the same letter in the other case.
    pub fn symbol(&self, typed: char) -> char {
        if self.symbols.contains(&typed) {
            return typed;
        }
        let same_letter = |symbol: &char| symbol.eq_ignore_ascii_case(&typed);
        self.symbols.iter().copied().find(same_letter).unwrap_or(typed)
    }

    /// Whether a letter of `text` stands for the symbol in the other case.
    pub fn respells(&self, text: &str) -> bool {
        !self.symbols.is_empty() && text.chars().any(|c| self.symbol(c) != c)
    }

    /// Whether `c` only decorates a picture, and is no cell.
    fn ignores(&self, c: char) -> bool {
        is_decoration(c) && !self.symbols.contains(&c)
    }

    fn fixed_shape(&self) -> Option<(usize, usize)> {
        Some((fixed(&self.rows)?, fixed(&self.cols)?))
    }
}

/// The length of a side, if only one is allowed.
fn fixed(side: &Option<RangeInclusive<usize>>) -> Option<usize> {
    side.as_ref().filter(|side| side.start() == side.end()).map(|side| *side.start())
}

fn is_decoration(c: char) -> bool {
    is_space(c) || matches!(c, ',' | '|' | '-' | '+' | '\u{2500}'..='\u{257f}')
}

/// Whether a line holds cells, as opposed to being blank, a rule or a lone bracket.
pub fn holds_cells(line: &str) -> bool {
    line.chars().any(|c| !is_decoration(c) && !matches!(c, '[' | ']' | '"' | '\''))
}

/// Refuses a picture of too many cells, before any memory is spent on them.
pub fn check_size(text: &str, cell: &Type, hints: &Hints) -> Result<(), Fault> {
    if text.len() <= MAX_CELLS {
        return Ok(());
    }
    let is_gap = |c: char| hints.ignores(c) || matches!(c, '\n' | '/' | ';');
    let cells = if cell.is_char() || hints.digits {
        text.chars().filter(|&c| !is_gap(c)).count()
    } else {
        let is_number = |word: &&str| !word.chars().all(is_decoration);
        text.split(|c| is_gap(c) && c != '-' && c != '+').filter(is_number).count()
    };
    // Where a space is a symbol, a blank line may be a row.
    let blank_rows = if hints.symbols.contains(&' ') { text.lines().count() } else { 0 };
    if cells.max(blank_rows) > MAX_CELLS {
        return Err(Fault::too_large());
    }
    Ok(())
}

/// Reads a picture into rows of equal length. `cell` is the type of its cells.
pub fn read(text: &str, cell: &Type, hints: &Hints) -> Result<Vec<Vec<Value>>, Fault> {
    let slashes_end_rows =
        text.contains('/') && !text.trim().contains('\n') && !hints.symbols.contains(&'/');
    let lines: Box<dyn Iterator<Item = &str>> = if slashes_end_rows {
        Box::new(text.trim_matches('\n').split('/'))
    } else {
        Box::new(text.lines())
    };
    let mut rows = if cell.is_char() && hints.symbols.contains(&' ') {
        spaces::read(lines, hints)?
    } else {
        read_rows(lines, cell, hints)?
    };
    // A board of a fixed size may be written on one line.
    if let ([line], Some((height, width))) = (&rows[..], hints.fixed_shape())
        && Some(line.len()) == height.checked_mul(width)
    {
        rows = line.chunks(width).map(<[Value]>::to_vec).collect();
    }
    rectangular(rows.iter().map(Vec::len))?;
    Ok(rows)
}

/// Checks that rows of these lengths make a rectangle.
pub fn rectangular(mut widths: impl Iterator<Item = usize>) -> Result<(), Fault> {
    let first = widths.next().unwrap_or(0);
    let Some((row, width)) = (1..).zip(widths).find(|&(_, width)| width != first) else {
        return Ok(());
    };
    let message = format!("this row has {}, but the first has {first}", count(width, "cell"));
    Err(Fault::new(message, "give every row the same length").within(row))
}

fn read_rows<'t>(
    lines: impl Iterator<Item = &'t str>,
    cell: &Type,
    hints: &Hints,
) -> Result<Vec<Vec<Value>>, Fault> {
    let mut rows: Vec<Vec<Value>> = Vec::new();
    let mut cells = 0;
    for line in lines {
        let row = read_row(line, cell, hints).map_err(|fault| fault.within(rows.len()))?;
        cells += row.len();
        if cells > MAX_CELLS {
            return Err(Fault::too_large());
        }
        if !row.is_empty() {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// Reads one row.
pub fn read_row(line: &str, cell: &Type, hints: &Hints) -> Result<Vec<Value>, Fault> {
    if !cell.is_char() {
        return read_numbers(line, hints);
    }
    if hints.symbols.is_empty() && line.contains(['|', '-', '+']) {
        return Err(Fault::new(
            "`|`, `-` and `+` could be cells here, or rules between cells",
            "list the `symbols` in problem.toml, or write the board as nested arrays",
        ));
    }
    let cells = line.chars().filter(|&c| !hints.ignores(c)).take(MAX_CELLS + 1);
    Ok(cells.map(|c| Value::Char(hints.symbol(c))).collect())
}

fn read_numbers(line: &str, hints: &Hints) -> Result<Vec<Value>, Fault> {
    let is_rule = |word: &str| word.chars().all(is_decoration);
    let separates = |c| c == ';' || is_decoration(c) && c != '-' && c != '+';
    let words: Vec<&str> =
        line.split(separates).filter(|word| !is_rule(word)).take(MAX_CELLS + 1).collect();
    let digits_are_cells = hints.style.grouped_digits || hints.digits && words.len() == 1;
    let is_digit = |c: char| c.is_ascii_digit() || hints.style.zero_sign == Some(c);
    let mut row = Vec::new();
    for word in words {
        if digits_are_cells && word.chars().all(is_digit) {
            let digits = word.chars().take(MAX_CELLS + 1).map(|c| c.to_digit(10).unwrap_or(0));
            row.extend(digits.map(|digit| Value::Int(digit.into())));
            continue;
        }
        match notation::parse(word) {
            Ok(value @ (Value::Int(_) | Value::Double(_) | Value::Bool(_))) => row.push(value),
            _ => {
                let message = format!("`{}` is not a number", head(word, 20));
                let help = "write numbers with spaces or commas between them";
                return Err(Fault::new(message, help).within(row.len()));
            }
        }
    }
    Ok(row)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::value::testing::seeded;

    fn hints(symbols: &str) -> Hints {
        Hints { symbols: symbols.chars().collect(), ..Hints::default() }
    }

    fn noughts(text: &str) -> Result<String, String> {
        let hints = Hints { rows: Some(3..=3), cols: Some(3..=3), ..hints(" XO") };
        let rows = read(text, &Type::Char, &hints).map_err(|fault| fault.into_message())?;
        let row = |row: &Vec<Value>| row.iter().filter_map(Value::as_text).collect::<String>();
        Ok(rows.iter().map(row).collect::<Vec<_>>().join("/"))
    }

    fn boards<T: Strategy + Clone>(cell: T) -> impl Strategy<Value = Vec<Vec<T::Value>>> {
        (1..6usize).prop_flat_map(move |cols| vec(vec(cell.clone(), cols), 1..6))
    }

    fn draw<T: ToString>(board: &[Vec<T>], indent: &str, gap: &str, rule: &str) -> String {
        let row = |row: &Vec<T>| row.iter().map(T::to_string).collect::<Vec<_>>().join(gap);
        board.iter().map(|cells| format!("{rule}\n{indent}{}\n", row(cells))).collect()
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn decoration_never_changes_a_board_of_symbols(
            board in boards(prop::sample::select(vec!['E', 'M', '1', '.'])),
            indent in "[ \t]{0,4}", gap in "[ ,|\u{a0}\t]{0,3}", rule in "[ +-]{0,5}", lower: bool,
        ) {
            let text = draw(&board, &indent, &gap, &rule);
            let text = if lower { text.to_lowercase() } else { text };
            let wanted = board.iter().map(|row| row.iter().map(|&c| Value::Char(c)).collect()).collect();
            prop_assert_eq!(read(&text, &Type::Char, &hints("EM1.")), Ok(wanted));
        }

        #[test]
        fn numbers_keep_their_signs(
            board in boards(-200..200i64), gap in "[ ,|]{1,3}| - ", rule in "[ +-]{0,5}",
        ) {
            let wanted = board.iter().map(|row| row.iter().map(|&n| Value::Int(n)).collect()).collect();
            prop_assert_eq!(read(&draw(&board, " ", &gap, &rule), &Type::Int, &hints("")), Ok(wanted));
        }

        #[test]
        fn a_board_with_spaces_is_read_rightly_or_refused(
            rows in vec("[ XO]{3}", 3), indent in " {0,4}", trim: bool,
        ) {
            let line = |row: &String| format!("{indent}{row}");
            let lines = rows.iter().map(line).map(|l| if trim { l.trim_end().to_owned() } else { l });
            if let Ok(board) = noughts(&lines.map(|line| line + "\n").collect::<String>()) {
                prop_assert_eq!(board, rows.join("/"));
            }
            let framed: String = rows.iter().map(|row| format!("{indent}|{row}|\n")).collect();
            prop_assert_eq!(noughts(&framed), Ok(rows.join("/")));
        }

        #[test]
        fn noise_is_a_rectangle_or_refused(text in "[ XO|/é+\n-]{0,20}") {
            if let Ok(rows) = read(&text, &Type::Char, &hints(" XO")) {
                prop_assert!(rows.iter().all(|row| row.len() == rows[0].len()));
            }
        }
    }

    #[test]
    fn spaces_as_symbols() {
        assert_eq!(noughts("XOX\n X \n   \n").unwrap(), "XOX/ X /   ");
        assert_eq!(noughts("  XOX\n   X\n  O\n").unwrap(), "XOX/ X /O  ");
        assert_eq!(
            noughts(" X |   | O\n---+---+---\n   | X |\n---+---+---\n O |   |\n").unwrap(),
            "X O/ X /O  "
        );
        assert!(noughts("  X\n  O\n  X\n").unwrap_err().contains("two boards"));
    }

    #[test]
    fn a_rule_character_that_is_a_symbol_is_a_cell() {
        assert_eq!(read("+.+\n+++", &Type::Char, &hints("+.")).unwrap()[1].len(), 3);
        assert!(read("+.+\n+.+", &Type::Char, &hints("")).is_err());
    }

    #[test]
    fn a_style_gives_a_sign_for_zero_and_groups_of_digits() {
        let style = Style { zero_sign: Some('_'), grouped_digits: true, ..Style::default() };
        let hints = Hints { style, ..Hints::default() };
        assert_eq!(read_row("1_ | 34", &Type::Int, &hints).unwrap(), [1, 0, 3, 4].map(Value::Int));
        assert!(read_row("1x | 34", &Type::Int, &hints).is_err());
    }

    #[test]
    fn digits_run_together_only_where_no_number_has_two() {
        let digits = Hints { digits: true, ..Hints::default() };
        assert_eq!(read("011\n100", &Type::Int, &digits).unwrap()[0].len(), 3);
        assert_eq!(read("111\n100", &Type::Int, &hints("")).unwrap()[0], [Value::Int(111)]);
        assert!(read("011\n100", &Type::Int, &hints("")).is_err());
    }
}
