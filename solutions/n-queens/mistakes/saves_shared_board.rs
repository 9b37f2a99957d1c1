//! Wrong: saves the working board instead of a copy, as is easy in Python or JavaScript.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            board: vec![vec!['.'; n]; n],
            columns: vec![false; n],
            rising: vec![false; 2 * n],
            falling: vec![false; 2 * n],
            found: 0,
        };
        search.fill(0);
        // Mistake: every entry shows the board as it is now, with all its queens taken back.
        vec![search.board.iter().map(String::from_iter).collect(); search.found]
    }
}

struct Search {
    board: Vec<Vec<char>>,
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
    found: usize,
}

impl Search {
    fn fill(&mut self, row: usize) {
        let n = self.board.len();
        if row == n {
            self.found += 1;
            return;
        }
        for col in 0..n {
            let (up, down) = (row + col, row + n - col);
            if self.columns[col] || self.rising[up] || self.falling[down] {
                continue;
            }
            self.board[row][col] = 'Q';
            (self.columns[col], self.rising[up], self.falling[down]) = (true, true, true);
            self.fill(row + 1);
            (self.columns[col], self.rising[up], self.falling[down]) = (false, false, false);
            self.board[row][col] = '.';
        }
    }
}
