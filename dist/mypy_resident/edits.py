"""A module's edited text, and how its lines have moved."""

from __future__ import annotations

from collections.abc import Iterable

from .hunks import Hunk, hunks_between
from .reports import Error, beyond
from .units import Module, with_line_feeds


class Edit:
    def __init__(self, module: Module, hunks: list[Hunk]) -> None:
        self.module = module
        self.hunks = hunks
        self._uneven = [hunk for hunk in self.hunks if hunk.growth]

    def moved(self, error: Error) -> Error:
        """From the old text's line to the new one's. A line that is gone counts as the last one in its place."""
        if error.path != self.module.state.xpath:
            return error
        shift = 0
        for hunk in self._uneven:
            if hunk.first <= error.line <= hunk.last:
                return error._replace(line=min(error.line, hunk.first + max(len(hunk.lines) - 1, 0)) + shift)
            if hunk.last < error.line:
                shift += hunk.growth
        return error._replace(line=error.line + shift)

    def beyond(self, errors: Iterable[Error], known: Iterable[Error]) -> list[Error]:
        """The new text's errors that the old text's do not account for."""
        return beyond(errors, map(self.moved, known), self._place)

    def _place(self, line: int) -> int:
        shift = 0
        for hunk in self._uneven:
            if 0 <= line - (hunk.first + shift) < len(hunk.lines):
                return hunk.first + shift
            shift += hunk.growth
        return line


class NewText(Edit):
    def __init__(self, module: Module, text: str) -> None:
        super().__init__(module, hunks_between(with_line_feeds(module.source), with_line_feeds(text)))
        self.text = text
