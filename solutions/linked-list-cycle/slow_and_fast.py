"""Floyd's method: one pointer moves twice as fast as the other.

In a cycle the fast one gains one node a step, so it must land on the slow one. Without a cycle it
reaches the end.

Time is O(n), and space is O(1).
"""

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            slow = slow.next
            fast = fast.next.next
            if slow is fast:
                return True
        return False
