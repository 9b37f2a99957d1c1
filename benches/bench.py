"""The work that is measured: a folder with the same Minesweeper cases in every tool's own form."""

from __future__ import annotations

import json
import os
import random
import re
import runpy
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

REPOSITORY = Path(__file__).resolve().parent.parent
SOLUTIONS = REPOSITORY / "solutions/minesweeper"
# The peers' own environment: a shim, or what is installed globally, would slow each of their cases.
PYTHON = sys.executable
OJ = [sys.executable, "oj.py"]
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "stored.py"]


@dataclass
class Bench:
    judge: Path
    root: Path
    runs: int
    manifest: Path = REPOSITORY / "problems/minesweeper/problem.toml"

    def folder(self, cases: int, sides: tuple[int, int] = (5, 5)) -> Folder:
        path = self.root / f"{cases}-cases-{sides[0]}-to-{sides[1]}"
        folder = Folder(self, path)
        if not path.exists():
            folder.fill(cases, sides)
        return folder

    def median(self, measure: Callable[[], float]) -> float:
        return self.medians(measure)[0]

    def medians(self, *measures: Callable[[], float]) -> list[float]:
        """The measures take turns, so a slow spell meets them all. The first round warms caches."""
        rounds = [[measure() for measure in measures] for _ in range(1 + self.runs)]
        return [median(figures) for figures in zip(*rounds[1:], strict=True)]


@dataclass
class Outcome:
    seconds: float
    output: str


@dataclass
class Folder:
    bench: Bench
    path: Path

    def fill(self, count: int, sides: tuple[int, int]) -> None:
        shutil.copytree(REPOSITORY / "benches/peers", self.path)
        shutil.copytree(SOLUTIONS, self.path / "solutions/minesweeper")
        for name, source in [
            ("solution.py", "breadth_first.py"),
            ("reference.py", "breadth_first.py"),
            ("solution.cpp", "breadth_first.cpp"),
            ("solution.rs", "depth_first.rs"),
        ]:
            # With a line of its own, it is built as a user's file is, and not found in the binary.
            self.write(name, (SOLUTIONS / source).read_text() + "\n")
        manifest = self.bench.manifest.read_text()
        bounded = re.sub(r"(?m)^(rows|cols) = .*", rf"\1 = {list(sides)}", manifest)
        self.write("problems/minesweeper/problem.toml", bounded)

        cases = make_cases(count, sides[1])
        self.write("cases.json", json.dumps(cases))
        tables = (
            f'[[case]]\nname = "case {at}"\ninput.board = {json.dumps(board)}\n'
            f"input.click = {click}\nexpected = {json.dumps(expected)}\n"
            for at, (board, click, expected) in enumerate(cases)
        )
        self.write("problems/minesweeper/cases/all.toml", "\n".join(tables))
        for at, (board, (row, col), expected) in enumerate(cases):
            self.write(f"test/{at}.in", "\n".join([f"{len(board)} {row} {col}", *board, ""]))
            self.write(f"test/{at}.out", "\n".join([*expected, ""]))

    def write(self, name: str, text: str) -> None:
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text)

    def save(self, name: str) -> None:
        """Changes a file as an edit would, so that no build of it is cached."""
        comment = "#" if name.endswith(".py") else "//"
        self.write(name, f"{(self.path / name).read_text()}{comment} {time.time_ns()}\n")

    def start(self, command: Sequence[str | Path], **options: Any) -> subprocess.Popen[str]:
        environment = {
            **os.environ,
            "XDG_CACHE_HOME": str(self.bench.root / "cache"),
            "XDG_DATA_HOME": str(self.bench.root / "data"),
            "GRIDJUDGE_PYTHON": PYTHON,
            # pytest is timed without hypothesis, which would load itself as a plugin.
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        return subprocess.Popen(command, cwd=self.path, env=environment, text=True, **options)

    def run(self, command: Sequence[str | Path], status: int = 0) -> Outcome:
        """A tool that ends with another `status` has not done the work, so it gets no figure."""
        started = time.perf_counter()
        process = self.start(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        output, errors = process.communicate()
        if process.returncode != status:
            sys.exit(f"{command} ended with {process.returncode}:\n{output[-2000:]}{errors}")
        return Outcome(time.perf_counter() - started, output)

    def judge(self, arguments: str, status: int = 0) -> Outcome:
        return self.run([self.bench.judge, *arguments.split()], status)

    def timer(self, command: Sequence[str | Path], saved: str | None) -> Callable[[], float]:
        def once() -> float:
            if saved:
                self.save(saved)
            return self.run(command).seconds

        return once

    def time(self, command: Sequence[str | Path], saved: str | None = None) -> float:
        return self.bench.median(self.timer(command, saved))

    def time_judge(self, arguments: str, saved: str | None = None) -> float:
        return self.time([self.bench.judge, *arguments.split()], saved)


def make_cases(count: int, side: int) -> list[tuple[list[str], list[int], list[str]]]:
    solve = runpy.run_path(str(SOLUTIONS / "breadth_first.py"))["Solution"]().updateBoard
    chance = random.Random(529)
    cases = []
    for _ in range(count):
        mines = chance.choice([0.02, 0.1, 0.2])
        board = ["".join(chance.choices("EM", [1 - mines, mines], k=side)) for _ in range(side)]
        click = [chance.randrange(side), chance.randrange(side)]
        answer = solve([list(row) for row in board], click)
        cases.append((board, click, ["".join(row) for row in answer]))
    return cases
