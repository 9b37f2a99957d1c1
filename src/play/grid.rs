//! A Sudoku grid: its geometry, and how it is written.

use std::fmt::{self, Display, Write};

use crate::diagnostic::text::{count, printable};
use crate::diagnostic::{Diagnostic, Result};
use crate::value::picture::{self, Hints};
use crate::value::{Type, Value};

pub const CELLS: usize = 81;
/// The nine rows, then the nine columns, then the nine boxes.
pub const UNITS: usize = 27;

/// The row, the column and the box that a cell is in.
pub fn units_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

pub fn cells_of(unit: usize) -> [usize; 9] {
    let n = unit % 9;
    std::array::from_fn(|i| match unit / 9 {
        0 => n * 9 + i,
        1 => i * 9 + n,
        _ => (n / 3 * 3 + i / 3) * 9 + n % 3 * 3 + i % 3,
    })
}

/// The digits in reading order, with 0 for an empty cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grid(pub(super) [u8; CELLS]);

impl Grid {
    pub(super) const EMPTY: Self = Self([0; CELLS]);

    /// Reads 81 digits or dots, on one line or drawn as in a case file.
    pub fn parse(text: &str) -> Result<Self> {
        let malformed = |why: String| {
            Diagnostic::new(format!("the puzzle is malformed: {why}"))
                .help("write 81 digits in reading order, with . or 0 for an empty cell")
        };
        let hints = Hints { symbols: ".0123456789".chars().collect(), ..Hints::default() };
        let cells = picture::read_row(text, &Type::Char, &hints)
            .map_err(|fault| malformed(fault.message))?;
        let symbols: String = cells.iter().filter_map(Value::as_text).collect();
        if let Some((at, odd)) =
            (1..).zip(symbols.chars()).find(|(_, c)| !hints.symbols.contains(c))
        {
            return Err(malformed(format!("cell {at} is `{}`", printable(&odd.to_string()))));
        }
        Self::salvage(&symbols)
            .ok_or_else(|| malformed(format!("it has {}, not 81", count(cells.len(), "cell"))))
    }

    /// Reads any 81 characters, taking whatever is not a digit as an empty cell.
    pub(super) fn salvage(text: &str) -> Option<Self> {
        let digits: Vec<u8> = text.chars().map(|c| c.to_digit(10).unwrap_or(0) as u8).collect();
        digits.try_into().ok().map(Self)
    }

    pub(super) fn givens(&self) -> usize {
        self.0.iter().filter(|&&digit| digit != 0).count()
    }

    /// The first digit that a unit holds twice, in words.
    pub(super) fn conflict(&self) -> Option<String> {
        (0..UNITS).find_map(|unit| {
            let digits = cells_of(unit).map(|cell| self.0[cell]);
            let twice = (1..9).find(|&i| digits[i] != 0 && digits[..i].contains(&digits[i]))?;
            let kind = ["row", "column", "box"][unit / 9];
            Some(format!("{kind} {} has more than one {}", unit % 9 + 1, digits[twice]))
        })
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |digit: u8| if digit == 0 { '.' } else { char::from(b'0' + digit) };
        self.0.iter().try_for_each(|&digit| f.write_char(symbol(digit)))
    }
}

#[cfg(test)]
pub mod testing {
    pub const CLASSIC: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// A grid that starts with `start` and is empty from there on.
    pub fn grid(start: &str) -> super::Grid {
        super::Grid::parse(&format!("{start:.<81}")).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::testing::{CLASSIC, grid};
    use super::*;

    #[test]
    fn units_and_cells_agree() {
        for (unit, cell) in (0..UNITS).flat_map(|unit| (0..CELLS).map(move |cell| (unit, cell))) {
            assert_eq!(cells_of(unit).contains(&cell), units_of(cell).contains(&unit));
        }
    }

    #[test]
    fn zeros_and_drawings_read_the_same() {
        let row = |at: usize| [0, 3, 6].map(|i| &CLASSIC[at * 9 + i..][..3]).join(" | ");
        let drawn = (0..9).map(row).collect::<Vec<_>>().join("\r\n----+-----+----\n");
        for text in [CLASSIC, &CLASSIC.replace('.', "0"), &drawn] {
            assert_eq!(Grid::parse(text).unwrap().to_string(), CLASSIC);
        }
    }

    #[test]
    fn a_malformed_puzzle_says_what_is_wrong() {
        let why = |text: &str| Grid::parse(text).unwrap_err().message;
        assert_eq!(why(""), "the puzzle is malformed: it has 0 cells, not 81");
        assert!(why(&format!("{CLASSIC}1")).ends_with("it has 82 cells, not 81"));
        assert!(why("53é").ends_with("cell 3 is `é`"));
        assert!(why("\x1b").ends_with("cell 1 is `\\x1b`"));
    }

    #[test]
    fn a_conflict_is_named_by_its_unit() {
        let conflict = |start| grid(start).conflict();
        assert_eq!(conflict("5.......5").unwrap(), "row 1 has more than one 5");
        assert_eq!(conflict(".7........7").unwrap(), "column 2 has more than one 7");
        assert_eq!(conflict("...2.........2").unwrap(), "box 2 has more than one 2");
        assert_eq!(conflict(CLASSIC), None);
    }
}
