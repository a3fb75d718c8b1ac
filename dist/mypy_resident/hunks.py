"""Where a mutant's text differs from the original."""

from __future__ import annotations

from difflib import SequenceMatcher
from typing import NamedTuple


class Hunk(NamedTuple):
    """Replaces the lines from `first` to `last`, counted from 1. For an insertion `last` is `first - 1`."""

    first: int
    last: int
    lines: list[str]

    @property
    def growth(self) -> int:
        return len(self.lines) - (self.last - self.first + 1)

    def lies_within(self, first: int, last: int) -> bool:
        """An insertion just before or after those lines does not."""
        return first <= min(self.first, self.last) and max(self.first, self.last) <= last


def hunks_between(old: list[str], new: list[str]) -> list[Hunk]:
    # difflib is slow on a long file, and most mutants change one line.
    head = _common_length(old, new)
    tail = _common_length(old[head:][::-1], new[head:][::-1])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    return [
        Hunk(head + old_start + 1, head + old_end, new[new_start:new_end])
        for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes()
        if kind != "equal"
    ]


def edited_lines(lines: list[str], first: int, last: int, hunks: list[Hunk]) -> list[str]:
    """The lines from `first` to `last` after the hunks, which must lie within them."""
    edited = lines[first - 1 : last]
    for hunk in reversed(hunks):
        edited[hunk.first - first : hunk.last - first + 1] = hunk.lines
    return edited


def _common_length(old: list[str], new: list[str]) -> int:
    return next((index for index, (a, b) in enumerate(zip(old, new)) if a != b), min(len(old), len(new)))
