"""Writes each string as its length, a "#", and its characters.

The decoder takes the characters by their count and never looks at them, so they can be anything.

Time and space are in proportion to the total length.
"""

from __future__ import annotations


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs: list[str] = []
        position = 0
        while position < len(s):
            # A length holds only digits, so the first mark from here is the one that ends it.
            mark = s.index("#", position)
            start = mark + 1
            end = start + int(s[position:mark])
            strs.append(s[start:end])
            position = end
        return strs
