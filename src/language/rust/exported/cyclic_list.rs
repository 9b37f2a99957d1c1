pub fn list_of(text: &str) -> Option<Rc<RefCell<ListNode>>> {
    let mut nodes: Vec<Rc<RefCell<ListNode>>> = Vec::new();
    for word in words(text) {
        let node = match word.strip_prefix('@') {
            Some(number) => nodes[number.parse::<usize>().unwrap()].clone(),
            None => Rc::new(RefCell::new(ListNode::new(word.parse().unwrap()))),
        };
        if let Some(last) = nodes.last() {
            last.borrow_mut().next = Some(node.clone());
        }
        nodes.push(node);
    }
    nodes.first().cloned()
}

impl Notation for Option<Rc<RefCell<ListNode>>> {
    fn text(&self) -> String {
        let mut numbering = Numbering::new();
        let mut items = Vec::new();
        for node in std::iter::successors(self.clone(), |node| node.borrow().next.clone()) {
            if let Some(number) = numbering.meet(&node) {
                items.push(format!("@{number}"));
                break;
            }
            items.push(node.borrow().val.to_string());
        }
        bracketed(items)
    }
}
