"""Breadth-first search that counts the levels.

Time is O(n), and space is O(w) for a widest level of w nodes.
"""

from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        depth = 0
        level = [] if root is None else [root]
        while level:
            depth += 1
            level = [child for node in level for child in (node.left, node.right) if child]
        return depth
