"""The judge's own costs, and how they grow. Each function gives a table's rows."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from against_peers import Row, seconds
from bench import PYTHON, REPOSITORY, Bench, Folder

# A folder, and the arguments that the judge is given in it.
Work = tuple[Folder, str]

LARGEST_CASE = """
[[case]]
input.click = [0, 0]
[case.input.board]
rows = 2000
cols = 2000
weights = { E = 4, M = 1 }
seed = 1
set = [[0, 0, "M"]]
"""


@dataclass
class Own:
    """What the judge's process used, without its workers."""

    cpu_seconds: float
    peak_mb: float


def own_use(folder: Folder, arguments: str, status: int = 0) -> Own:
    command = [str(folder.bench.judge), *arguments.split()]
    process = folder.start(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    entry, peak_kb = Path(f"/proc/{process.pid}"), 0
    # Its peak size goes with its memory, so it is read while it runs. Its CPU time stays until it
    # is reaped.
    while not os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT | os.WNOHANG):
        if found := re.search(r"VmHWM:\s*(\d+)", (entry / "status").read_text()):
            peak_kb = int(found[1])
        time.sleep(0.005)
    ticks = (entry / "stat").read_text().rpartition(") ")[2].split()[11:13]
    if process.wait() != status:
        sys.exit(f"{command} ended with {process.returncode}")
    return Own(sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), peak_kb / 1024)


def per_input(bench: Bench) -> Iterator[Row]:
    folder, inputs = bench.folder(0), 500_000
    folder.run(["gcc", "-O2", "-o", "pipe", "pipe.c"])
    command = f"compare solution.rs --cases {inputs} --no-timing"
    floor, own = bench.medians(
        lambda: float(folder.run(["./pipe"]).output),
        lambda: own_use(folder, command).cpu_seconds / inputs * 1e6,
    )
    yield f"{own:.1f} µs", f"a pipe message {floor:.1f} µs", f"{own / floor:.1f}×", "at most 4×"


def growth(bench: Bench, tenth: Work, whole: Work) -> Row:
    def timer(folder: Folder, arguments: str) -> Callable[[], float]:
        return lambda: folder.judge(arguments).seconds

    small, large = bench.medians(timer(*tenth), timer(*whole))
    return seconds(large), f"a tenth: {seconds(small)}", f"{large / small:.1f}×", "at most 12×"


def more_cases(bench: Bench) -> Iterator[Row]:
    yield growth(bench, *((bench.folder(cases), "test solution.rs") for cases in (2000, 20_000)))


def more_cells(bench: Bench) -> Iterator[Row]:
    folders = (bench.folder(20, sides=(side, side)) for side in (95, 300))
    yield growth(bench, *((folder, "test solution.rs") for folder in folders))


def more_submissions(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(30)
    text = (folder.path / "reference.py").read_text()
    for count in (50, 500):
        for student in range(count):
            folder.write(f"class-{count}/{student}.py", f"{text}# {student}\n")
    yield growth(bench, *((folder, f"test class-{count}") for count in (50, 500)))


def whole_class(bench: Bench) -> Iterator[Row]:
    """A third of the class is wrong, in one of two ways. No two files are the same."""
    folder = bench.folder(30)
    right = (folder.path / "reference.py").read_text()
    wrong = [f"def updateBoard(board, click):\n    return {answer}\n" for answer in ("board", "[]")]
    texts = [right, right, wrong[0], right, right, wrong[1]]

    def download(students: int) -> str:
        """Writes new files each time, so that no build is cached, and returns the arguments."""
        with zipfile.ZipFile(folder.path / "submissions.zip", "w") as archive:
            for student in range(students):
                text = f"{texts[student % len(texts)]}# {time.time_ns()}\n"
                archive.writestr(f"student{student}_{student}_1_minesweeper.py", text)
        return "grade submissions.zip --problem minesweeper --out graded"

    whole, start = bench.medians(
        lambda: folder.judge(download(1000)).seconds,
        lambda: sum(folder.run([PYTHON, "-c", ""]).seconds for _ in range(1000)),
    )
    beside = f"1,000 starts of Python in a row: {seconds(start)}"
    yield seconds(whole), beside, f"{whole / start:.1f}×", "under 30 s on two cores"
    few, many = (own_use(folder, download(students)).peak_mb for students in (100, 1000))
    yield f"{many:.0f} MB", f"a tenth: {few:.0f} MB", f"{many / few:.1f}×", "under 64 MB"


def memory_over_inputs(bench: Bench) -> Iterator[Row]:
    few, many = (
        own_use(bench.folder(0), f"compare solution.rs --cases {cases} --no-timing").peak_mb
        for cases in (100_000, 1_000_000)
    )
    yield f"{many:.0f} MB", f"a tenth: {few:.0f} MB", f"{many / few:.1f}×", "no growth"


def memory_over_cases(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(20_000)
    cases = (folder.path / "problems/minesweeper/cases/all.toml").read_text()
    larger = Folder(bench, bench.root / "100000-cases")
    larger.fill(0, (5, 5))
    for part in range(5):
        larger.write(f"problems/minesweeper/cases/{part}.toml", cases)
    yield f"{own_use(larger, 'test solution.rs').peak_mb:.0f} MB", "", "", "under 97 MB"


def memory_while_shrinking(bench: Bench) -> Iterator[Row]:
    """One fault shows on any board, and the other only on a very large one."""
    folder = Folder(bench, bench.root / "largest-board")
    folder.fill(0, (1, 2000))
    folder.write("problems/minesweeper/cases/all.toml", LARGEST_CASE)
    right = (folder.path / "solution.rs").read_text()
    for title, min_rows in [("shrinks to a cell", 1), ("needs 1,500 rows", 1500)]:
        slip = f"= if board.len() >= {min_rows} {{ 'B' }} else {{ 'X' }};"
        folder.write("wrong.rs", right.replace("= 'X';", slip))
        peak_mb = own_use(folder, "test wrong.rs --time-limit 10000", status=1).peak_mb
        yield f"{peak_mb:.0f} MB for a fault that {title}", "", "", "under 400 MB"


def built_in(bench: Bench) -> Iterator[Row]:
    folder = Folder(bench, bench.root)
    slugs = [path.parent.name for path in REPOSITORY.glob("problems/*/problem.toml")]
    pages = [path.parent.name for path in REPOSITORY.glob("problems/*/page.js")]
    command = f"run {' '.join(sorted(set(slugs) - set(pages)))}"
    yield seconds(folder.time_judge(command)), "", "", ""
    yield f"{own_use(folder, command).peak_mb:.0f} MB", "", "", "under 100 MB"
