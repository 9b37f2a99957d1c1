"""Dynamic programming from the bottom up, without recursion.

A node's gain is the most that its parent can add to a path by going down into it, which is 0 if it
is better not to. In reverse level order, the gains of a node's children are ready before it is.

Time and space are O(n).
"""

from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        best = root.val
        gains: dict[TreeNode | None, int] = {None: 0}
        for node in reversed(parents_first(root)):
            left, right = gains[node.left], gains[node.right]
            best = max(best, left + node.val + right)
            gains[node] = max(0, node.val + max(left, right))
        return best


def parents_first(root: TreeNode) -> list[TreeNode]:
    """Lists the nodes level by level."""
    nodes = [root]
    # The loop also reaches the nodes that it appends.
    for node in nodes:
        nodes.extend(child for child in (node.left, node.right) if child)
    return nodes
