"""Looks ahead for a full group, and then turns its links round where they are.

Time is O(n), and extra space is O(1).
"""

from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        while (first := before.next) and (last := advance(before, k)):
            reverse_up_to(first, last.next)
            before.next = last
            # The group's old front is now its back, and so stands before the next group.
            before = first
        return dummy.next


def advance(node: ListNode, steps: int) -> ListNode | None:
    """Returns the node that is `steps` further on, or None if the list ends before it."""
    for _ in range(steps):
        if not node.next:
            return None
        node = node.next
    return node


def reverse_up_to(node: ListNode | None, after: ListNode | None) -> None:
    """Reverses the nodes from `node` until `after`. The one that ends up last leads to `after`."""
    previous = after
    while node and node is not after:
        following = node.next
        node.next = previous
        previous, node = node, following
