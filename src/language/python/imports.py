"""Writes the imports that a solution needs outside the judge, which provides those names unasked."""

from __future__ import annotations

import dis
import marshal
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
    for name in sorted(wanted & origins.keys()):
        # `bisect` and `copy` are modules, and functions in them.
        if name == origins[name] and (f"{name}." in source or f"{name}(" not in source):
            yield f"import {name}\n"
        else:
            members.setdefault(origins[name], []).append(name)
    yield from (
        f"from {module} import {', '.join(members[module])}\n" for module in sorted(members)
    )


with open(sys.argv[1], encoding="utf-8") as solution, open(sys.argv[2], "rb") as provided:
    lines = list(imports(solution.read(), marshal.load(provided)))
with open("imports", "w") as out:
    out.writelines(lines)
