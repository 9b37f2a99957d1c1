pub fn list_of(text: &str) -> Option<Box<ListNode>> {
    let mut head = None;
    for word in words(text).rev() {
        let mut node = Box::new(ListNode::new(word.parse().unwrap()));
        node.next = head;
        head = Some(node);
    }
    head
}

impl Notation for Option<Box<ListNode>> {
    fn text(&self) -> String {
        let nodes = std::iter::successors(self.as_ref(), |node| node.next.as_ref());
        bracketed(nodes.map(|node| node.val.to_string()))
    }
}
