/// The node below `root` that has this `value`.
pub fn find(root: &Option<Rc<RefCell<TreeNode>>>, value: i64) -> Option<Rc<RefCell<TreeNode>>> {
    let mut waiting: Vec<_> = root.iter().cloned().collect();
    while let Some(node) = waiting.pop() {
        if node.borrow().val as i64 == value {
            return Some(node);
        }
        waiting.extend(node.borrow().left.clone());
        waiting.extend(node.borrow().right.clone());
    }
    None
}

pub fn print_value(link: Option<Rc<RefCell<TreeNode>>>) {
    println!("{}", link.map_or("null".to_string(), |node| node.borrow().val.to_string()));
}
