//! Wrong: finishes the search from one rotten orange before it starts the next.

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let sources: Vec<_> = cells
            .filter(|&(row, col)| grid[row][col] == ROTTEN)
            .collect();
        let mut fresh = grid.iter().flatten().filter(|&&cell| cell == FRESH).count();
        let mut minutes = 0;
        // Mistake: the first source takes oranges that a later one would reach sooner.
        for source in sources {
            let mut layer = vec![source];
            let mut elapsed = 0;
            while !layer.is_empty() {
                minutes = minutes.max(elapsed);
                layer = spread(&mut grid, &layer);
                fresh -= layer.len();
                elapsed += 1;
            }
        }
        if fresh == 0 {
            minutes
        } else {
            -1
        }
    }
}

/// Rots the fresh oranges beside those of `layer`, and returns them.
fn spread(grid: &mut [Vec<i32>], layer: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let mut next = Vec::new();
    for &(row, col) in layer {
        for (r, c) in neighbours(grid.len(), grid[0].len(), row, col) {
            if grid[r][c] == FRESH {
                grid[r][c] = ROTTEN;
                next.push((r, c));
            }
        }
    }
    next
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
