"""Writes the imports that a solution needs outside the judge, which provides them unasked."""

from __future__ import annotations

import dis
import marshal
import re
import sys
from collections.abc import Iterator
from types import CodeType


def names(code: CodeType, operations: set[str]) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname in operations)


def globals_read(code: CodeType) -> Iterator[str]:
    yield from names(code, {"LOAD_GLOBAL", "LOAD_NAME"})
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from globals_read(constant)


def imports(source: str, origins: dict[str, str]) -> Iterator[str]:
    # Annotations count too, since an editor reads them.
    code = compile(source, "solution", "exec", dont_inherit=True)
    wanted = set(globals_read(code)) - set(names(code, {"STORE_NAME", "STORE_GLOBAL"}))
    members: dict[str, list[str]] = {}
    both = []
    for name in sorted(wanted & origins.keys()):
        # `bisect` and `copy` are modules, and functions in them.
        is_called = re.search(rf"(?<![\w.]){name}\(", source)
        if name != origins[name] or is_called and f"{name}." not in source:
            members.setdefault(origins[name], []).append(name)
            continue
        yield f"import {name}\n"
        if is_called and hasattr(__import__(name), name):
            both.append(name)
    for module in sorted(members):
        yield f"from {module} import {', '.join(members[module])}\n"
    for name in both:
        call = f'{{"__call__": staticmethod({name}.{name})}}'
        yield f'{name}.__class__ = type("CallableModule", (type({name}),), {call})\n'


with open(sys.argv[1], encoding="utf-8") as solution, open(sys.argv[2], "rb") as provided:
    lines = list(imports(solution.read(), marshal.load(provided)))
with open("imports", "w") as out:
    out.writelines(lines)
