"""Writes nodes in LeetCode's notation, with a marker where that cannot say what a pointer leads to.

A node is anything with the right fields. Nodes are told apart by `id`, since a solution may give
them an `__eq__`. An exported program gets a copy of each definition that it needs.
"""

from __future__ import annotations

from gridjudge_codec import describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any


def value_of(node: Any) -> object:
    val = node.val
    if type(val) is int:
        return val
    # LeetCode compares what the values print as, so it takes the text "7" for the number.
    try:
        number = int(val)
    except (TypeError, ValueError, OverflowError):
        return describe(val)
    is_same = str(number) == val or (number == val and not isinstance(val, bool))
    return number if is_same else describe(val)


def chain_from(head: Any, inputs: Container[int]) -> tuple[list[Any], list[str]]:
    """The nodes of a list, and the marker that ends it if there is one."""
    nodes: list[Any] = []
    numbers: dict[int, int] = {}
    node = head
    while node is not None:
        key = id(node)
        if key in numbers:
            return nodes, [f"@{numbers[key]}"]
        if key in inputs:
            return nodes, ["input"]
        if not (hasattr(node, "val") and hasattr(node, "next")):
            return nodes, [describe(node)]
        numbers[key] = len(nodes)
        nodes.append(node)
        node = node.next
    return nodes, []


def written_list(head: Any, inputs: Container[int] = ()) -> object:
    if head is not None and not hasattr(head, "val"):
        return describe(head)
    nodes, ending = chain_from(head, inputs)
    return [*map(value_of, nodes), *ending]


def written_random_list(head: Any, inputs: Container[int] = ()) -> object:
    if head is not None and not hasattr(head, "val"):
        return describe(head)
    nodes, ending = chain_from(head, inputs)
    numbers = {id(node): number for number, node in enumerate(nodes)}

    def target_of(node: Any) -> object:
        if not hasattr(node, "random"):
            return describe(node)
        if node.random is None or id(node.random) in numbers:
            return numbers.get(id(node.random))
        if id(node.random) in inputs:
            return "input"
        return "outside" if hasattr(node.random, "val") else describe(node.random)

    return [*([value_of(node), target_of(node)] for node in nodes), *ending]


def written_tree(root: Any, inputs: Container[int] = ()) -> object:
    if root is not None and not hasattr(root, "val"):
        return describe(root)
    items: list[object] = []
    numbers: dict[int, int] = {}
    queue = [root]
    for node in queue:
        if node is None:
            items.append(None)
            continue
        key = id(node)
        if key in numbers or key in inputs:
            items.append(f"@{numbers[key]}" if key in numbers else "input")
            continue
        try:
            val, left, right = node.val, node.left, node.right
        except AttributeError:
            items.append(describe(node))
            continue
        numbers[key] = len(numbers)
        items.append(val if type(val) is int else value_of(node))
        queue.append(left)
        queue.append(right)
    while items and items[-1] is None:
        items.pop()
    return items


def written_in_tree(node: Any, inputs: Container[int] = ()) -> object:
    if node is None:
        return None
    return value_of(node) if hasattr(node, "val") else describe(node)


def written_graph(first: Any, inputs: Container[int] = ()) -> object:
    def is_node(item: Any) -> bool:
        return hasattr(item, "val") and hasattr(getattr(item, "neighbors", None), "__len__")

    def name_of(item: Any) -> object:
        return None if item is None else values.get(id(item)) or describe(item)

    if not is_node(first):
        return [] if first is None else describe(first)
    values = {id(first): value_of(first)}
    nodes = [first]
    for node in nodes:
        if id(node) in inputs:
            return "input"
        for neighbour in node.neighbors:
            if id(neighbour) not in values and is_node(neighbour):
                values[id(neighbour)] = value_of(neighbour)
                nodes.append(neighbour)
    by_value = dict(zip(values.values(), nodes))
    due = range(1, len(nodes) + 1)
    if values[id(first)] != 1 or by_value.keys() != set(due):
        return " ".join(["values", *map(str, values.values())])
    return [[name_of(neighbour) for neighbour in by_value[val].neighbors] for val in due]
