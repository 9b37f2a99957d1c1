//! Backtracking that guesses as little as it can.
//!
//! At each step it looks for a cell with one candidate, or a digit with one place left in a row,
//! column or box. Only when nothing is forced does it guess, and then in the cell with the fewest
//! candidates. Sets of digits are the bits of an integer.
//!
//! The worst case is exponential in the number of blanks, but even 17-clue puzzles take
//! milliseconds. The recursion is one call deep for each blank.

/// A set of digits: bit `d` stands for digit `d`.
type Digits = u16;

const ALL_DIGITS: Digits = 0b11_1111_1110;

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut grid = Grid {
            cells: [0; 81],
            used: [0; 27],
        };
        for (cell, symbol) in board.iter().flatten().enumerate() {
            if let Some(digit) = symbol.to_digit(10) {
                grid.place(cell, digit as u8);
            }
        }

        grid.solve();
        for (symbol, digit) in board.iter_mut().flatten().zip(grid.cells) {
            *symbol = char::from(b'0' + digit);
        }
    }
}

struct Grid {
    /// The digits in reading order, with 0 for a blank.
    cells: [u8; 81],
    /// The digits present in each unit.
    used: [Digits; 27],
}

impl Grid {
    /// Fills every blank and returns true, or leaves the grid as it was and returns false.
    fn solve(&mut self) -> bool {
        let Some((cell, choices)) = self.best_choice() else {
            return true;
        };
        for digit in (1..=9).filter(|digit| choices & (1 << digit) != 0) {
            self.place(cell, digit);
            if self.solve() {
                return true;
            }
            self.erase(cell);
        }
        false
    }

    /// The blank to fill next and the digits to try there, or `None` if the grid is full.
    fn best_choice(&self) -> Option<(usize, Digits)> {
        let (cell, digits) = self
            .blanks()
            .min_by_key(|(_, digits)| digits.count_ones())?;
        if digits.count_ones() <= 1 {
            return Some((cell, digits));
        }
        self.only_place().or(Some((cell, digits)))
    }

    /// A blank that is the only place for some digit in one of its units, and that digit.
    fn only_place(&self) -> Option<(usize, Digits)> {
        // For each unit, the digits that fit in at least one of its blanks, and in at least two.
        let mut once = [0; 27];
        let mut twice = [0; 27];
        for (cell, digits) in self.blanks() {
            for unit in units(cell) {
                twice[unit] |= once[unit] & digits;
                once[unit] |= digits;
            }
        }
        self.blanks().find_map(|(cell, digits)| {
            let [row, col, block] = units(cell);
            let forced = digits & !(twice[row] & twice[col] & twice[block]);
            (forced != 0).then(|| (cell, 1 << forced.trailing_zeros()))
        })
    }

    /// Each blank, with the digits that its row, column and box still allow.
    fn blanks(&self) -> impl Iterator<Item = (usize, Digits)> + '_ {
        (0..81).filter(|&cell| self.cells[cell] == 0).map(|cell| {
            let [row, col, block] = units(cell);
            let taken = self.used[row] | self.used[col] | self.used[block];
            (cell, ALL_DIGITS & !taken)
        })
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = digit;
        for unit in units(cell) {
            self.used[unit] |= 1 << digit;
        }
    }

    fn erase(&mut self, cell: usize) {
        for unit in units(cell) {
            self.used[unit] &= !(1 << self.cells[cell]);
        }
        self.cells[cell] = 0;
    }
}

/// A cell's three units, where rows are numbered from 0, columns from 9 and boxes from 18.
fn units(cell: usize) -> [usize; 3] {
    let (row, col) = (cell / 9, cell % 9);
    [row, 9 + col, 18 + row / 3 * 3 + col / 3]
}
