"""Depth-first search, with a dictionary from each node to its copy.

A copy is recorded before its neighbours are visited, because each of them leads straight back.

For V nodes and E edges, time is O(V + E), and the space beyond the copy is O(V).
"""

from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original in copies:
                return copies[original]
            copy = copies[original] = Node(original.val)
            for neighbour in original.neighbors:
                copy.neighbors.append(copy_of(neighbour))
            return copy

        return copy_of(node) if node else None
