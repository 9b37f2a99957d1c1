//! Two passes, with a hash map from each node's address to its copy.
//!
//! The first pass makes all the copies, so the second can translate any link, even one that leads
//! forwards.
//!
//! Time and space are O(n).

use std::cell::RefCell;
use std::collections::HashMap;
use std::iter::successors;
use std::rc::Rc;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let originals: Vec<Link> =
            successors(head.clone(), |node| node.borrow().next.clone()).collect();
        let mut copies = HashMap::new();
        for node in &originals {
            let copy = Node::new(node.borrow().val);
            copies.insert(Rc::as_ptr(node), Rc::new(RefCell::new(copy)));
        }

        let copy_of = |link: &Option<Link>| Some(Rc::clone(&copies[&Rc::as_ptr(link.as_ref()?)]));
        for node in &originals {
            let original = node.borrow();
            let mut copy = copies[&Rc::as_ptr(node)].borrow_mut();
            copy.next = copy_of(&original.next);
            copy.random = copy_of(&original.random);
        }
        copy_of(&head)
    }
}
