"""Depth-first search that files each value under its depth.

A left subtree is finished before the right one starts, so every level fills from left to right.

Time and space are O(n).
"""

from __future__ import annotations


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels: list[list[int]] = []
        stack = [(root, 0)]
        while stack:
            node, depth = stack.pop()
            if node is None:
                continue
            if depth == len(levels):
                levels.append([])
            levels[depth].append(node.val)
            # The left child goes on last, so that it comes off first.
            stack.append((node.right, depth + 1))
            stack.append((node.left, depth + 1))
        return levels
