//! Try every order of the columns.
//!
//! With one queen to a row and one to a column, a board is a permutation, and only the diagonals
//! are left to check. Nothing is pruned: at n = 9 this looks at all 362,880 permutations.
//!
//! Time is O(n! × n²), and the space besides the answer is O(n).

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut queens: Vec<usize> = (0..n as usize).collect();
        let mut boards = Vec::new();
        loop {
            if !share_a_diagonal(&queens) {
                boards.push(draw(&queens));
            }
            if !advance(&mut queens) {
                return boards;
            }
        }
    }
}

/// Two queens share a diagonal when they are as many columns apart as rows.
fn share_a_diagonal(queens: &[usize]) -> bool {
    (0..queens.len())
        .any(|row| (0..row).any(|above| queens[row].abs_diff(queens[above]) == row - above))
}

/// Moves on to the next permutation in dictionary order, and says whether there was one.
fn advance(items: &mut [usize]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    // The tail descends. Once it ascends, its first item above the pivot is the least such item.
    items[pivot + 1..].reverse();
    let smaller = items[pivot + 1..].partition_point(|&item| item < items[pivot]);
    items.swap(pivot, pivot + 1 + smaller);
    true
}

fn draw(queens: &[usize]) -> Vec<String> {
    let line = |col: usize| ".".repeat(col) + "Q" + &".".repeat(queens.len() - 1 - col);
    queens.iter().map(|&col| line(col)).collect()
}
