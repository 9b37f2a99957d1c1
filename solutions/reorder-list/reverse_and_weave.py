"""Cuts the list in the middle, reverses the second half, and weaves it into the first.

The first half keeps the middle node of an odd list, so it is never the shorter one.

Time is O(n), and extra space is O(1).
"""

from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode) -> None:
        middle = end_of_first_half(head)
        back = reverse(middle.next)
        middle.next = None

        front: ListNode | None = head
        while front and back:
            next_front, next_back = front.next, back.next
            front.next = back
            back.next = next_front
            front, back = next_front, next_back


def end_of_first_half(head: ListNode) -> ListNode:
    slow = fast = head
    while slow.next and fast.next and fast.next.next:
        slow = slow.next
        fast = fast.next.next
    return slow


def reverse(node: ListNode | None) -> ListNode | None:
    previous: ListNode | None = None
    while node:
        following = node.next
        node.next = previous
        previous, node = node, following
    return previous
