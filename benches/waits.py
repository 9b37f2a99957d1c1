"""What a person waits for, beside a floor. Each function gives a table's rows."""

from __future__ import annotations

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from statistics import median

from against_peers import COMPILE, Row, seconds
from bench import REPOSITORY, SOLUTIONS, Bench, Folder
from screen import on_screen

SOLUTION_IN = {
    "Python": "breadth_first.py",
    "JavaScript": "breadth_first.js",
    "TypeScript": "explicit_stack.ts",
    "Java": "breadth_first.java",
    "Go": "recursive.go",
    "C": "breadth_first.c",
    "C++": "breadth_first.cpp",
    "Rust": "depth_first.rs",
}
# A piece of the solution, and a replacement with which it no longer spreads along the diagonals.
MISTAKE_IN = {
    "Python": ('if board[r][c] == "E"', 'if board[r][c] == "E" and (r == row or c == col)'),
    "Java": ("col, 'E')", "col, 'E') && (row == cell[0] || col == cell[1])"),
    "TypeScript": ('=== "E"', '=== "E" && (r === cell[0] || c === cell[1])'),
}
# The words with which a report gives its verdict, and then its failing input.
VERDICT = "wrong"
FAILURE = "Smallest failing input"
# A person takes longer than this between two saves, and the judge less to get ready for the next.
THINKING_SECONDS = 3
# It never ends unless it remembers a copy before it recurses.
CLONE_GRAPH = """class Solution {
    Map<Node, Node> copies = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node == null || copies.containsKey(node)) return copies.get(node);
        Node copy = new Node(node.val);
        %s
        %s
        return copy;
    }
}
"""
REMEMBER = "copies.put(node, copy);"
RECURSE = "for (Node other : node.neighbors) copy.neighbors.add(cloneGraph(other));"
BROWSER_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def save_in_each_language(bench: Bench) -> Iterator[Row]:
    """Each is shown beside Python, which comes first. It needs every language's toolchain."""
    folder = bench.folder(30)
    times: dict[str, float] = {}
    for language, name in SOLUTION_IN.items():
        folder.write(name, (SOLUTIONS / name).read_text())
        own = times[language] = folder.time_judge(f"test {name}", saved=name)
        python = times["Python"]
        yield f"{language} {seconds(own)}", "Python", f"{own / python:.1f}×", ""


def save_under_watch(bench: Bench) -> Iterator[Row]:
    """`test` shows the verdict and the smallest input together, and the pane in turn."""
    for language, (piece, mistake) in MISTAKE_IN.items():
        name = SOLUTION_IN[language]
        right = (SOLUTIONS / name).read_text()
        wrong = right.replace(piece, mistake)
        verdict, failure, once = waits_for_wrong_file(bench.folder(30), name, right, wrong)
        beside = f"one `test` {seconds(once)}"
        for what, own in (f"{language}, the verdict", verdict), ("and its smallest input", failure):
            yield f"{what} {seconds(own)}", beside, f"{own / once:.2f}×", "at most 0.5×"


def waits_for_wrong_file(folder: Folder, name: str, right: str, wrong: str) -> list[float]:
    """From a save until the pane shows the verdict and the failure, and until `test` shows both."""

    def save(copy: str, text: str) -> float:
        """Each save has a comment of its own, so that no build of it is cached."""
        comment = "#" if name.endswith(".py") else "//"
        started = time.perf_counter()
        folder.write(f"{copy}/{name}", f"{text}{comment} {time.time_ns()}\n")
        return started

    rounds = []
    save("watched", wrong)
    with on_screen(folder, f"test watched/{name} --watch") as pane:
        pane.wait_for(FAILURE)
        for _ in range(1 + folder.bench.runs):
            # The pane shows each report until the next, so a right file clears the last away.
            save("watched", right)
            pane.wait_for("generated (seed")
            time.sleep(THINKING_SECONDS)
            saved = save("once", wrong)
            with on_screen(folder, f"test once/{name}") as terminal:
                once = terminal.wait_for(FAILURE) - saved
                terminal.wait_for("Debug it")
            saved = save("watched", wrong)
            verdict = pane.wait_for(VERDICT) - saved
            failure = pane.wait_for(FAILURE) - saved
            pane.wait_for("Watching")
            rounds.append((verdict, failure, once))
    return [median(figures) for figures in zip(*rounds[1:], strict=True)]


def endless_recursion(bench: Bench) -> Iterator[Row]:
    """Each overflow ends its process, and Java's are the slowest to start."""
    folder = Folder(bench, bench.root / "recursion")
    folder.write("Endless.java", CLONE_GRAPH % (RECURSE, REMEMBER))
    folder.write("Right.java", CLONE_GRAPH % (REMEMBER, RECURSE))
    endless, right = bench.medians(
        lambda: folder.judge("test Endless.java", status=1).seconds,
        lambda: folder.judge("test Right.java").seconds,
    )
    yield seconds(endless), f"the right solution {seconds(right)}", f"{endless / right:.0f}×", ""


def first_cpp_verdict(bench: Bench) -> Iterator[Row]:
    folder = bench.folder(30)
    cache = bench.root / "cache"

    def with_empty_cache() -> float:
        shutil.rmtree(cache, ignore_errors=True)
        own = folder.judge("test solution.cpp").seconds
        # This waits for the headers that are being precompiled, which would slow the plain compile.
        folder.save("solution.cpp")
        folder.judge("test solution.cpp")
        return own

    own, plain = bench.medians(with_empty_cache, lambda: folder.run(COMPILE.split()).seconds)
    yield seconds(own), f"g++ -O2 {seconds(plain)}", f"{own / plain:.1f}×", "at most 1.3×"


def page(bench: Bench) -> Iterator[Row]:
    folder = Folder(bench, bench.root)
    # Chromium refuses to start its own sandbox as root.
    flags = [*BROWSER_FLAGS, "--no-sandbox"] if os.geteuid() == 0 else BROWSER_FLAGS

    def bare_start() -> float:
        profile = f"--user-data-dir={tempfile.mkdtemp(dir=bench.root)}"
        return folder.run(["chromium", *flags, profile, "--dump-dom", "about:blank"]).seconds

    idle = page_without_steps(bench)
    own, loads, start = bench.medians(
        lambda: folder.judge("run sudoku-board").seconds,
        lambda: idle.judge("run sudoku-board").seconds,
        bare_start,
    )
    beside = f"a start of Chromium {seconds(start)}"
    yield seconds(own), beside, f"{own / start:.1f}×", "at most 3×"
    yield f"as many cases with no steps {seconds(loads)}", beside, f"{loads / start:.1f}×", ""


def page_without_steps(bench: Bench) -> Folder:
    """The page problem, with cases that only load the page and read it. They are its floor."""
    folder = Folder(bench, bench.root / "no-steps")
    problem = folder.path / "problems/sudoku-board"
    for top in "problems", "solutions":
        source = REPOSITORY / top / problem.name
        ignored = shutil.ignore_patterns("react")
        shutil.copytree(source, folder.path / top / problem.name, ignore=ignored)
    files = list(problem.glob("cases/*.toml"))
    count = sum(file.read_text().count("[[case]]") for file in files)
    shutil.rmtree(problem / "cases")
    # Each case has a puzzle of its own, with one given.
    puzzles = ("." * at + "1" + "." * (80 - at) for at in range(count))
    cases = (f'[[case]]\ninput.puzzle = "{puzzle}"\ninput.steps = []\n' for puzzle in puzzles)
    folder.write(f"problems/{problem.name}/cases/all.toml", "\n".join(cases))
    return folder
