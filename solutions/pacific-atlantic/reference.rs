//! Search uphill from each ocean.
//!
//! Retracing the water's path from a whole shore at once finds every cell that drains there, in one
//! search. The answer is the cells that both searches find.
//!
//! Time and space are O(rows × cols).

use std::collections::VecDeque;

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let pacific = drains_to(&heights, 0, 0);
        let atlantic = drains_to(&heights, rows - 1, cols - 1);
        (0..rows)
            .flat_map(|row| (0..cols).map(move |col| (row, col)))
            .filter(|&(row, col)| pacific[row][col] && atlantic[row][col])
            .map(|(row, col)| vec![row as i32, col as i32])
            .collect()
    }
}

/// For each cell, whether its water can reach the ocean that lies along this row and this column.
fn drains_to(heights: &[Vec<i32>], shore_row: usize, shore_col: usize) -> Vec<Vec<bool>> {
    let (rows, cols) = (heights.len(), heights[0].len());
    let mut queue: VecDeque<_> = (0..cols).map(|col| (shore_row, col)).collect();
    queue.extend((0..rows).map(|row| (row, shore_col)));
    let mut drains = vec![vec![false; cols]; rows];
    for &(row, col) in &queue {
        drains[row][col] = true;
    }
    while let Some((row, col)) = queue.pop_front() {
        for (r, c) in neighbours(rows, cols, row, col) {
            if !drains[r][c] && heights[r][c] >= heights[row][col] {
                drains[r][c] = true;
                queue.push_back((r, c));
            }
        }
    }
    drains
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
