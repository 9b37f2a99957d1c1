//! Preorder, with a mark for each missing child.
//!
//! The marks show where every subtree ends, so reading follows the same recursion as writing.
//!
//! Time and space are O(n).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

const MISSING: &str = "#";

pub struct Codec;

impl Codec {
    pub fn new() -> Self {
        Self
    }

    pub fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let mut items = Vec::new();
        write_tree(&root, &mut items);
        items.join(",")
    }

    pub fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        read_tree(&mut data.split(','))
    }
}

fn write_tree(tree: &Tree, items: &mut Vec<String>) {
    let Some(node) = tree else {
        items.push(MISSING.to_string());
        return;
    };
    let node = node.borrow();
    items.push(node.val.to_string());
    write_tree(&node.left, items);
    write_tree(&node.right, items);
}

/// Takes the items of one whole subtree, and leaves those that follow it.
fn read_tree<'a>(items: &mut impl Iterator<Item = &'a str>) -> Tree {
    let item = items.next()?;
    if item == MISSING {
        return None;
    }
    let mut node = TreeNode::new(item.parse().ok()?);
    node.left = read_tree(items);
    node.right = read_tree(items);
    Some(Rc::new(RefCell::new(node)))
}
