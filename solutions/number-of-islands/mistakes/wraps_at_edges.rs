//! Wrong: lets a negative index reach the far side, as Python does.

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut islands = 0;
        for row in 0..rows {
            for col in 0..cols {
                if grid[row][col] == '1' {
                    islands += 1;
                    sink(&mut grid, row as i32, col as i32);
                }
            }
        }
        islands
    }
}

fn sink(grid: &mut [Vec<char>], row: i32, col: i32) {
    let (rows, cols) = (grid.len(), grid[0].len());
    // Mistake: nothing stops a row or a column below 0.
    if row >= rows as i32 || col >= cols as i32 {
        return;
    }
    let cell = &mut grid[index(row, rows)][index(col, cols)];
    if *cell == '1' {
        *cell = '0';
        for (down, across) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            sink(grid, row + down, col + across);
        }
    }
}

/// An index as Python reads it: a negative one counts from the end.
fn index(at: i32, len: usize) -> usize {
    (if at < 0 { at + len as i32 } else { at }) as usize
}
