"""Measures gridjudge, beside its peers where it has any, and prints a Markdown table."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

import against_peers
import builds
import costs
import same_work
import slips
import waits
from bench import Bench

MEASURES = {
    "1,000 stored cases, C++ already built": against_peers.stored_cpp,
    "1,000 stored cases, Python": against_peers.stored_python,
    "Save to verdict, 30 cases, Python": against_peers.save_python,
    "Save to verdict, 30 cases, C++ with its compile": against_peers.save_cpp,
    "Save to verdict in each language": waits.save_in_each_language,
    "Save to verdict under `--watch`, a wrong answer": waits.save_under_watch,
    "The whole report on an endless recursion in Java": waits.endless_recursion,
    "The first C++ verdict on a new machine": waits.first_cpp_verdict,
    "The page problem": waits.page,
    "Generated inputs, C++": against_peers.generated_cpp,
    "Generated inputs, Python": against_peers.generated_python,
    "Generated lists and trees, Python": against_peers.generated_nodes,
    "Find and shrink a spread in four directions": against_peers.find_and_shrink,
    "The judge's own CPU time per generated input": costs.per_input,
    "20,000 stored cases": costs.more_cases,
    "20 boards of 90,000 cells": costs.more_cells,
    "500 Python submissions": costs.more_submissions,
    "`grade` on a class of 1,000": costs.whole_class,
    "The judge's memory over 1,000,000 inputs": costs.memory_over_inputs,
    "The judge's memory over 100,000 stored cases": costs.memory_over_cases,
    "The judge's memory while it shrinks a 2,000×2,000 board": costs.memory_while_shrinking,
    "`run` on the built-in problems but the page": costs.built_in,
    "Cold release build, one run": builds.cold_build,
    "`cargo test`, one run": builds.test_suite,
    "A bare `run`": builds.bare_run,
    "The same work as the first release": same_work.in_turns,
    "`explain` on slips in Python, JavaScript and TypeScript": slips.interpreted_slips,
    "`explain` on slips in the compiled languages": slips.compiled_slips,
    "`explain` on faults of understanding": slips.faults,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="benches/run", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows whose titles hold one of these")
    parser.add_argument("--judge", type=Path, required=True, help="the gridjudge to measure")
    parser.add_argument("--runs", type=int, default=5, help="how many runs a median is taken of")
    options = parser.parse_args()
    words = [word.lower() for word in options.words] or [""]
    chosen = [title for title in MEASURES if any(word in title.lower() for word in words)]
    if not chosen:
        parser.error("no title holds such a word")

    print("| Work | gridjudge | Beside | Ratio | Goal |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory(prefix="gridjudge-bench-") as root:
        bench = Bench(options.judge.resolve(), Path(root), options.runs)
        for title in chosen:
            for at, row in enumerate(MEASURES[title](bench)):
                print(f"| {'' if at else title} | {' | '.join(row)} |", flush=True)


main()
