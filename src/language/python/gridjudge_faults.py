"""Puts an exception into words. It is imported when the first one is raised."""

from __future__ import annotations

import sys

from gridjudge_loader import FILE_NAME, FOLDER, PACKAGE, NoEntryError, sources
from gridjudge_script import unset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType

# How many of a traceback's innermost frames are looked at, and how many different lines are shown.
FRAMES_SEARCHED = 200
PLACES_SHOWN = 6

# What an error's message holds when the code was written for Python 2.
PYTHON_2 = [
    *(f"name '{name}' is not" for name in ["xrange", "unicode", "basestring", "unichr", "long"]),
    *(f"name '{name}' is not" for name in ["raw_input", "cmp"]),
    *(f"attribute '{name}'" for name in ["iteritems", "iterkeys", "itervalues", "has_key"]),
    *(f"'{name}'" for name in ["maxint", "izip", "imap", "ifilter", "izip_longest"]),
    *(f"module named '{name}'" for name in ["Queue", "sets", "StringIO", "cStringIO"]),
    "Missing parentheses in call to",
    "multiple exception types must be parenthesized",
    "parameters cannot be parenthesized",
    "'cmp' is an invalid keyword",
]
# The same, for mistakes that are also made in Python 3.
PERHAPS_PYTHON_2 = {
    "`/` between integers gives a float; `//` gives an integer": [
        "must be integers or slices, not float",
        "'float' object cannot be interpreted as an integer",
    ],
    "`map`, `zip`, `filter` and `range` give no list; wrap them in `list(...)`": [
        f"'{name}' object {lack}"
        for name in ["map", "zip", "filter", "range"]
        for lack in ["is not subscriptable", "does not support item", "has no attribute"]
    ],
}
# What an error's message holds when the code needs this version.
NEWER_LIBRARY = {
    (3, 9): [
        *("name 'cache'", "'functools' has no attribute 'cache'", "'lcm'", "'graphlib'"),
        *("'removeprefix'", "'removesuffix'", "'type' object is not subscriptable"),
    ],
    (3, 10): [
        *("'pairwise'", "'bit_count'", "'TypeAlias'", "zip() takes no keyword"),
        *("'key' is an invalid keyword argument for bisect", "for |: 'type' and"),
    ],
    (3, 11): ["'Self'", "'StrEnum'", "'cbrt'", "'exp2'"],
    (3, 12): ["'batched'", "'sumprod'", "'override'"],
}
# What a line that cannot be parsed looks like when it needs this version.
NEWER_SYNTAX = {
    (3, 10): r"match\b.+:\s*(#.*)?$",
    (3, 11): r"except\s*\*",
    (3, 12): r"type \w+.*=|(def|class) \w+\[",
}
PYTHON_2_SYNTAX = r"print\s+[^\s(=]|.*(<>|`|\blambda\s*\(|\b\d+L\b)|except .*,|raise \w+,"


def explain(error: BaseException, hiding_modules: list[str]) -> tuple[str, str]:
    """The protocol's kind of error, and its words.

    `hiding_modules` are the standard modules that have the name of a file beside the solution.
    """
    if isinstance(error, NoEntryError):
        return "entry", str(error)
    if isinstance(error, MemoryError):
        return "memory", ""
    if isinstance(error, SyntaxError) and error.filename in sources:
        return explain_syntax(error, error.filename)
    try:
        message = str(error)[:2000]
    except Exception:
        message = ""
    headline = f"{type(error).__name__}: {message}" if message else type(error).__name__
    places = traceback(error.__traceback__)
    if isinstance(error, RecursionError):
        return "stack", "\n".join(places)
    words = "\n".join([headline, *places])
    if any(sign in message for sign in PYTHON_2):
        return "crash", for_python_2(words)
    for version, signs in NEWER_LIBRARY.items():
        if sys.version_info < version and any(sign in message for sign in signs):
            return "missing", too_old(version, words)
    module = missing_module(error, message)
    if module:
        return "missing", "\n".join([explain_missing(module), *places])
    if isinstance(error, ImportError) and "beyond top-level package" in message:
        return "missing", f"{FILE_NAME} cannot import files from above its own folder\n{words}"
    return "crash", "\n".join([words, *hints(error, message, hiding_modules)])


