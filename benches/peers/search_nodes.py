"""Sets two copies of a solution against each other with hypothesis, on linked lists or on trees.

Arguments: `lists` or `trees`, the solution's file, the number of nodes, and the number of examples.
It prints how many were tried.
"""

from __future__ import annotations

import runpy
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

SHAPE, FILE = sys.argv[1:3]
NODES, EXAMPLES = map(int, sys.argv[3:])
tried = 0


@dataclass
class ListNode:
    val: int
    next: ListNode | None


@dataclass
class TreeNode:
    val: int
    left: TreeNode | None
    right: TreeNode | None


def linked_list(values: list[int]) -> ListNode | None:
    return ListNode(values[0], linked_list(values[1:])) if values else None


def tree(values: list[int]) -> TreeNode | None:
    """The root's value also says how many nodes are on its left, so a shape costs no draws."""
    if not values:
        return None
    split = 1 + values[0] % len(values)
    return TreeNode(values[0], tree(values[1:split]), tree(values[split:]))


def load(method: str) -> Callable[[Any], Any]:
    function: Callable[[Any], Any] = getattr(runpy.run_path(FILE)["Solution"](), method)
    return function


BUILD = linked_list if SHAPE == "lists" else tree
METHOD = "reverseList" if SHAPE == "lists" else "invertTree"
reference = load(METHOD)
solution = load(METHOD)


@seed(0)
@settings(
    max_examples=EXAMPLES, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(st.integers(-100, 100), min_size=NODES, max_size=NODES))
def agree(values: list[int]) -> None:
    global tried
    tried += 1
    if solution(BUILD(values)) != reference(BUILD(values)):
        raise AssertionError


agree()
print(tried)
