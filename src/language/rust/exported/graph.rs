pub fn graph_of(text: &str) -> Option<Rc<RefCell<Node>>> {
    let rows: Vec<&str> = text.split('[').skip(2).collect();
    let new_node = |value: usize| Rc::new(RefCell::new(Node::new(value as _)));
    let nodes: Vec<_> = (1..=rows.len()).map(new_node).collect();
    for (node, row) in nodes.iter().zip(rows) {
        let neighbors = words(row).map(|word| nodes[word.parse::<usize>().unwrap() - 1].clone());
        node.borrow_mut().neighbors = neighbors.collect();
    }
    nodes.first().cloned()
}

impl Notation for Option<Rc<RefCell<Node>>> {
    fn text(&self) -> String {
        let mut numbering = Numbering::new();
        let mut waiting: Vec<_> = self.iter().cloned().collect();
        while let Some(node) = waiting.pop() {
            if numbering.meet(&node).is_none() {
                waiting.extend(node.borrow().neighbors.clone());
            }
        }
        numbering.nodes.sort_by_key(|node| node.borrow().val);
        bracketed(numbering.nodes.iter().map(|node| {
            bracketed(node.borrow().neighbors.iter().map(|other| other.borrow().val.to_string()))
        }))
    }
}
