//! Grow the best square by at most one in each row.
//!
//! Keep the height of the run of ones that ends in each column. A square of side k ends in this row
//! if k columns side by side are all at least k high. It holds a square of side k - 1 that ends in
//! the row above, so the only size worth looking for is one more than the best so far.
//!
//! Time is O(rows × cols), and the extra space is O(cols).

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut heights = vec![0; matrix[0].len()];
        let mut longest = 0;
        for line in &matrix {
            for (height, &cell) in heights.iter_mut().zip(line) {
                *height = if cell == '1' { *height + 1 } else { 0 };
            }
            let mut tall_runs = heights.split(|&height| height <= longest);
            if tall_runs.any(|run| run.len() > longest) {
                longest += 1;
            }
        }
        (longest * longest) as i32
    }
}
