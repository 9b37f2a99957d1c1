"""The smaller head comes first, and the merge of everything else follows it.

Time is O(m + n). So is space, since there is a call on the stack for each node that is placed.
"""

from __future__ import annotations


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        if not list1 or not list2:
            return list1 or list2
        if list1.val <= list2.val:
            list1.next = self.mergeTwoLists(list1.next, list2)
            return list1
        list2.next = self.mergeTwoLists(list1, list2.next)
        return list2
