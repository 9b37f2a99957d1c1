"""Puts each copy right after its original, so that the list itself leads from one to the other.

Time is O(n), and the space beyond the copy is O(1).
"""

from __future__ import annotations

from collections.abc import Iterator


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        if not head:
            return None

        node: Node | None = head
        while node:
            copy = Node(node.val, node.next)
            node.next = copy
            node = copy.next

        for original, copy in pairs(head):
            copy.random = original.random.next if original.random else None

        # A `random` can lead backwards, so the lists are pulled apart only once all are set.
        copied_head = head.next
        for original, copy in pairs(head):
            following = copy.next
            original.next = following
            copy.next = following.next if following else None
        return copied_head


def pairs(original: Node | None) -> Iterator[tuple[Node, Node]]:
    """Yields each original of a woven list with its copy. The caller may relink those two."""
    while original and (copy := original.next):
        following = copy.next
        yield original, copy
        original = following
