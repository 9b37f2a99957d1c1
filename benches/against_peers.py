"""gridjudge beside oj, pytest, hypothesis and a shell loop. Each function gives a table's rows."""

from __future__ import annotations

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import median

from bench import OJ, PYTEST, PYTHON, REPOSITORY, SOLUTIONS, Bench, Folder

Row = tuple[str, str, str, str]

COMPILE = "g++ -std=c++20 -O2 -o main main.cpp"
LOOP = 'for case in test/*.in; do ./main <"$case" | cmp -s - "${case%.in}.out" || exit 1; done'
OJ_PYTHON = f"{PYTHON} main.py"
OJ_SECONDS = 3
# A list or a tree has as many nodes as a board has cells.
NODES = 25


def seconds(time: float) -> str:
    return f"{time:.2f} s" if time >= 1 else f"{time * 1000:.0f} ms"


def timed(own: float, peer: str, theirs: float, goal: int) -> Row:
    return seconds(own), f"{peer} {seconds(theirs)}", f"{theirs / own:,.1f}×", f"{goal}×"


def rated(own: float, peer: str, theirs: float, goal: int | None) -> Row:
    ratio = f"{own / theirs:,.0f}×"
    return f"{own:,.0f}/s", f"{peer} {theirs:,.0f}/s", ratio, f"{goal}×" if goal else ""


