"""Where a mutant's text differs from the original."""

from __future__ import annotations

from collections.abc import Callable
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


def hunks_between(old_text: str, new_text: str) -> list[Hunk]:
    """The texts' lines end in line feeds alone."""
    # Most mutants change one line, and merely splitting a long file takes a tenth of their time.
    old_text, new_text = f"\n{old_text}\n", f"\n{new_text}\n"
    most = min(len(old_text), len(new_text))
    same = _longest(most, lambda low, high: old_text.startswith(new_text[low:high], low))
    start = old_text.rfind("\n", 0, same)
    same = _longest(most - start, lambda low, high: old_text.endswith(new_text[-high : -low or None], 0, -low or None))
    tail = len(old_text) - old_text.find("\n", len(old_text) - same)
    old, new = (text[start : len(text) - tail].split("\n")[1:] for text in (old_text, new_text))
    head = old_text.count("\n", 0, start)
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


def _longest(most: int, is_same_between: Callable[[int, int], bool]) -> int:
    low, high = 0, most
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if is_same_between(low, middle) else (low, middle - 1)
    return low
