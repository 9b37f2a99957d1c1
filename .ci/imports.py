"""Checks that the imports in src/ run one way.

A top-level module may use only those that lib.rs declares before it. Within a folder, the files and
subfolders may not use each other in a circle; they may all use their own mod.rs.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCE = Path("src")


def code(file: Path) -> str:
    """The file without its comments and its tests."""
    text = re.split(r"#\[cfg\(test\)\]\n(?:pub )?mod ", file.read_text())[0]
    return re.sub(r"^\s*//.*", "", text, flags=re.MULTILINE)


def files_of(module: Path) -> list[Path]:
    return sorted(module.rglob("*.rs")) if module.is_dir() else [module.with_suffix(".rs")]


def names_used(module: Path) -> Iterator[str]:
    """What `module` takes from the folder that it is in."""
    absolute = "::".join(["crate", *module.parent.parts[1:]])
    for file in files_of(module):
        is_root = file in (module.with_suffix(".rs"), module / "mod.rs")
        prefix = f"(?:super|{absolute})" if is_root else absolute
        for names in re.findall(rf"(?<![\w:]){prefix}::(\{{[^;]*\}}|\w+)", code(file)):
            yield from re.findall(r"(?<![\w:])\w+", names)


def uses(root: Path) -> dict[str, set[str]]:
    """For each module that `root` declares, in their order, the others among them that it uses."""
    text = code(root)
    homes = {name: name for name in re.findall(r"^(?:pub\S* )?mod (\w+);", text, re.MULTILINE)}
    modules = list(homes)
    for module, names in re.findall(r"\buse (\w+)::([^;]+);", text):
        if module in modules:
            homes = dict.fromkeys(re.findall(r"\w+", names), module) | homes
    return {
        module: {homes.get(name, module) for name in names_used(root.parent / module)} - {module}
        for module in modules
    }


def faults() -> Iterator[str]:
    earlier: set[str] = set()
    for module, used in uses(SOURCE / "lib.rs").items():
        for later in sorted(used - earlier):
            yield f"`{module}` uses `{later}`, which comes after it in lib.rs"
        earlier.add(module)
    for root in sorted(SOURCE.rglob("mod.rs")):
        try:
            TopologicalSorter(uses(root)).prepare()
        except CycleError as circle:
            yield f"in {root.parent}, these use each other: {', '.join(circle.args[1][1:])}"


sys.exit("\n".join(faults()) or None)
