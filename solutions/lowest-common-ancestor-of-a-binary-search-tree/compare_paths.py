"""Find the path from the root to each node, and take the last node that the two share.

Time and space are O(h) for a tree of height h.
"""

from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        ancestor = root
        for towards_p, towards_q in zip(path_to(root, p), path_to(root, q)):
            if towards_p is not towards_q:
                break
            ancestor = towards_p
        return ancestor


def path_to(root: TreeNode, target: TreeNode) -> list[TreeNode]:
    """Lists the nodes from the root down to `target`, with both ends."""
    path: list[TreeNode] = []
    node: TreeNode | None = root
    while node is not None and node is not target:
        path.append(node)
        node = node.left if target.val < node.val else node.right
    return [*path, target]
