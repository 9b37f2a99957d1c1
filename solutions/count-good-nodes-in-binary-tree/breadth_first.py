"""Breadth-first search that queues each node with the largest value on its path.

Time is O(n), and space is O(w) for a widest level of w nodes.
"""

from __future__ import annotations

from collections import deque


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        good = 0
        queue = deque([(root, root.val)])
        while queue:
            node, highest = queue.popleft()
            if node.val >= highest:
                good += 1
                highest = node.val
            for child in (node.left, node.right):
                if child is not None:
                    queue.append((child, highest))
        return good
