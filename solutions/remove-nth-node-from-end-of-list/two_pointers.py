"""One pass with two pointers that stay n nodes apart.

When the leading one is on the last node, the other is just before the node to remove. Both start on
a dummy node, so the head has a node before it too.

Time is O(length), and extra space is O(1).
"""

from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode, n: int) -> ListNode | None:
        dummy = ListNode(0, head)
        behind = ahead = dummy
        for _ in range(n):
            assert ahead.next, "n is at most the length of the list"
            ahead = ahead.next
        while ahead.next and behind.next:
            ahead = ahead.next
            behind = behind.next
        assert behind.next, "n is at least 1"
        behind.next = behind.next.next
        return dummy.next
