"""JSON through the standard library's C code alone: `import json` would double the start-up."""

from __future__ import annotations

from time import process_time_ns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Settings:
    """What the scanner reads from a `json.JSONDecoder`."""

    strict = False
    object_hook = object_pairs_hook = None
    parse_int = int
    parse_float = parse_constant = float


def describe(value: object) -> str:
    """A value that has no JSON, in words that no problem expects as its answer."""
    try:
        shown = repr(value)[:200]
    except Exception:
        shown = "..."
    # An address would make the same wrong answer differ from run to run.
    if " at 0x" in shown:
        return f"<{type(value).__name__}>"
    return f"<{type(value).__name__} {shown}>"


# All the CPU time that iterables have taken to read. A generator in a list does its work only then.
iterating_ns = 0


def plain(value: Any) -> object:
    """What stands for a value that is not a list, a tuple, a string or a number."""
    global iterating_ns
    converts_itself = hasattr(value, "tolist")
    if not converts_itself and not hasattr(type(value), "__iter__"):
        return describe(value)
    started = process_time_ns()
    items = value.tolist() if converts_itself else list(value)
    iterating_ns += process_time_ns() - started
    return items


# The lists that the encoder is in the middle of, by which it notices a cycle.
entered: dict[int, object] = {}

try:
    accelerator: Any = __import__("_json")
except ImportError:
    # PyPy has no such module.
    import json

    encoder = json.JSONEncoder(default=plain, separators=(",", ":"), allow_nan=False)

    def decode(text: str) -> Any:
        return json.loads(text)

    def to_json(value: object) -> str:
        return encoder.encode(value)

else:
    scan = accelerator.make_scanner(Settings)
    chunks = accelerator.make_encoder(
        entered, plain, accelerator.encode_basestring_ascii, None, ":", ",", False, False, False
    )

    def decode(text: str) -> Any:
        return scan(text, 0)[0]

    def to_json(value: object) -> str:
        return "".join(chunks(value, 0))


def encode(value: object) -> str:
    try:
        return to_json(value)
    except BaseException as error:
        entered.clear()
        if isinstance(error, MemoryError) or came_from_solution(error):
            raise
        return encode(describe(value))


def came_from_solution(error: BaseException) -> bool:
    """Whether the encoder met `error` while it ran the solution's code, such as a generator."""
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code is plain.__code__:
            return True
        entry = entry.tb_next
    return False
