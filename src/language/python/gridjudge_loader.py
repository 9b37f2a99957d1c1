"""Runs a file with the names that LeetCode provides, and finds what it offers."""

from __future__ import annotations

import marshal
import sys
from posix import environ

import gridjudge_script as script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping
    from types import CodeType, ModuleType
    from typing import Any, TypedDict

    class Shape(TypedDict):
        """A type: the kind of its nodes if it has any, and its number of `[]`."""

        kind: str | None
        rank: int

    class Function(TypedDict):
        names: list[str]
        signature: str
        void: bool
        params: list[Shape]
        returns: Shape
        # Whether its result must share no node with its arguments.
        copies: bool

else:
    ModuleType = type(sys)

# Under `gridjudge debug` it is the user's own file, so that pdb can show its lines.
FILE_NAME = environ.get(b"GRIDJUDGE_SOURCE", b"gridjudge_solution.py").decode()
# What stands before the path of a helper file: nothing, or under `gridjudge debug` its real folder.
FOLDER = FILE_NAME[: FILE_NAME.rfind("/") + 1]
# The package that stands for the solution's folder in a relative import.
PACKAGE = "__folder__"
# The text of the solution and of each helper file that has been loaded, by its file name.
sources: dict[str, str] = {}
# The classes of the nodes that the problem has, by the names under which they are provided.
node_classes: dict[str, type] = {}
sys.modules[PACKAGE] = ModuleType(PACKAGE)
sys.modules[PACKAGE].__path__ = []

# The flag of a function that has `*args`. Importing `inspect` for it would be slow.
TAKES_REST = 0x04


class NoEntryError(Exception):
    """The file lacks something that the problem asks for."""

    def __init__(self, name: str, functions: list[Function]) -> None:
        wanted = "\n".join(function["signature"] for function in functions)
        super().__init__(f"{FILE_NAME} does not define `{name}`. The problem asks for:\n{wanted}")


class CallableModule(ModuleType):
    """Lets `bisect(...)` and `bisect.insort(...)` both work, as people expect either."""

    def __call__(self, *args: object, **named: object) -> object:
        return getattr(self, self.__name__)(*args, **named)


def compile_file(source: str, path: str) -> CodeType:
    """Compiles the file that lies at `path` from the solution's folder."""
    sources[FOLDER + path] = source
    return script.compile_file(source, FOLDER + path)


def prepare(source: str) -> Callable[[], dict[str, Any]]:
    """Compiles the file. What it returns runs the file afresh, and gives the names at its end."""
    code = compile_file(source, FILE_NAME[len(FOLDER) :])
    names = dict(provided(source, code), __file__=FILE_NAME, __package__=PACKAGE)

    def run() -> dict[str, Any]:
        # Under this name a `__main__` block does not run. `dataclasses` looks the module up by it.
        module = sys.modules["__solution__"] = ModuleType("__solution__")
        namespace = vars(module)
        namespace.update(names)
        script.load(code, source, namespace)
        return namespace

    return run


def names_in(code: CodeType) -> Iterator[str]:
    """The globals and attributes that some code names."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from names_in(constant)


def provided(source: str, code: CodeType) -> Iterator[tuple[str, object]]:
    """Those of LeetCode's names that the file may use. Importing them all would take 50 ms."""

    def stands_alone(text: str) -> bool:
        """Whether `text` occurs other than as an attribute or as the name in a definition."""
        return source.count(text) > source.count(f".{text}") + source.count(f"def {text}")

    yield "quit", sys.exit
    yield from node_classes.items()
    with open(f"{__file__.rpartition('/')[0]}/origins", "rb") as file:
        origins: dict[str, str] = marshal.loads(file.read())
    # `dataclasses` looks `ClassVar` up even in an annotation that is not evaluated.
    for name in filter(stands_alone, origins.keys() & {*names_in(code), "ClassVar"}):
        try:
            module = __import__(origins[name])
        except ImportError:
            # The name may be the file's own. If it is not, its NameError will be explained.
            continue
        if name != origins[name]:
            yield name, getattr(module, name)
            continue
        if hasattr(module, name) and stands_alone(f"{name}("):
            module.__class__ = CallableModule
        yield name, module


def spelling(function: Function, members: Mapping[str, object], owner: type | None) -> str | None:
    """What `function` is called among `members`, where case and underscores may differ.

    The members are those of the class `owner`, or else of the file.
    """

    def letters(name: str) -> str:
        return name.replace("_", "").lower()

    wanted = [letters(name) for name in function["names"]]
    found = [name for name in members if letters(name) in wanted and callable(members[name])]
    return max(found, key=lambda name: rank(function, name, members[name], owner), default=None)


