//! Settle the plateaus from the lowest to the highest.
//!
//! A plateau is a connected group of cells of one height, and they all reach the same oceans: those
//! that it touches, and those of its lower neighbours, which are settled already.
//!
//! Time is O(n log n) for n cells, because of the sort, and space is O(n).

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const PACIFIC: u8 = 0b01;
const ATLANTIC: u8 = 0b10;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let mut cells: Vec<_> = (0..rows * cols).map(|at| (at / cols, at % cols)).collect();
        cells.sort_by_key(|&(row, col)| heights[row][col]);

        let mut seen = vec![vec![false; cols]; rows];
        // A cell holds no oceans until it is settled, so a higher neighbour adds none.
        let mut oceans = vec![vec![0; cols]; rows];
        let mut answer = Vec::new();
        for start in cells {
            let plateau = take_plateau(&heights, &mut seen, start);
            let mut reached = 0;
            for &(row, col) in &plateau {
                if row == 0 || col == 0 {
                    reached |= PACIFIC;
                }
                if row == rows - 1 || col == cols - 1 {
                    reached |= ATLANTIC;
                }
                for (r, c) in neighbours(rows, cols, row, col) {
                    reached |= oceans[r][c];
                }
            }
            for (row, col) in plateau {
                oceans[row][col] = reached;
                if reached == PACIFIC | ATLANTIC {
                    answer.push(vec![row as i32, col as i32]);
                }
            }
        }
        answer
    }
}

/// Marks and returns the plateau of `start`, which is empty if it has been taken before.
fn take_plateau(
    heights: &[Vec<i32>],
    seen: &mut [Vec<bool>],
    start: (usize, usize),
) -> Vec<(usize, usize)> {
    let mut plateau = Vec::new();
    let mut stack = vec![start];
    while let Some((row, col)) = stack.pop() {
        if !seen[row][col] && heights[row][col] == heights[start.0][start.1] {
            seen[row][col] = true;
            plateau.push((row, col));
            stack.extend(neighbours(heights.len(), heights[0].len(), row, col));
        }
    }
    plateau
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
