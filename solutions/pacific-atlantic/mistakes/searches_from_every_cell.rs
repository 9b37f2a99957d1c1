//! Wrong: follows the water from each cell in turn, which is too slow.

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        (0..rows)
            .flat_map(|row| (0..cols).map(move |col| (row, col)))
            // Mistake: nothing that one search learns is of use to the next.
            .filter(|&(row, col)| reaches_both(&heights, row, col))
            .map(|(row, col)| vec![row as i32, col as i32])
            .collect()
    }
}

fn reaches_both(heights: &[Vec<i32>], row: usize, col: usize) -> bool {
    let (rows, cols) = (heights.len(), heights[0].len());
    let (mut pacific, mut atlantic) = (false, false);
    let mut seen = vec![vec![false; cols]; rows];
    seen[row][col] = true;
    let mut stack = vec![(row, col)];
    while let Some((row, col)) = stack.pop() {
        pacific |= row == 0 || col == 0;
        atlantic |= row == rows - 1 || col == cols - 1;
        if pacific && atlantic {
            return true;
        }
        for (r, c) in neighbours(rows, cols, row, col) {
            if !seen[r][c] && heights[r][c] <= heights[row][col] {
                seen[r][c] = true;
                stack.push((r, c));
            }
        }
    }
    false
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
