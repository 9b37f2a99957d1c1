//! Merges the lists in pairs, round after round, until one is left.
//!
//! A round halves the number of lists and moves each node at most once.
//!
//! For k lists with n nodes in all, time is O(k + n log k), and extra space is O(k).

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        while lists.len() > 1 {
            let mut merged = Vec::new();
            let mut waiting = lists.into_iter();
            while let Some(first) = waiting.next() {
                // A list with no partner is merged with an empty one.
                let second = waiting.next().flatten();
                merged.push(merge(first, second));
            }
            lists = merged;
        }
        lists.pop().flatten()
    }
}

fn merge(mut first: List, mut second: List) -> List {
    let mut dummy = ListNode::new(0);
    let mut tail = &mut dummy;
    while let (Some(one), Some(other)) = (&first, &second) {
        let smaller = if one.val <= other.val {
            &mut first
        } else {
            &mut second
        };
        let mut node = smaller.take().expect("both lists have a head");
        *smaller = node.next.take();
        tail = tail.next.insert(node);
    }
    tail.next = first.or(second);
    dummy.next
}
