"""Heights from the bottom up, without recursion.

In reverse level order, children come before their parent, so their heights are ready when it needs
them. The first node that is out of balance settles the answer.

Time and space are O(n).
"""

from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        heights: dict[TreeNode | None, int] = {None: 0}
        for node in reversed(parents_first(root)):
            left, right = heights[node.left], heights[node.right]
            if abs(left - right) > 1:
                return False
            heights[node] = 1 + max(left, right)
        return True


def parents_first(root: TreeNode | None) -> list[TreeNode]:
    """Lists the nodes level by level."""
    nodes = [] if root is None else [root]
    # The loop also reaches the nodes that it appends.
    for node in nodes:
        nodes.extend(child for child in (node.left, node.right) if child)
    return nodes
