"""The switches and the step counters of a program that holds many edits."""

from __future__ import annotations

import builtins
import sys
from time import perf_counter_ns

CAPACITY = 8192
# Loading the file may take this many steps more than a call may.
STEPS_FOR_LOADING = 10_000

settings = [0] * CAPACITY
counts = [0] * CAPACITY
steps_left = sys.maxsize
chosen: list[int] = []
last_counter = 0
last_time = 0


class OutOfSteps(BaseException):
    """It is no `Exception`, so that few solutions catch it."""


def counted_step(counter: int) -> bool:
    global steps_left
    counts[counter] += 1
    steps_left -= 1
    if steps_left < 0:
        raise OutOfSteps
    return True


def timed_step(counter: int) -> bool:
    global steps_left, last_counter, last_time
    now = perf_counter_ns()
    spent = now - last_time if last_time else 0
    counts[last_counter] += spent
    steps_left -= spent
    last_counter = counter
    last_time = now
    if steps_left < 0:
        raise OutOfSteps
    return True


def install() -> None:
    vars(builtins).update(gridjudge_settings=settings, gridjudge_step=counted_step)


def take_counts(wanted: int) -> list[int]:
    taken = counts[:wanted]
    counts[:wanted] = [0] * wanted
    return taken


def choose(pairs: list[int]) -> bool:
    """Sets each switch in `pairs` to the number after it, and says whether anything changed."""
    if pairs == chosen:
        return False
    for switch in chosen[::2]:
        settings[switch] = 0
    for switch, setting in zip(pairs[::2], pairs[1::2]):
        settings[switch] = setting
    chosen[:] = pairs
    return True


def allow(steps: int, is_timed: bool = False) -> None:
    global steps_left, last_time
    steps_left = steps
    last_time = 0
    vars(builtins)["gridjudge_step"] = timed_step if is_timed else counted_step


def complaint(error: BaseException) -> str:
    """The line for an error. Its words are of no use to a search, and slow to find."""
    words = "out of steps" if steps_left < 0 else type(error).__name__
    return f'error crash "{words if words.isascii() else ""}"'
