"""What mypy reported, as plain values that can leave a fork."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from mypy.errors import Errors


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
    reported = (
        Error(path, info.line, info.code.code if info.code else "", info.message)
        for path, infos in errors.error_info_map.items()
        for info in infos
        if info.severity == "error" and not info.hidden
    )
    silenced = (
        Silenced(path, line, code)
        for path, lines in errors.used_ignored_lines.items()
        for line, codes in lines.items()
        for code in codes
    )
    # mypy prints the equal errors of a line once.
    report = Report(list(dict.fromkeys(reported)), Counter(silenced))
    errors.error_info_map.clear()
    errors.used_ignored_lines.clear()
    errors.flushed_files.clear()
    errors.has_blockers.clear()
    return report


def beyond(errors: Iterable[Error], known: Iterable[Error]) -> list[Error]:
    """The errors that `known` does not account for, wherever lines have moved. Each known error excuses one."""
    excuses = Counter(map(_identity, known))
    new = []
    for error in errors:
        excuses[_identity(error)] -= 1
        if excuses[_identity(error)] < 0:
            new.append(error)
    return new


def _identity(error: Error) -> tuple[str, str, str]:
    return error.path, error.code, re.sub(r"\bline \d+", "line", error.message)
