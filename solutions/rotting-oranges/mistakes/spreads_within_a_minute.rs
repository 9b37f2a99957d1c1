//! Wrong: lets an orange spread rot in the minute that it catches it.

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut minutes = 0;
        while spread(&mut grid) {
            minutes += 1;
        }
        if grid.concat().contains(&FRESH) {
            -1
        } else {
            minutes
        }
    }
}

/// Scans the grid once, and returns whether any orange rotted.
fn spread(grid: &mut [Vec<i32>]) -> bool {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut changed = false;
    for (row, col) in (0..rows * cols).map(|at| (at / cols, at % cols)) {
        for (r, c) in neighbours(rows, cols, row, col) {
            if grid[row][col] == ROTTEN && grid[r][c] == FRESH {
                // Mistake: this same scan may come to the orange, and find it rotten.
                grid[r][c] = ROTTEN;
                changed = true;
            }
        }
    }
    changed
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
