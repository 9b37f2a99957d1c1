"""Level order, with a mark for each missing child.

After the root, the items come in pairs: the two children of each node, in the order in which the
nodes were written. Nothing is recursive, so the depth of the tree does not matter.

Time and space are O(n).
"""

from __future__ import annotations

from collections import deque

MISSING = "#"


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        items: list[str] = []
        queue = deque([root])
        while queue:
            node = queue.popleft()
            if node:
                items.append(str(node.val))
                queue.extend((node.left, node.right))
            else:
                items.append(MISSING)
        return ",".join(items)

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = (None if item == MISSING else TreeNode(int(item)) for item in data.split(","))
        root = next(nodes)
        parents = deque([root])
        while parents:
            parent = parents.popleft()
            if parent:
                parent.left = next(nodes)
                parent.right = next(nodes)
                parents.extend((parent.left, parent.right))
        return root
