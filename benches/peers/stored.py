"""The stored cases, as a pytest user would run them."""

from __future__ import annotations

import json
from pathlib import Path

import pytest
from solution import Solution

CASES = json.loads(Path("cases.json").read_text())


@pytest.mark.parametrize(("board", "click", "expected"), CASES)
def test_case(board: list[str], click: list[int], expected: list[str]) -> None:
    answer = Solution().updateBoard([list(row) for row in board], click)
    assert ["".join(row) for row in answer] == expected
