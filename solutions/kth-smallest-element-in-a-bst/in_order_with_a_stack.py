"""An in-order traversal with a stack, of which only the first k values are asked for.

For a tree of height h, time is O(h + k) and space is O(h).
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        return next(islice(in_order(root), k - 1, None))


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
