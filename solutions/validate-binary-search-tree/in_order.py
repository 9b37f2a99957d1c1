"""Read the values from left to right, and check that each is larger than the one before.

Time is O(n), and space is O(h) for a tree of height h.
"""

from __future__ import annotations

from collections.abc import Iterator


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        previous = float("-inf")
        for value in in_order(root):
            if value <= previous:
                return False
            previous = value
        return True


def in_order(node: TreeNode | None) -> Iterator[int]:
    """Yields the values from left to right."""
    # These are the nodes whose left subtrees are still being read.
    waiting: list[TreeNode] = []
    while node is not None or waiting:
        while node is not None:
            waiting.append(node)
            node = node.left
        leftmost = waiting.pop()
        yield leftmost.val
        node = leftmost.right
