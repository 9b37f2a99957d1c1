"""Breadth-first search from the click.

A cell is opened the moment it is reached, so the board doubles as the record of visited cells and
nothing is queued twice. Only blank cells pass the opening on to their neighbours.

Time and space are O(rows * cols).
"""

from __future__ import annotations

from collections import deque
from itertools import product


class Solution:
    def updateBoard(self, board: list[list[str]], click: list[int]) -> list[list[str]]:
        rows, cols = len(board), len(board[0])
        row, col = click
        if board[row][col] == "M":
            board[row][col] = "X"
            return board

        board[row][col] = "B"
        opened = deque([(row, col)])
        while opened:
            row, col = opened.popleft()
            # The window stops at the edges: an index of -1 would quietly reach the far side. It
            # holds the cell itself too, which does no harm, since that is neither "M" nor "E".
            top, bottom = max(row - 1, 0), min(row + 2, rows)
            left, right = max(col - 1, 0), min(col + 2, cols)
            if mines := sum(line[left:right].count("M") for line in board[top:bottom]):
                board[row][col] = str(mines)
                continue
            for r, c in product(range(top, bottom), range(left, right)):
                if board[r][c] == "E":
                    board[r][c] = "B"
                    opened.append((r, c))
        return board
