"""Work that the first release could do too, given to both judges in turns.

A ratio to a peer moves with the machine. These rows show whether the judge itself has slowed down.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from against_peers import Row, seconds, spread_in_four_directions
from bench import Bench
from builds import EARLIER_COMMIT, earlier_release_with_judge
from costs import own_use

# Each of these is short, and the differences are small, so they get more runs than other rows do.
RUNS_FACTOR = 5


def stored(bench: Bench, cases: int, solution: str, side: int = 5) -> float:
    return bench.folder(cases, (side, side)).judge(f"test {solution}").seconds


def saved(bench: Bench, solution: str) -> float:
    bench.folder(30).save(solution)
    return stored(bench, 30, solution)


def generated(bench: Bench, cases: int, solution: str) -> float:
    return bench.folder(0).judge(f"compare {solution} --cases {cases} --no-timing").seconds


def find_and_shrink(bench: Bench) -> float:
    folder = bench.folder(0, sides=(1, 8))
    folder.write("solution.py", spread_in_four_directions())
    return folder.judge("compare solution.py --no-timing --seed 1", status=1).seconds


def own_cpu_time(bench: Bench) -> float:
    return own_use(bench.folder(0), "compare solution.rs --cases 500000 --no-timing").cpu_seconds


WORK: dict[str, Callable[[Bench], float]] = {
    "1,000 stored cases in C++": lambda bench: stored(bench, 1000, "solution.cpp"),
    "1,000 stored cases in Python": lambda bench: stored(bench, 1000, "solution.py"),
    "20,000 stored cases": lambda bench: stored(bench, 20_000, "solution.rs"),
    "20 boards of 90,000 cells": lambda bench: stored(bench, 20, "solution.rs", side=300),
    "a save in Python": lambda bench: saved(bench, "solution.py"),
    "a save in C++": lambda bench: saved(bench, "solution.cpp"),
    "200,000 generated inputs in C++": lambda bench: generated(bench, 200_000, "solution.cpp"),
    "50,000 generated inputs in Python": lambda bench: generated(bench, 50_000, "solution.py"),
    "finding and shrinking": find_and_shrink,
    "its own CPU time over 500,000 inputs": own_cpu_time,
}


def in_turns(bench: Bench) -> Iterator[Row]:
    """Both judges get the earlier release's problem.toml, since it cannot read a later one."""
    earlier = earlier_release_with_judge(bench)
    manifest = earlier.root / "source/problems/minesweeper/problem.toml"
    earlier = replace(earlier, manifest=manifest)
    runs = RUNS_FACTOR * bench.runs
    ours = replace(bench, root=bench.root / "same-work", runs=runs, manifest=manifest)
    for title, measure in WORK.items():
        now, then = ours.medians(partial(measure, ours), partial(measure, earlier))
        beside = f"{EARLIER_COMMIT}: {seconds(then)}"
        yield f"{seconds(now)} for {title}", beside, f"{now / then:.2f}×", "at most 1×"
