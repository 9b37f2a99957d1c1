//! Breadth-first search from the starting pixel.
//!
//! A pixel is painted as it is queued, so the new colour doubles as the record of visited pixels.
//! That works only if it differs from the old one; if not, there is nothing to do.
//!
//! Time and space are O(rows × cols).

use std::collections::VecDeque;

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let (row, col) = (sr as usize, sc as usize);
        let old = image[row][col];
        if old == color {
            return image;
        }

        image[row][col] = color;
        let mut queue = VecDeque::from([(row, col)]);
        while let Some((row, col)) = queue.pop_front() {
            for (r, c) in neighbours(image.len(), image[0].len(), row, col) {
                if image[r][c] == old {
                    image[r][c] = color;
                    queue.push_back((r, c));
                }
            }
        }
        image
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
