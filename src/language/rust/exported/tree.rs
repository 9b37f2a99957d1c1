pub fn tree_of(text: &str) -> Option<Rc<RefCell<TreeNode>>> {
    let mut nodes: Vec<Rc<RefCell<TreeNode>>> = Vec::new();
    for (at, word) in words(text).enumerate().filter(|&(_, word)| word != "null") {
        let node = Rc::new(RefCell::new(TreeNode::new(word.parse().unwrap())));
        // After the root come the children of node 0, those of node 1 and so on.
        if at % 2 == 1 {
            nodes[at / 2].borrow_mut().left = Some(node.clone());
        } else if at > 0 {
            nodes[at / 2 - 1].borrow_mut().right = Some(node.clone());
        }
        nodes.push(node);
    }
    nodes.first().cloned()
}

impl Notation for Option<Rc<RefCell<TreeNode>>> {
    fn text(&self) -> String {
        let mut numbering = Numbering::new();
        let mut items = Vec::new();
        let mut waiting = std::collections::VecDeque::from([self.clone()]);
        while let Some(link) = waiting.pop_front() {
            let Some(node) = link else {
                items.push("null".to_string());
                continue;
            };
            if let Some(number) = numbering.meet(&node) {
                items.push(format!("@{number}"));
                continue;
            }
            items.push(node.borrow().val.to_string());
            waiting.extend([node.borrow().left.clone(), node.borrow().right.clone()]);
        }
        while items.last().is_some_and(|item| item == "null") {
            items.pop();
        }
        bracketed(items)
    }
}
