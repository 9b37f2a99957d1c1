"""The tests; and the first build and a bare `run`, beside the release that had 33 problems."""

from __future__ import annotations

import resource
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from against_peers import Row, seconds
from bench import REPOSITORY, Bench, Folder
from costs import own_use

EARLIER_COMMIT = "3123c4d"


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float


def children_cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def build_cold(source: Folder, target: Path) -> Cost:
    """Builds into `target`, which does not exist yet. Downloads are not timed."""
    source.run(["cargo", "fetch", "--locked"])
    # This variable would lend the build the embedded programs of another.
    cargo = ["env", "-u", "GRIDJUDGE_BUILD_FOLDER", "cargo"]
    cpu_before = children_cpu_seconds()
    built = source.run([*cargo, "build", "--release", "--frozen", "--target-dir", target])
    return Cost(built.seconds, children_cpu_seconds() - cpu_before)


def earlier_release(bench: Bench) -> Bench:
    """Its judge exists once `build_earlier_release` has run."""
    root = bench.root / EARLIER_COMMIT
    return Bench(root / "target/release/gridjudge", root, bench.runs)


def earlier_release_with_judge(bench: Bench) -> Bench:
    if not earlier_release(bench).judge.exists():
        build_earlier_release(bench)
    return earlier_release(bench)


def build_earlier_release(bench: Bench) -> Cost:
    root = earlier_release(bench).root
    source, archive = Folder(bench, root / "source"), root / "source.tar"
    source.path.mkdir(parents=True)
    Folder(bench, REPOSITORY).run(["git", "archive", "--output", archive, EARLIER_COMMIT])
    source.run(["tar", "--extract", "--file", archive])
    return build_cold(source, root / "target")


def cold_build(bench: Bench) -> Iterator[Row]:
    def row(ours: float, earlier: float, unit: str, goal: str) -> Row:
        beside = f"{EARLIER_COMMIT}: {earlier:.0f} {unit}"
        return f"{ours:.0f} {unit}", beside, f"{ours / earlier:.1f}×", goal

    earlier = build_earlier_release(bench)
    ours = build_cold(Folder(bench, REPOSITORY), bench.root / "target")
    yield row(ours.seconds, earlier.seconds, "s", "at most 1×")
    yield row(ours.cpu_seconds, earlier.cpu_seconds, "s of CPU time", "")


def test_suite(bench: Bench) -> Iterator[Row]:
    """The build is not timed. The CPU time is shown, since more cores would only share it."""
    source = Folder(bench, REPOSITORY)
    # The tests look for Python as a user's judge does, and must not get the peers'.
    command = ["env", "-u", "GRIDJUDGE_PYTHON", "cargo", "test", "--locked"]
    source.run([*command, "--no-run"])
    cpu_before = children_cpu_seconds()
    taken = source.run(command).seconds
    cpu_seconds = children_cpu_seconds() - cpu_before
    beside = f"its CPU time {cpu_seconds:.0f} s"
    yield f"{taken:.0f} s", beside, f"{taken / cpu_seconds:.2f}×", "180 s on two cores"


def empty_folder(bench: Bench) -> Folder:
    (bench.root / "empty").mkdir(exist_ok=True)
    return Folder(bench, bench.root / "empty")


def bare_run(bench: Bench) -> Iterator[Row]:
    ours, earlier = empty_folder(bench), empty_folder(earlier_release_with_judge(bench))
    now, then = bench.medians(
        lambda: ours.judge("run").seconds,
        lambda: earlier.judge("run").seconds,
    )
    yield seconds(now), f"{EARLIER_COMMIT}: {seconds(then)}", f"{now / then:.2f}×", "at most 0.5×"
    now, then = (own_use(folder, "run").peak_mb for folder in (ours, earlier))
    yield f"{now:.0f} MB", f"{EARLIER_COMMIT}: {then:.0f} MB", f"{now / then:.1f}×", "under 100 MB"
