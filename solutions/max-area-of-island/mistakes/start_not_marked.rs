//! Wrong: never marks the cell that a search starts from.

use std::collections::VecDeque;

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut largest = 0;
        for row in 0..rows {
            for col in 0..cols {
                largest = largest.max(sink(&mut grid, row, col));
            }
        }
        largest
    }
}

/// Turns the land that can be reached from `(row, col)` to water, and returns its area.
fn sink(grid: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    if grid[row][col] == 0 {
        return 0;
    }
    let mut area = 0;
    // Mistake: the first cell is queued but not sunk.
    let mut queue = VecDeque::from([(row, col)]);
    while let Some((row, col)) = queue.pop_front() {
        area += 1;
        for (r, c) in neighbours(grid.len(), grid[0].len(), row, col) {
            if grid[r][c] == 1 {
                grid[r][c] = 0;
                queue.push_back((r, c));
            }
        }
    }
    area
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
