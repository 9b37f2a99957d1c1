"""Keeps the first unused node of each list in a min-heap.

An entry holds its list's index between the value and the node. No two entries share an index, so
the heap never has to compare nodes, which have no order.

For k lists with n nodes in all, time is O(k + n log k), and extra space is O(k).
"""

from __future__ import annotations

import heapq


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        heap = [(head.val, index, head) for index, head in enumerate(lists) if head]
        heapq.heapify(heap)
        dummy = tail = ListNode()
        while heap:
            _, index, node = heapq.heappop(heap)
            tail.next = node
            tail = node
            if node.next:
                heapq.heappush(heap, (node.next.val, index, node.next))
        return dummy.next
