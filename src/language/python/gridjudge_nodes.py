"""The classes of nodes, and how nodes are built from LeetCode's notation.

An exported program gets a copy of each definition that it needs, so none relies on an import.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return nested_text(self, ["next"])


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return nested_text(self, ["left", "right"])


class GraphNode:
    def __init__(self, val: int = 0, neighbors: list[GraphNode] | None = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


class RandomNode:
    def __init__(
        self, x: int, next: RandomNode | None = None, random: RandomNode | None = None
    ) -> None:
        self.val = int(x)
        self.next = next
        self.random = random


def nested_text(first: Any, links: list[str]) -> str:
    """A node with all that hangs from it. Some solutions compare trees by this text."""
    pieces = []
    seen = set()
    pending = [first]
    while pending:
        item = pending.pop()
        if not isinstance(item, type(first)):
            pieces.append(str(item))
        elif id(item) in seen:
            pieces.append("...")
        else:
            seen.add(id(item))
            pieces.append(f"{type(item).__name__}{{val: {item.val}")
            pending.append("}")
            for link in reversed(links):
                pending += [getattr(item, link), f", {link}: "]
    return "".join(pieces)


def maker_of(owner: Any, **links: object) -> Callable[[int], Any]:
    """What makes a node of the class `owner`, whatever its constructor takes.

    `links` are the node's other fields. A class that cannot hold them only shares the name.
    """
    makers: list[Callable[[int], Any]] = [
        owner,
        lambda val: owner(val, *links.values()),
        lambda val: owner(val=val, **links),
        lambda val: owner(),
    ]
    for make in makers:
        try:
            node = make(0)
            for field, value in {"val": node.val, **links}.items():
                setattr(node, field, value)
        except Exception:
            continue
        # A dataclass cannot be hashed, but the nodes that LeetCode passes can.
        if owner.__hash__ is None:
            owner.__hash__ = object.__hash__
        return make
    stand_in = type("Node", (), {})
    return lambda val: stand_in()


def by_identity(owner: Any) -> Any:
    """`owner`, or a subclass whose nodes equal only themselves, as those that LeetCode passes do.

    An `__eq__` that follows the links, such as that of a dataclass, never gets out of a cycle.
    """
    if owner.__eq__ is object.__eq__ or not isinstance(owner, type):
        return owner
    members = {"__eq__": lambda self, other: self is other, "__hash__": object.__hash__}
    return type(owner.__name__, (owner,), members)


# For each kind of node, what makes one.
node_makers: dict[str, Callable[[int], Any]] = {}


def new_node(kind: str, val: int) -> Any:
    node = node_makers[kind](val)
    node.val = val
    return node


def list_of(values: list[Any]) -> Any:
    """A last item such as "@1" leads back to the node with that index."""
    has_cycle = bool(values) and isinstance(values[-1], str)
    nodes = [new_node("list", val) for val in (values[:-1] if has_cycle else values)]
    following = nodes[int(values[-1][1:])] if has_cycle else None
    for node in reversed(nodes):
        node.next = following
        following = node
    return following


def tree_of(values: list[Any]) -> Any:
    """The values come level by level, with None for a missing child."""
    nodes = [None if val is None else new_node("tree", val) for val in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left = next(children, None)
            node.right = next(children, None)
    return nodes[0] if nodes else None


def node_in(root: Any, val: int) -> Any:
    """The first node of a tree that has this value."""
    nodes = [root]
    for node in nodes:
        if node is not None:
            if node.val == val:
                return node
            nodes += [node.left, node.right]
    return None


def graph_of(rows: list[list[int]]) -> Any:
    """The first row has the neighbours of node 1, and so on."""
    nodes = [new_node("graph", at + 1) for at in range(len(rows))]
    for node, row in zip(nodes, rows):
        node.neighbors = [nodes[val - 1] for val in row]
    return nodes[0] if nodes else None


def random_list_of(pairs: list[list[Any]]) -> Any:
    """Each pair has a value, and the index that the node's random pointer leads to."""
    nodes = [new_node("random_list", val) for val, _ in pairs]
    for node, following, (_, target) in zip(nodes, [*nodes[1:], None], pairs):
        node.next = following
        node.random = None if target is None else nodes[target]
    return nodes[0] if nodes else None
