"""What mypy reported, as plain values that can leave a fork."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from mypy.errors import Errors

_LINE_NUMBER = re.compile(r"\bline \d+")


class Error(NamedTuple):
    path: str
    line: int
    code: str
    message: str


class Silenced(NamedTuple):
    """An error that a `type: ignore` comment hid."""

    path: str
    line: int
    code: str


class Report(NamedTuple):
    errors: list[Error]
    silenced: Counter[Silenced]


def take_report(errors: Errors) -> Report:
    """Empties mypy's record of errors, and leaves what it knows of each file's comments."""
    silenced = (
        Silenced(path, line, code)
        for path, lines in errors.used_ignored_lines.items()
        for line, codes in lines.items()
        for code in codes
    )
    report = Report([error for path in errors.error_info_map for error in errors_of(errors, path)], Counter(silenced))
    errors.error_info_map.clear()
    errors.used_ignored_lines.clear()
    errors.flushed_files.clear()
    errors.has_blockers.clear()
    return report


def errors_of(errors: Errors, path: str) -> list[Error]:
    reported = (
        Error(path, info.line, info.code.code if info.code else "", info.message)
        for info in errors.error_info_map.get(path, ())
        if info.severity == "error" and not info.hidden
    )
    # mypy prints the equal errors of a line once.
    return list(dict.fromkeys(reported))


def beyond(errors: Iterable[Error], known: Iterable[Error], place: Callable[[int], int] = int) -> list[Error]:
    """The errors that `known` does not account for. Each known error excuses one whose line has the same `place`."""

    def identity(error: Error) -> Error:
        return error._replace(line=place(error.line), message=_LINE_NUMBER.sub("line", error.message))

    excuses = Counter(map(identity, known))
    new = []
    for error in errors:
        excuses[identity(error)] -= 1
        if excuses[identity(error)] < 0:
            new.append(error)
    return new
