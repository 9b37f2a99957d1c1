//! Wrong: frees a queen's lines, but leaves her on the board.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            board: vec![vec!['.'; n]; n],
            columns: vec![false; n],
            rising: vec![false; 2 * n],
            falling: vec![false; 2 * n],
            found: Vec::new(),
        };
        search.fill(0);
        search.found
    }
}

struct Search {
    board: Vec<Vec<char>>,
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
    found: Vec<Vec<String>>,
}

impl Search {
    fn fill(&mut self, row: usize) {
        let n = self.board.len();
        if row == n {
            self.found
                .push(self.board.iter().map(String::from_iter).collect());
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
            // Mistake: the square still holds its `Q`.
            (self.columns[col], self.rising[up], self.falling[down]) = (false, false, false);
        }
    }
}
