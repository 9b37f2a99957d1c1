"""The surroundings of a solution: where it prints, and how deep it may recurse."""

from __future__ import annotations

import faulthandler
import gc
import io
import posix
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

UNBUFFERED_BYTES = 8192
GENEROUS_FRAMES = 500_000


class Prints(io.FileIO):
    """Standard output and error. A case's first prints go out at once, so they outlive a kill."""

    def __init__(self) -> None:
        super().__init__(1, "w", closefd=False)
        self.written = 0
        self.text = io.TextIOWrapper(self, "utf-8", "backslashreplace", write_through=True)
        sys.stdout = sys.stderr = self.text

    def write(self, data: ReadableBuffer, /) -> int:
        length = super().write(data)
        self.written += length
        if self.written > UNBUFFERED_BYTES and self.text.write_through:
            self.text.reconfigure(write_through=False)
        return length

    def end_case(self) -> None:
        if not self.closed and not self.text.write_through:
            self.text.flush()
            self.written = 0
            self.text.reconfigure(write_through=True)
        self.written = 0


def set_up_stack(source: str) -> None:
    # Where the interpreter's own stack ends before the limit does, this tells the judge.
    faulthandler.enable(2, all_threads=False)
    generous = b"GRIDJUDGE_STACK_MB" in posix.environ
    # A handler that swallows RecursionError would turn a deep recursion into a wrong answer.
    catches_all = any(f"except{what}" in source for what in (":", " :", " Exception", " BaseExc"))
    least = GENEROUS_FRAMES if generous or catches_all else 1
    set_limit = sys.setrecursionlimit

    # A limit that was chosen for smaller boards must not spoil the second try, nor a huge one turn
    # endless recursion into a lack of memory.
    def set_limit_within_bounds(limit: int, /) -> None:
        set_limit(min(max(limit, least), GENEROUS_FRAMES))

    set_limit_within_bounds(sys.getrecursionlimit())
    sys.setrecursionlimit = set_limit_within_bounds
    if generous:
        # Each collection walks the frames, which can take longer than the recursion itself.
        gc.set_threshold(20_000, 3, 3)
    if least > 1 and (3, 12) <= sys.version_info < (3, 14):
        lift_native_limit()


def lift_native_limit() -> None:
    """Lets recursion through C code, such as `@cache` or `any`, go as deep as the rest.

    Python 3.12 and 3.13 stop it after as few as 500 calls, whatever the stack, and have no setting
    for that. Their counter is the field of the thread's state that follows the recursion limit.
    """
    try:
        import ctypes
    except ImportError:
        return
    state = ctypes.pythonapi.PyThreadState_Get
    state.restype = ctypes.POINTER(ctypes.c_int)
    fields = state()
    for at in range(16):
        if fields[at] == GENEROUS_FRAMES:
            fields[at + 1] = 4 * GENEROUS_FRAMES
            return
