"""Turns each link round, in one walk along the list.

A node's link is the only way to the rest of the list, so it is saved before it is overwritten.

Time is O(n), and extra space is O(1).
"""

from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        previous: ListNode | None = None
        node = head
        while node:
            following = node.next
            node.next = previous
            previous = node
            node = following
        return previous
