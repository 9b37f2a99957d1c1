"""Add the nodes in preorder, and let their places in the inorder say where each one hangs.

A new node that lies to the left of the last one is its left child. Otherwise it is the right child
of the highest node on the stack that lies to its left.

Each node is pushed once and popped at most once, so time and space are O(n).
"""

from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        place = {value: index for index, value in enumerate(inorder)}
        root = TreeNode(preorder[0])
        # These are the nodes on the path to the newest one that may still get a right child.
        stack = [root]
        for value in preorder[1:]:
            node = TreeNode(value)
            if place[value] < place[stack[-1].val]:
                stack[-1].left = node
            else:
                parent = stack.pop()
                while stack and place[stack[-1].val] < place[value]:
                    parent = stack.pop()
                parent.right = node
            stack.append(node)
        return root
