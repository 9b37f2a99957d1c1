/// Gives each node a number, in the order in which they are met.
struct Numbering<N> {
    nodes: Vec<Rc<RefCell<N>>>,
    numbers: std::collections::HashMap<*const RefCell<N>, usize>,
}

impl<N> Numbering<N> {
    fn new() -> Self {
        Self { nodes: Vec::new(), numbers: Default::default() }
    }

    /// The number of `node`, if it has been met before. Otherwise it gets the next one.
    fn meet(&mut self, node: &Rc<RefCell<N>>) -> Option<usize> {
        let earlier = self.numbers.get(&Rc::as_ptr(node)).copied();
        if earlier.is_none() {
            self.numbers.insert(Rc::as_ptr(node), self.nodes.len());
            self.nodes.push(node.clone());
        }
        earlier
    }
}
