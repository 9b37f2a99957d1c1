//! Wrong: repaints every pixel of the old colour.

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let old = image[sr as usize][sc as usize];
        // Mistake: a pixel must also be joined to the start.
        for pixel in image.iter_mut().flatten().filter(|pixel| **pixel == old) {
            *pixel = color;
        }
        image
    }
}
