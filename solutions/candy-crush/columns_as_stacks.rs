//! Keep each column as a list of its candies, from the bottom up.
//!
//! Removing a candy from a list lets the ones above it fall, so there is no gravity to write and
//! there are no empty cells to skip. A candy goes if the run through it, across or up, is long
//! enough.
//!
//! Each round takes O(rows × cols) time and space.

impl Solution {
    pub fn candy_crush(board: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let column = |col: usize| board.iter().rev().map(|line| line[col]).collect();
        let mut stacks: Vec<Vec<i32>> = (0..board[0].len()).map(column).collect();
        loop {
            let next: Vec<_> = (0..stacks.len())
                .map(|col| survivors(&stacks, col))
                .collect();
            if next == stacks {
                break;
            }
            stacks = next;
        }
        let line = |height: usize| {
            stacks
                .iter()
                .map(|stack| *stack.get(height).unwrap_or(&0))
                .collect()
        };
        (0..board.len()).rev().map(line).collect()
    }
}

fn survivors(stacks: &[Vec<i32>], col: usize) -> Vec<i32> {
    let stack = &stacks[col];
    let mut kept = Vec::new();
    for (height, candy) in stack.iter().enumerate() {
        let across = in_run(col, |c| {
            stacks.get(c).and_then(|other| other.get(height)) == Some(candy)
        });
        let upright = in_run(height, |h| stack.get(h) == Some(candy));
        if !across && !upright {
            kept.push(*candy);
        }
    }
    kept
}

/// Whether the place `at` in a line has two more of its kind in a row with it.
fn in_run(at: usize, same: impl Fn(usize) -> bool) -> bool {
    let before = (0..at).rev().take(2).take_while(|&place| same(place));
    let after = (at + 1..).take(2).take_while(|&place| same(place));
    before.count() + after.count() >= 2
}
