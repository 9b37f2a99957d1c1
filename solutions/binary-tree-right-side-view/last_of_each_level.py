"""Breadth-first search that keeps the last value of each level.

Time is O(n), and space is O(w) for a widest level of w nodes, apart from the answer.
"""

from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view: list[int] = []
        level = [] if root is None else [root]
        while level:
            view.append(level[-1].val)
            level = [child for node in level for child in (node.left, node.right) if child]
        return view
