"""Adds the first column, and leaves the other columns and the carry to a recursive call.

Time and space are O(max(m, n)).
"""

from __future__ import annotations


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        return add(l1, l2, carry=0)


def add(first: ListNode | None, second: ListNode | None, carry: int) -> ListNode | None:
    if not first and not second and carry == 0:
        return None
    total = carry
    if first:
        total += first.val
        first = first.next
    if second:
        total += second.val
        second = second.next
    return ListNode(total % 10, add(first, second, carry=total // 10))
