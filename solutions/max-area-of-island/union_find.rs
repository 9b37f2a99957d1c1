//! Union-find: join each land cell to the land above it and to its left, and take the largest set.
//!
//! The grid is only read. Time is all but linear in the number of cells, and space is linear.

impl Solution {
    pub fn max_area_of_island(grid: Vec<Vec<i32>>) -> i32 {
        let cols = grid[0].len();
        let cells = grid.concat();
        let mut sets = DisjointSets::new(cells.len());
        let mut largest = 0;
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == 1) {
            if cell >= cols && cells[cell - cols] == 1 {
                sets.join(cell, cell - cols);
            }
            if cell % cols > 0 && cells[cell - 1] == 1 {
                sets.join(cell, cell - 1);
            }
            let root = sets.root(cell);
            largest = largest.max(sets.size[root]);
        }
        largest as i32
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
