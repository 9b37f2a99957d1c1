//! Addition in columns, from the ones upwards.
//!
//! A list that has run out gives zeroes, so one loop covers unequal lengths and a last carry.
//!
//! Time is O(max(m, n)), and the space beyond the answer is O(1).

impl Solution {
    pub fn add_two_numbers(
        mut l1: Option<Box<ListNode>>,
        mut l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        let mut carry = 0;
        while l1.is_some() || l2.is_some() || carry > 0 {
            let total = take_digit(&mut l1) + take_digit(&mut l2) + carry;
            carry = total / 10;
            tail = tail.next.insert(Box::new(ListNode::new(total % 10)));
        }
        dummy.next
    }
}

/// Removes the first digit of `list` and returns it, or returns 0 if there is none.
fn take_digit(list: &mut Option<Box<ListNode>>) -> i32 {
    let Some(node) = list.take() else { return 0 };
    *list = node.next;
    node.val
}
