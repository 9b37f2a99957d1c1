//! Wrong: joins land that touches only at a corner.

// Mistake: the four diagonal steps do not belong here.
const AROUND: [(isize, isize); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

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
    grid[row][col] = 0;
    let mut area = 1;
    for (r, c) in neighbours(grid.len(), grid[0].len(), row, col) {
        area += sink(grid, r, c);
    }
    area
}

/// The cells that touch `(row, col)` along a side or at a corner, without leaving the grid.
fn neighbours(
    rows: usize,
    cols: usize,
    row: usize,
    col: usize,
) -> impl Iterator<Item = (usize, usize)> {
    AROUND.into_iter().filter_map(move |(down, across)| {
        let r = row.checked_add_signed(down)?;
        let c = col.checked_add_signed(across)?;
        (r < rows && c < cols).then_some((r, c))
    })
}
