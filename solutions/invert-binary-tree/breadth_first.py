"""Breadth-first search that swaps the children of every node.

No swap depends on another, so any order of visits gives the same tree.

Time is O(n), and space is O(w) for a widest level of w nodes.
"""

from __future__ import annotations

from collections import deque


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        queue = deque([root])
        while queue:
            node = queue.popleft()
            if node is not None:
                node.left, node.right = node.right, node.left
                queue.extend((node.left, node.right))
        return root
