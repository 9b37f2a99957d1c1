"""Write both trees as text, and look for one text in the other.

In preorder, the nodes of a subtree come one after another. A mark for each missing child fixes the
shape, and the brackets keep a match from starting in the middle of a number.

For trees of n and m nodes, the texts take O(n + m) time and space. So does a linear search, though
Python's `in` does not promise to be one.
"""

from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        return preorder_text(subRoot) in preorder_text(root)


def preorder_text(root: TreeNode | None) -> str:
    parts: list[str] = []
    stack = [root]
    while stack:
        node = stack.pop()
        if node is None:
            parts.append("#")
        else:
            parts.append(f"({node.val})")
            stack.extend((node.right, node.left))
    return "".join(parts)