def stored_cpp(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(1000)
    folder.run(COMPILE.split())
    own = folder.time_judge("test solution.cpp")
    yield timed(own, "oj", folder.time([*OJ, "test", "-c", "./main"]), 100)
    yield timed(own, "shell loop", folder.time(["sh", "-c", LOOP]), 20)


def beside_pytest(folder: Folder, goal: int, saved: str | None = None) -> Row:
    """Both are over so soon that a slow spell would meet only one, unless they take turns."""
    own = folder.timer([folder.bench.judge, "test", "solution.py"], saved)
    in_turns = replace(folder.bench, runs=5 * folder.bench.runs)
    ours, theirs = in_turns.medians(own, folder.timer(PYTEST, saved))
    return timed(ours, "pytest", theirs, goal)


def stored_python(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(1000)
    own = folder.time_judge("test solution.py")
    yield timed(own, "oj", folder.time([*OJ, "test", "-c", OJ_PYTHON]), 100)
    yield beside_pytest(folder, 8)


def save_python(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(30)
    own = folder.time_judge("test solution.py", saved="solution.py")
    yield timed(own, "oj", folder.time([*OJ, "test", "-c", OJ_PYTHON], "solution.py"), 15)
    yield beside_pytest(folder, 4, saved="solution.py")


def save_cpp(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(30)
    own = folder.time_judge("test solution.cpp", saved="solution.cpp")
    both = ["sh", "-c", f'{COMPILE} && "$@"', "sh", *OJ, "test", "-c", "./main"]
    yield timed(own, "g++ and oj", folder.time(both, "solution.cpp"), 2)


def own_rate_once(folder: Folder, solution: str, cases: int) -> float:
    outcome = folder.judge(f"compare {solution} --cases {cases} --no-timing --format json")
    return float(json.loads(outcome.output)["results"][0]["generated"]) / outcome.seconds


def own_rate(folder: Folder, solution: str, cases: int) -> float:
    return folder.bench.median(lambda: own_rate_once(folder, solution, cases))


def oj_rate(folder: Folder, solution: str) -> float:
    """oj searches until it finds a failure, so it is stopped. Its start-up is not counted."""
    folder.run(COMPILE.split())
    folder.run(["gcc", "-O2", "-o", "generate", "generate.c"])
    hack = ["--hack-actual", solution, "--hack-expected", "./main", "--jobs", "2", "./generate"]

    def once() -> float:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with folder.start([*OJ, "generate-input", *hack], start_new_session=True, **pipes) as oj:
            attempts: list[float] = []
            for line in oj.stdout or []:
                if line.rstrip().endswith("hack..."):
                    attempts.append(time.perf_counter())
                    if attempts[-1] - attempts[0] > OJ_SECONDS:
                        os.killpg(oj.pid, signal.SIGKILL)
                        return (len(attempts) - 1) / (attempts[-1] - attempts[0])
        sys.exit("oj stopped by itself, so it did not do the work")

    return folder.bench.median(once)


def generated_cpp(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(0)
    own = own_rate(folder, "solution.cpp", 200_000)
    yield rated(own, "oj, two jobs,", oj_rate(folder, "./main"), 250)


def generated_python(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(0)

    def hypothesis() -> float:
        outcome = folder.run([sys.executable, "search.py", "5", "5", "1000", "0"])
        return float(json.loads(outcome.output)["tried"]) / outcome.seconds

    own = own_rate(folder, "solution.py", 50_000)
    yield rated(own, "oj, two jobs,", oj_rate(folder, OJ_PYTHON), None)
    yield rated(own, "hypothesis", bench.median(hypothesis), 50)


def generated_nodes(bench: Bench) -> Iterator[Row]:
    for shape, slug in [("lists", "reverse-linked-list"), ("trees", "invert-binary-tree")]:
        folder = folder_of_nodes(bench, slug)
        boards, own, hypothesis = bench.medians(
            partial(own_rate_once, bench.folder(0), "solution.py", 50_000),
            partial(own_rate_once, folder, "solution.py", 50_000),
            partial(hypothesis_rate_on_nodes, folder, shape),
        )
        yield f"{shape} {own:,.0f}/s", f"boards {boards:,.0f}/s", f"{own / boards:.2f}×", "0.5×"
        yield rated(own, "hypothesis", hypothesis, 50)


def folder_of_nodes(bench: Bench, slug: str) -> Folder:
    """A built-in problem with a solution in Python, and inputs that all have `NODES` nodes."""
    folder = Folder(bench, bench.root / slug)
    solutions = REPOSITORY / "solutions" / slug
    shutil.copytree(REPOSITORY / "benches/peers", folder.path)
    shutil.copytree(solutions, folder.path / "solutions" / slug)
    folder.write("solution.py", min(solutions.glob("*.py")).read_text())
    manifest = (REPOSITORY / "problems" / slug / "problem.toml").read_text()
    bounded = re.sub(r"(?m)^len = .*", f"len = [{NODES}, {NODES}]", manifest)
    folder.write(f"problems/{slug}/problem.toml", bounded)
    return folder


def hypothesis_rate_on_nodes(folder: Folder, shape: str) -> float:
    arguments = [shape, "solution.py", str(NODES), "1000"]
    outcome = folder.run([sys.executable, "search_nodes.py", *arguments])
    return int(outcome.output) / outcome.seconds


def spread_in_four_directions() -> str:
    """A Python solution whose fault shows on no board smaller than 3×3."""
    right = (SOLUTIONS / "breadth_first.py").read_text()
    spread = 'if board[r][c] == "E"'
    return right.replace(spread, f"{spread} and (r == row or c == col)")


def find_and_shrink(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(0, sides=(1, 8))
    folder.write("solution.py", spread_in_four_directions())
    folder.judge("compare solution.py --no-timing", status=1)
    seeds = range(2 * bench.runs)
    own, theirs, own_small, theirs_small = [], [], 0, 0
    for seed in seeds:
        outcome = folder.judge(f"compare solution.py --no-timing --seed {seed} --format json", 1)
        board = json.loads(outcome.output)["results"][0]["counterexample"]["input"]["board"]
        own.append(outcome.seconds)
        own_small += [len(board), len(board[0])] == [3, 3]
        outcome = folder.run([sys.executable, "search.py", "1", "8", "1000", str(seed)])
        theirs.append(outcome.seconds)
        theirs_small += json.loads(outcome.output)["failing"] == [3, 3]
    yield timed(median(own), "hypothesis", median(theirs), 5)
    of_seeds = f"of {len(seeds)} seeds"
    yield f"3×3 on {own_small} {of_seeds}", f"hypothesis {theirs_small} {of_seeds}", "", "all"
