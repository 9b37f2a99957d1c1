"""Sets solution.py against reference.py with hypothesis, and prints what came of it as JSON.

Arguments: the least and the greatest side, the number of examples, and the seed.
"""

from __future__ import annotations

import contextlib
import copy
import json
import sys

import reference
import solution
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

LEAST, GREATEST, EXAMPLES, SEED = map(int, sys.argv[1:])
tried = 0
failing: list[int] | None = None


@st.composite
def games(draw: st.DrawFn) -> tuple[list[list[str]], list[int]]:
    rows, cols = draw(st.integers(LEAST, GREATEST)), draw(st.integers(LEAST, GREATEST))
    row = st.lists(st.sampled_from("EM"), min_size=cols, max_size=cols)
    board = draw(st.lists(row, min_size=rows, max_size=rows))
    return board, [draw(st.integers(0, rows - 1)), draw(st.integers(0, cols - 1))]


@seed(SEED)
@settings(
    max_examples=EXAMPLES, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(games())
def agree(game: tuple[list[list[str]], list[int]]) -> None:
    global tried, failing
    tried += 1
    board, click = game
    expected = reference.Solution().updateBoard(copy.deepcopy(board), click)
    if solution.Solution().updateBoard(copy.deepcopy(board), click) != expected:
        # The last failure that hypothesis plays is its smallest.
        failing = [len(board), len(board[0])]
        raise AssertionError


with contextlib.suppress(AssertionError):
    agree()
print(json.dumps({"tried": tried, "failing": failing}))