def rank(function: Function, name: str, value: object, owner: type | None) -> tuple[int, ...]:
    """The greatest is the entry point. The order is that of `Rank` in syntax/rank.rs."""
    has_usual_name = name == function["names"][0]
    is_public = has_usual_name or not name.startswith("_")
    is_top_level = owner is None
    is_in_solution = owner is not None and owner.__name__ == "Solution"
    takes_arguments = can_take(len(function["params"]), name, value, owner)
    spelt_as = (has_usual_name, not name.endswith("_"))
    return (is_public, takes_arguments, is_in_solution, is_top_level, *spelt_as)


def can_take(count: int, name: str, value: Any, owner: type | None) -> bool:
    """Whether `value` can be called with `count` arguments, as far as its code shows."""
    if not hasattr(value, "__code__"):
        # `functools.cache` keeps the function here.
        value = getattr(value, "__wrapped__", None)
    code = getattr(value, "__code__", None)
    if code is None:
        return True
    if owner is None:
        count += code.co_varnames[:1] == ("self",)
    else:
        count += not any(isinstance(vars(base).get(name), staticmethod) for base in owner.__mro__)
    required: int = code.co_argcount - len(value.__defaults__ or ())
    has_rest = bool(code.co_flags & TAKES_REST)
    return required <= count and (has_rest or count <= code.co_argcount)


def members_of(owner: type) -> dict[str, object]:
    return {name: getattr(owner, name, None) for name in dir(owner)}


def classes_in(namespace: dict[str, Any], best: str) -> list[type]:
    """The file's own classes: the one called `best`, then the others from the last to the first."""
    names = sorted(namespace, key=lambda name: name == best)[::-1]
    classes = [namespace[name] for name in names if isinstance(namespace[name], type)]
    return [owner for owner in classes if owner.__module__ == namespace["__name__"]]


def find_function(namespace: dict[str, Any], function: Function) -> Callable[[], Any]:
    """What gives the function to call for one case: a method of a new object, as on LeetCode."""
    functions = {name: value for name, value in namespace.items() if not isinstance(value, type)}
    bare = spelling(function, functions, None)
    best: tuple[int, ...] = ()
    # Any method beats a library's function, such as `heapq.merge`.
    if bare and getattr(functions[bare], "__module__", None) == namespace["__name__"]:
        best = rank(function, bare, functions[bare], None)
    chosen = None
    for owner in classes_in(namespace, "Solution"):
        members = members_of(owner)
        method = spelling(function, members, owner)
        if method and (own_rank := rank(function, method, members[method], owner)) > best:
            best = own_rank
            chosen = method_of(owner, method)
    if chosen:
        return chosen
    if not bare:
        raise NoEntryError(function["names"][0], [function])
    entry = functions[bare]
    if hasattr(entry, "__code__") and entry.__code__.co_varnames[:1] == ("self",):
        # These are methods that were copied without their class.
        methods = {name: value for name, value in functions.items() if not name.startswith("__")}
        return method_of(type("Solution", (), methods), bare)
    return lambda: entry


def method_of(owner: type, name: str) -> Callable[[], Any]:
    return lambda: getattr(owner(), name)


def find_class(
    namespace: dict[str, Any], functions: list[Function], is_codec: bool
) -> tuple[type, dict[str, tuple[str, bool]]]:
    """The class, and for each method of the problem its name there and whether it is void."""
    constructor, *methods = functions
    class_name = constructor["names"][0]
    owners = classes_in(namespace, class_name)
    if is_codec:
        owners.append(class_of_functions(namespace))
    for owner in owners:
        members = {**names_in_constructor(owner), **members_of(owner)}
        found = {}
        for method in methods:
            found[method["names"][0]] = (spelling(method, members, owner) or "", method["void"])
        absent = [name for name, (spelt, _) in found.items() if not spelt]
        if not absent:
            return owner, found
        if owner.__name__ == class_name:
            raise NoEntryError(f"{class_name}.{absent[0]}", functions)
    raise NoEntryError(class_name, functions)


def class_of_functions(namespace: dict[str, Any]) -> type:
    """A class whose methods are the file's own functions, as a codec's two may be."""
    methods = {}
    for name, value in namespace.items():
        if hasattr(value, "__code__") and value.__module__ == namespace["__name__"]:
            takes_self = value.__code__.co_varnames[:1] == ("self",)
            methods[name] = value if takes_self else staticmethod(value)
    return type("Functions", (), methods)


def names_in_constructor(owner: type) -> dict[str, object]:
    """The attributes that the constructor names, since it may make the methods as closures.

    Their values are not known yet, so the class stands in for each as something callable.
    """
    code = getattr(vars(owner).get("__init__"), "__code__", None)
    return dict.fromkeys(code.co_names if code else (), owner)
