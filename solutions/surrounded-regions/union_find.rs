//! Union-find, with one extra node for the outside.
//!
//! Each `O` is joined to the ones above it and to its left, and to the outside if it is on the
//! border. A cell is safe if it ends up in the same set as the outside.
//!
//! Time is all but linear in the number of cells, and space is linear.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        let cells = board.concat();
        let outside = cells.len();
        let mut sets = DisjointSets::new(cells.len() + 1);
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == 'O') {
            let (row, col) = (cell / cols, cell % cols);
            if row == 0 || col == 0 || row == rows - 1 || col == cols - 1 {
                sets.join(cell, outside);
            }
            if row > 0 && cells[cell - cols] == 'O' {
                sets.join(cell, cell - cols);
            }
            if col > 0 && cells[cell - 1] == 'O' {
                sets.join(cell, cell - 1);
            }
        }
        for (cell, symbol) in board.iter_mut().flatten().enumerate() {
            if sets.root(cell) != sets.root(outside) {
                *symbol = 'X';
            }
        }
    }
}

/// Sets of cells, each known by one of its members, the root.
struct DisjointSets {
    parent: Vec<usize>,
    /// For a root, the number of cells in its set.
    size: Vec<usize>,
}

impl DisjointSets {
    fn new(len: usize) -> Self {
        Self {
            parent: (0..len).collect(),
            size: vec![1; len],
        }
    }

    fn root(&mut self, mut cell: usize) -> usize {
        while self.parent[cell] != cell {
            // Skipping a generation on the way up keeps later searches short.
            self.parent[cell] = self.parent[self.parent[cell]];
            cell = self.parent[cell];
        }
        cell
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (small, large) = if self.size[a] < self.size[b] {
                (a, b)
            } else {
                (b, a)
            };
            self.parent[small] = large;
            self.size[large] += self.size[small];
        }
    }
}
