"""How often `explain` finds a fault that was put into a right solution, and how soon.

The solutions and their faults are in `slips/`. A slip is one line. A fault is a mistake of
understanding, which may take several lines to mend.
"""

from __future__ import annotations

import difflib
import json
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from bench import Bench, Folder

CORPUS = Path(__file__).resolve().parent / "slips"
INTERPRETED = {"python": "py", "javascript": "js", "typescript": "ts"}
COMPILED = {"cpp": "cpp", "c": "c", "java": "java", "go": "go", "rust": "rs"}


@dataclass
class Wrong:
    """A right solution with one fault put in."""

    name: str
    problem: str
    kind: str
    text: str
    # The lines of `text` that differ from the right solution, and those around a missing one.
    lines: set[int]


@dataclass
class Finding:
    seconds: float
    has_line: bool
    is_on_the_line: bool
    is_located: bool


def wrong_solutions(extensions: dict[str, str], table: str) -> Iterator[Wrong]:
    """Those that are listed under `table`, which is `slip` or `fault`."""
    for language, extension in extensions.items():
        solutions = tomllib.loads((CORPUS / f"{language}.toml").read_text())["solution"]
        for number, solution in enumerate(solutions):
            right = solution["source"]
            for at, change in enumerate(solution[table]):
                text = right.replace(change["old"], change["new"])
                name = f"{table}-{number}-{at}.{extension}"
                yield Wrong(name, solution["problem"], change["kind"], text, changed(text, right))


def changed(wrong: str, right: str) -> set[int]:
    matcher = difflib.SequenceMatcher(None, wrong.split("\n"), right.split("\n"), autojunk=False)
    lines: set[int] = set()
    for tag, start, end, _, _ in matcher.get_opcodes():
        if tag == "insert":
            lines.update([start, start + 1])
        elif tag != "equal":
            lines.update(range(start + 1, end + 1))
    return lines


def result_of(folder: Folder, arguments: str) -> Any:
    command: list[str | Path] = [folder.bench.judge, *arguments.split(), "--format", "json"]
    process = folder.start(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    return json.loads(process.communicate()[0])["results"][0]


def explain(folder: Folder, wrong: Wrong) -> Finding:
    folder.write(wrong.name, wrong.text)
    started = time.perf_counter()
    result = result_of(folder, f"explain {wrong.name} --problem {wrong.problem} --fix")
    seconds = time.perf_counter() - started
    location = result["location"]
    is_on_the_line = location is not None and location["line"] in wrong.lines
    is_located = is_on_the_line or is_as_good(folder, wrong, result["repair"])
    if not is_located:
        shown = f"line {location['line']} by {location['evidence']}" if location else "no line"
        print(f"{wrong.name} ({wrong.problem}, {wrong.kind}): {shown}", file=sys.stderr)
    return Finding(seconds, location is not None, is_on_the_line, is_located)


def is_as_good(folder: Folder, wrong: Wrong, repair: Any) -> bool:
    """Whether a repair elsewhere passes `compare`, on inputs that the search has not seen."""
    if repair is None:
        return False
    folder.write(f"mended-{wrong.name}", repair["source"])
    arguments = f"compare mended-{wrong.name} --problem {wrong.problem} --seed 529 --no-timing"
    return bool(result_of(folder, arguments)["verdict"] == "accepted")


def warm_folder(bench: Bench, extensions: dict[str, str]) -> Folder:
    """A folder in which each language's driver has been built, as after a first `test`."""
    folder = Folder(bench, bench.root / "slips")
    for language, extension in extensions.items():
        solution = tomllib.loads((CORPUS / f"{language}.toml").read_text())["solution"][0]
        folder.write(f"right.{extension}", solution["source"])
        folder.judge(f"test right.{extension} --problem {solution['problem']}")
    return folder


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part / max(whole, 1):.0f}%)"


def rows(bench: Bench, extensions: dict[str, str], table: str, goals: list[str]) -> list[list[str]]:
    folder = warm_folder(bench, extensions)
    findings = [explain(folder, wrong) for wrong in wrong_solutions(extensions, table)]
    located = sum(finding.is_located for finding in findings)
    on_the_line = sum(finding.is_on_the_line for finding in findings)
    shown = sum(finding.has_line for finding in findings)
    seconds = median(finding.seconds for finding in findings)
    figures = [
        (f"located: {share(located, len(findings))}", f"on the very line: {on_the_line}"),
        (f"lines that are wrong: {share(shown - located, shown)}", ""),
        (f"median {seconds:.1f} s", f"longest {max(f.seconds for f in findings):.0f} s"),
    ]
    return [[own, beside, "", goal] for (own, beside), goal in zip(figures, goals, strict=True)]


def interpreted_slips(bench: Bench) -> list[list[str]]:
    return rows(bench, INTERPRETED, "slip", ["90%", "at most 5%", "2 s"])


def compiled_slips(bench: Bench) -> list[list[str]]:
    return rows(bench, COMPILED, "slip", ["80%", "at most 5%", "10 s"])


def faults(bench: Bench) -> list[list[str]]:
    return rows(bench, INTERPRETED | COMPILED, "fault", ["75%", "at most 5%", ""])
