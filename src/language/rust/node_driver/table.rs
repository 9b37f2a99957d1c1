//! Linked nodes as numbers. Code that works on these is compiled once for all types of node.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    List,
    Tree,
    Graph,
    RandomList,
}

/// The place of a list node's pointer to the next node, among its links.
pub const NEXT: usize = 0;
/// The place of its random pointer.
pub const RANDOM: usize = 1;

/// Node 0 is the head or the root. The table of a null pointer has no nodes.
#[derive(Default)]
pub struct Table {
    pub values: Vec<i64>,
    /// The links of all nodes, one node after another.
    links: Vec<Option<usize>>,
    /// Where the links of each node start.
    starts: Vec<usize>,
}

impl Table {
    pub fn count(&self) -> usize {
        self.values.len()
    }

    pub fn add_node(&mut self, value: i64) {
        self.values.push(value);
        self.starts.push(self.links.len());
    }

    /// Gives the last node one more link.
    pub fn add_link(&mut self, target: Option<usize>) {
        self.links.push(target);
    }

    pub fn set_link(&mut self, node: usize, place: usize, target: usize) {
        self.links[self.starts[node] + place] = Some(target);
    }

    pub fn links(&self, node: usize) -> &[Option<usize>] {
        let end = self.starts.get(node + 1).copied().unwrap_or(self.links.len());
        &self.links[self.starts[node]..end]
    }

    /// Which nodes can still be reached from outside the table, given how many `pointers` lead to
    /// each from anywhere.
    pub fn in_use(&self, mut pointers: Vec<usize>) -> Vec<bool> {
        for &target in self.links.iter().flatten() {
            pointers[target] -= 1;
        }
        let mut is_in_use = vec![false; self.count()];
        let mut reached: Vec<usize> = (0..self.count()).filter(|&at| pointers[at] > 0).collect();
        while let Some(node) = reached.pop() {
            if !is_in_use[node] {
                is_in_use[node] = true;
                reached.extend(self.links(node).iter().flatten());
            }
        }
        is_in_use
    }
}
