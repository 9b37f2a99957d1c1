"""Runs once for each interpreter: compiles the driver and lists what LeetCode provides."""

import builtins
import importlib
import marshal
import py_compile

# LeetCode imports everything from each of these, so a later one hides an earlier one. There
# `typing` comes last, but its `Counter` and `OrderedDict` only stand in for those of `collections`.
STARRED = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json"
)
SORTED = ["SortedDict", "SortedKeyList", "SortedList", "SortedSet"]

# For each name, the module that it comes from.
origins = dict.fromkeys(SORTED, "sortedcontainers")
for module in STARRED.split():
    members = vars(importlib.import_module(module))
    public = members.get("__all__") or [name for name in members if not name.startswith("_")]
    origins.update((name, module) for name in public if not hasattr(builtins, name))
origins.update((module, module) for module in [*STARRED.split(), "sortedcontainers"])

with open("origins", "wb") as file:
    marshal.dump(origins, file)
for module in ["attached", "codec", "driver", "faults", "loader", "runtime"]:
    py_compile.compile(f"source/{module}.py", f"{module}.pyc", doraise=True)
