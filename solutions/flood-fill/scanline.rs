//! Scanline fill: paint a whole run of a row at once, then look above and below it.
//!
//! Time and space are O(rows × cols).

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let old = image[sr as usize][sc as usize];
        if old == color {
            return image;
        }

        let mut seeds = vec![(sr as usize, sc as usize)];
        while let Some((row, col)) = seeds.pop() {
            let line = &mut image[row];
            if line[col] != old {
                continue;
            }
            let is_old = |pixel: &&i32| **pixel == old;
            let start = col - line[..col].iter().rev().take_while(is_old).count();
            let end = col + line[col..].iter().take_while(is_old).count();
            line[start..end].fill(color);

            if row > 0 {
                seeds.extend((start..end).map(|c| (row - 1, c)));
            }
            if row + 1 < image.len() {
                seeds.extend((start..end).map(|c| (row + 1, c)));
            }
        }
        image
    }
}
