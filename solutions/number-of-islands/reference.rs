//! Scan the grid, and sink each island as it is found.
//!
//! Land that the scan meets must belong to a new island, since all earlier ones are water by then.
//! A cell is sunk as it is queued, so none is queued twice.
//!
//! Time and space are O(rows × cols).

use std::collections::VecDeque;

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut islands = 0;
        for row in 0..rows {
            for col in 0..cols {
                if grid[row][col] == '1' {
                    islands += 1;
                    sink(&mut grid, row, col);
                }
            }
        }
        islands
    }
}

/// Turns the whole island that holds `(row, col)` to water.
fn sink(grid: &mut [Vec<char>], row: usize, col: usize) {
    grid[row][col] = '0';
    let mut queue = VecDeque::from([(row, col)]);
    while let Some((row, col)) = queue.pop_front() {
        for (r, c) in neighbours(grid.len(), grid[0].len(), row, col) {
            if grid[r][c] == '1' {
                grid[r][c] = '0';
                queue.push_back((r, c));
            }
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
