"""A stack of the pairs of places that are still to be compared.

Time is O(n), and space is O(h) for trees of height h.
"""

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        pairs = [(p, q)]
        while pairs:
            first, second = pairs.pop()
            if first is None and second is None:
                continue
            if first is None or second is None or first.val != second.val:
                return False
            pairs.append((first.left, second.left))
            pairs.append((first.right, second.right))
        return True