def hints(error: BaseException, message: str, hiding_modules: list[str]) -> list[str]:
    """Guesses at the cause of a crash, one a line."""
    lines = []
    if isinstance(error, (ImportError, AttributeError)):
        for name in dict.fromkeys(hiding_modules):
            if f"'{name}'" in message:
                lines.append(
                    f"Here `{name}` is Python's own module. If you meant the file of that name "
                    "beside the solution, rename the file."
                )
    if isinstance(error, NameError):
        for name, where in unset.items():
            if f"'{name}'" in message:
                lines.append(f"`{name}` would be set on {where}.")
    for change, signs in PERHAPS_PYTHON_2.items():
        if any(sign in message for sign in signs):
            lines.append(f"Is this Python 2 code? In Python 3, {change}.")
    return lines


def explain_syntax(error: SyntaxError, file: str) -> tuple[str, str]:
    import re

    number = error.lineno or 1
    words = f"{type(error).__name__}: {error.msg}\n{place(file, number, '')}"
    line = line_at(file, number)
    if any(sign in error.msg for sign in PYTHON_2) or re.match(PYTHON_2_SYNTAX, line):
        return "compile", for_python_2(words)
    for version, pattern in NEWER_SYNTAX.items():
        if sys.version_info < version and re.match(pattern, line):
            return "missing", too_old(version, words)
    return "compile", words


def for_python_2(words: str) -> str:
    return f"{words}\nThis looks like Python 2 code, and the judge runs Python 3."


def too_old(version: tuple[int, int], words: str) -> str:
    return (
        f"{FILE_NAME} needs Python {version[0]}.{version[1]} or later, and this is "
        f"{sys.version.split()[0]}; set GRIDJUDGE_PYTHON to a newer one\n{words}"
    )


def explain_missing(module: str) -> str:
    """Advises an installation only for a known library, since anyone may publish any other name."""
    with open(f"{__file__.rpartition('/')[0]}/packages.txt") as file:
        packages = dict(line.split() for line in file)
    if module in packages:
        return (
            f"{FILE_NAME} needs the module {module}, which is not installed; install it with "
            f"`{sys.executable} -m pip install {packages[module]}`"
        )
    return (
        f"{FILE_NAME} needs the module {module}, which is neither installed nor a helper file "
        "beside it"
    )


def is_helper_package(name: str) -> bool:
    """Whether the loaded package `name` is one of the folders beside the solution."""
    roots = sys.modules[PACKAGE].__path__
    folders = getattr(sys.modules.get(name), "__path__", [])
    return name == PACKAGE or any(path.startswith(root) for root in roots for path in folders)


def missing_module(error: BaseException, message: str) -> str | None:
    if isinstance(error, ModuleNotFoundError) and error.name:
        package = error.name.rpartition(".")[0]
        if not package or is_helper_package(package):
            return error.name.replace(PACKAGE, "")
    if isinstance(error, ImportError) and f"from '{PACKAGE}'" in message:
        return "." + message.split("'")[1]
    names = ["SortedDict", "SortedKeyList", "SortedList", "SortedSet", "sortedcontainers"]
    if isinstance(error, NameError) and any(f"'{name}'" in message for name in names):
        return "sortedcontainers"
    return None


def traceback(entry: TracebackType | None) -> list[str]:
    """The frames in the user's files, the innermost first. There may be half a million."""
    entries = []
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    places: list[str] = []
    for entry in reversed(entries[-FRAMES_SEARCHED:]):
        code = entry.tb_frame.f_code
        if code.co_filename in sources:
            places.append(place(code.co_filename, entry.tb_lineno, f", in {code.co_name}"))
    shown = list(dict.fromkeys(places))[:PLACES_SHOWN]
    if len(shown) < len(places):
        depth = len(places) if len(entries) <= FRAMES_SEARCHED else len(entries)
        shown.append(f"  … {depth:,} calls deep")
    return shown


def place(file: str, number: int | None, function: str) -> str:
    shown = file if file == FILE_NAME else file[len(FOLDER) :]
    return f"  at {shown}:{number}{function}\n    {line_at(file, number or 0)[:200]}".rstrip()


def line_at(file: str, number: int) -> str:
    lines = sources[file].split("\n")
    return lines[number - 1].strip() if 0 < number <= len(lines) else ""
