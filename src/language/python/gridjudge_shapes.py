"""Turns a request's plain values into nodes, and an answer's nodes into plain values.

This module is loaded only for a problem that has nodes, and for a codec.
"""

from __future__ import annotations

from time import process_time_ns

import gridjudge_loader as loader
import gridjudge_nodes as nodes
import gridjudge_notation as notation
from gridjudge_codec import encode, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import Any

    from gridjudge_loader import Function, Shape

# For each kind of node: what solutions call its class, the class, and its fields beside `val`.
CLASSES: dict[str, tuple[str, type, dict[str, object]]] = {
    "list": ("ListNode", nodes.ListNode, {"next": None}),
    "tree": ("TreeNode", nodes.TreeNode, {"left": None, "right": None}),
    "graph": ("Node", nodes.GraphNode, {"neighbors": []}),
    "random_list": ("Node", nodes.RandomNode, {"next": None, "random": None}),
}
BUILDERS: dict[str, Callable[[Any], object]] = {
    "list": nodes.list_of,
    "tree": nodes.tree_of,
    "graph": nodes.graph_of,
    "random_list": nodes.random_list_of,
}
WRITERS = {
    "list": notation.written_list,
    "tree": notation.written_tree,
    "in_tree": notation.written_in_tree,
    "graph": notation.written_graph,
    "random_list": notation.written_random_list,
}
# LeetCode hands a decoder whatever the encoder of its nodes returned, such as None for an empty
# tree or the bytes of a pickle. Those travel as a list of this word and their literal.
LITERAL = "<Python literal>"


def built(value: Any, kind: str, rank: int) -> object:
    if rank == 0:
        return BUILDERS[kind](value)
    return [built(item, kind, rank - 1) for item in value]


def written(value: Any, kind: str | None, rank: int, inputs: Container[int] = ()) -> object:
    if kind is None:
        return value
    if rank == 0:
        return WRITERS[kind](value, inputs)
    if isinstance(value, str) or not hasattr(type(value), "__iter__"):
        return value
    return [written(item, kind, rank - 1, inputs) for item in value]


def build_arguments(arguments: list[Any], params: list[Shape]) -> None:
    for at, param in enumerate(params):
        if param["kind"] == "in_tree":
            arguments[at] = nodes.node_in(arguments[0], arguments[at])
        elif param["kind"]:
            arguments[at] = built(arguments[at], param["kind"], param["rank"])


class Converter:
    """Stands between the protocol's values and those of one solution."""

    def __init__(self, task: Any) -> None:
        self.task = task
        self.entry: Function = task["functions"][0]
        self.functions = {function["names"][0]: function for function in task["functions"]}
        self.kinds: list[str] = task["node_kinds"]
        # The nodes of the current request by their `id`, if the answer must be a copy. Holding
        # them keeps a new node from getting the same `id`.
        self.inputs: dict[int, object] = {}
        # How much of the current call went into writing the results of methods.
        self.writing_ns = 0
        for kind in self.kinds:
            name, provided, _ = CLASSES[kind]
            provided.__name__ = name
            loader.node_classes[name] = provided

    def adopt_classes(self, namespace: dict[str, Any]) -> None:
        """Has arguments built from the file's own classes, where it has some."""
        for kind in self.kinds:
            name, provided, links = CLASSES[kind]
            owner = namespace.get(name)
            if owner is provided or not isinstance(owner, type):
                owner = provided
            elif self.task["has_cycles"]:
                owner = nodes.by_identity(owner)
            make = nodes.maker_of(owner, **links)
            nodes.node_makers[kind] = self.recording(make) if self.entry["copies"] else make

    def recording(self, make: Callable[[int], Any]) -> Callable[[int], Any]:
        def make_and_record(val: int) -> Any:
            node = make(val)
            self.inputs[id(node)] = node
            return node

        return make_and_record

    def build(self, request: list[Any]) -> None:
        """Replaces the request's values by what the solution is to get."""
        self.inputs.clear()
        self.writing_ns = 0
        if not self.task["is_class"]:
            build_arguments(request, self.entry["params"])
            return
        for name, arguments in zip(*request):
            if self.task["is_codec"] and arguments and is_literal(arguments[0]) and self.kinds:
                arguments[0] = __import__("ast").literal_eval(arguments[0][1])
            else:
                build_arguments(arguments, self.functions[name]["params"])

    def result_writer(self, method: str) -> Callable[[object], object] | None:
        """What writes the nodes that `method` returns, before a later call can change them."""
        returns = self.functions[method]["returns"]

        def write(result: object) -> object:
            started = process_time_ns()
            value = written(result, returns["kind"], returns["rank"])
            self.writing_ns += process_time_ns() - started
            return value

        if self.task["is_codec"] and self.kinds and not returns["kind"]:
            return as_sendable
        return write if returns["kind"] else None

    def answer(self, result: object, arguments: list[object]) -> str:
        """The answer's JSON, with the aside if there is one."""
        if self.task["is_class"]:
            return exact_json(result) if self.task["is_codec"] else encode(result)
        params = self.entry["params"]
        returns = self.entry["returns"]

        def json(value: object, shape: Shape, inputs: Container[int] = ()) -> str:
            return encode(written(value, shape["kind"], shape["rank"], inputs))

        at = self.task["in_place"]
        if at is not None:
            changed = json(arguments[at], params[at])
            return changed if result is None else f"{changed}\t{json(result, params[at])}"
        # Solutions for LeetCode often return nothing for the list of an empty tree's values.
        if result is None and returns["rank"] and any(argument is None for argument in arguments):
            result = []
        returned = json(result, returns, self.inputs)
        if self.entry["copies"]:
            return f"{returned}\t{json(arguments[0], params[0])}"
        arrays = [pair for pair in zip(arguments, params) if pair[1]["rank"]]
        return f"null\t{json(*arrays[0])}" if returned == "null" and arrays else returned


def as_sendable(encoded: object) -> object:
    return [LITERAL, repr(encoded)] if encoded is None or isinstance(encoded, bytes) else encoded


def is_literal(value: object) -> bool:
    return isinstance(value, list) and value[:1] == [LITERAL]


def exact_json(value: object) -> str:
    """Two lone surrogates in a row would be read back as one character, if they were escaped."""
    escaped = encode(value)
    if "\\ud" not in escaped or not escaped.startswith("["):
        return escaped
    import json

    return json.dumps(value, ensure_ascii=False, default=plain, separators=(",", ":"))
