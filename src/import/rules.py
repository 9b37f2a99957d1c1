"""Tells whether an answer is right, with openleetcode's checker for this problem."""

import json
from collections import deque
from typing import Any

# The checker runs in a namespace of its own, so that none of its functions is taken for a rule.
CHECKER = """
$CHECKER
"""
CALL = """
$CALL
"""
# The names by which the call knows the inputs, and then the answer.
NAMES = "$NAMES"
# A checker may use these without importing them.
IMPORTS = """
import bisect, collections, heapq, itertools, json, math, sys
from typing import *
from functools import *
from collections import *
from heapq import *
from bisect import *
"""


class ListNode:
    def __init__(self, val: int = 0, next: Any = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def to_list_node(values: list[int]) -> Any:
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def to_tree_node(values: list[Any]) -> Any:
    nodes = [None if value is None else TreeNode(value) for value in values]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left = next(children, None)
        node.right = next(children, None)
    return nodes[0] if nodes else None


def list_node_to_array(head: Any) -> list[int]:
    values = []
    while head:
        values.append(head.val)
        head = head.next
    return values


def tree_node_to_array(root: Any) -> list[Any]:
    values = []
    waiting = deque([root])
    while waiting:
        node = waiting.popleft()
        values.append(node.val if node else None)
        if node:
            waiting += [node.left, node.right]
    while values and values[-1] is None:
        values.pop()
    return values


def as_written(value: Any) -> Any:
    """A checker takes lists and trees as the arrays that a case writes for them."""
    if isinstance(value, list):
        return [as_written(item) for item in value]
    if hasattr(value, "left"):
        return tree_node_to_array(value)
    if value is None or hasattr(value, "next"):
        return list_node_to_array(value)
    return value


PROVIDED = (ListNode, TreeNode, to_list_node, to_tree_node, list_node_to_array, tree_node_to_array)
namespace: dict[str, Any] = {provided.__name__: provided for provided in PROVIDED}
namespace["to_json"] = lambda value: json.dumps(value, separators=(",", ":"))
exec(IMPORTS, namespace)
exec(CHECKER, namespace)
call = compile(CALL.strip(), "the checker's call", "eval")


def check(*inputs_and_answer: Any) -> bool:
    namespace.update(zip(NAMES.split(), map(as_written, inputs_and_answer)))
    try:
        return eval(call, namespace) is True
    except (MemoryError, RecursionError):
        raise
    except Exception:
        # A checker may trip over a wrong answer, such as an index that is out of range.
        return False
