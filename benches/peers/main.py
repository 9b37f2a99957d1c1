"""What oj needs around a Python solution: read one case, and print its answer."""

import sys

from solution import Solution

_, row, col, *lines = sys.stdin.read().split()
for line in Solution().updateBoard([list(line) for line in lines], [int(row), int(col)]):
    print("".join(line))
