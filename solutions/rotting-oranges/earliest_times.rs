//! Depth-first search that keeps the earliest known time for each orange.
//!
//! A depth-first search may reach an orange by a long way first, so it must go through again
//! whenever it arrives sooner. That is why breadth-first search suits the problem better.
//!
//! For n cells, each time can fall up to n times, so the time is O(n²). Space is O(n).

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const EMPTY: i32 = 0;
const ROTTEN: i32 = 2;
const NEVER: i32 = i32::MAX;

impl Solution {
    pub fn oranges_rotting(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let mut times = vec![vec![NEVER; cols]; rows];
        for (row, col) in cells.clone().filter(|&(row, col)| grid[row][col] == ROTTEN) {
            arrive(&grid, &mut times, row, col, 0);
        }
        let oranges = cells.filter(|&(row, col)| grid[row][col] != EMPTY);
        match oranges.map(|(row, col)| times[row][col]).max() {
            None => 0,
            Some(NEVER) => -1,
            Some(latest) => latest,
        }
    }
}

/// Brings the rot to `(row, col)` at `minute`, and passes it on if it has not been there so early.
fn arrive(grid: &[Vec<i32>], times: &mut [Vec<i32>], row: usize, col: usize, minute: i32) {
    if grid[row][col] != EMPTY && minute < times[row][col] {
        times[row][col] = minute;
        for (r, c) in neighbours(grid.len(), grid[0].len(), row, col) {
            arrive(grid, times, r, c, minute + 1);
        }
    }
}

/// The cells that share a side with `(row, col)`, without leaving the grid.
fn neighbours(
    rows: usize,
    cols: usize,
    row: usize,
    col: usize,
) -> impl Iterator<Item = (usize, usize)> {
    SIDES.into_iter().filter_map(move |(down, across)| {
        let r = row.checked_add_signed(down)?;
        let c = col.checked_add_signed(across)?;
        (r < rows && c < cols).then_some((r, c))
    })
}
