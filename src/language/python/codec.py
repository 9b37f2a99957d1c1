"""JSON through the standard library's C code alone: `import json` would double the start-up."""

from __future__ import annotations

import _json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    accelerator: Any

accelerator = _json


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
    return f"<{type(value).__name__}{'' if ' at 0x' in shown else ' ' + shown}>"


def plain(value: Any) -> object:
    """What stands for a value that is not a list, a tuple, a string or a number."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(type(value), "__iter__"):
        return list(value)
    return describe(value)


scan = accelerator.make_scanner(Settings)
# The lists that the encoder is in the middle of, by which it notices a cycle.
entered: dict[int, object] = {}
chunks = accelerator.make_encoder(
    entered, plain, accelerator.encode_basestring_ascii, None, ":", ",", False, False, False
)


def decode(text: str) -> Any:
    return scan(text, 0)[0]


def encode(value: object) -> str:
    try:
        return "".join(chunks(value, 0))
    except BaseException as error:
        entered.clear()
        # With frames below this one, it came from the solution's own code, such as a generator.
        if isinstance(error, MemoryError) or (error.__traceback__ and error.__traceback__.tb_next):
            raise
        return encode(describe(value))
