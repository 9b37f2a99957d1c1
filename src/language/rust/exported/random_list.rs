pub fn random_list_of(text: &str) -> Option<Rc<RefCell<Node>>> {
    let new_node = |word: &str| Rc::new(RefCell::new(Node::new(word.parse().unwrap())));
    let nodes: Vec<_> = words(text).step_by(2).map(new_node).collect();
    for (at, random) in words(text).skip(1).step_by(2).enumerate() {
        let mut node = nodes[at].borrow_mut();
        node.next = nodes.get(at + 1).cloned();
        node.random = random.parse().ok().map(|target: usize| nodes[target].clone());
    }
    nodes.first().cloned()
}

impl Notation for Option<Rc<RefCell<Node>>> {
    fn text(&self) -> String {
        let mut numbering = Numbering::new();
        let mut chain = std::iter::successors(self.clone(), |node| node.borrow().next.clone());
        let cycle = chain.find_map(|node| numbering.meet(&node));
        let pairs = numbering.nodes.iter().map(|node| {
            let random = match &node.borrow().random {
                Some(target) => match numbering.numbers.get(&Rc::as_ptr(target)) {
                    Some(number) => number.to_string(),
                    None => "outside".to_string(),
                },
                None => "null".to_string(),
            };
            bracketed([node.borrow().val.to_string(), random])
        });
        bracketed(pairs.chain(cycle.map(|number| format!("@{number}"))))
    }
}
