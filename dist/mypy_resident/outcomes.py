"""What a forked check can end in."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .reports import Error, Report

#: As in the `Question` of checker.ts.
Wanted = Literal["first", "all", "edited-files"]


class Answer(NamedTuple):
    """The errors beyond the baseline. With `stopped_early` there may be more."""

    errors: list[Error]
    stopped_early: bool = False


class Inconclusive(Exception):
    """The answer might not be the command's."""


class NeedsReload(Exception):
    """The edit reaches further than a patch can, so its whole module must be read again."""


class NeedsRebuild(Exception):
    """The edit reaches further than a trial can follow. The argument says how, for whoever debugs this."""


class Control(NamedTuple):
    """A check of one module with no edit in it, which shows what an edit is not to blame for."""

    module: str
    reloaded: bool


class ControlResult(NamedTuple):
    report: Report
    #: It said nothing that the build did not. Otherwise only an equal report can be believed.
    is_faithful: bool


class NeedsControl(Exception):
    """Only an untouched fork can run a control, so the check must wait for one and start again."""

    def __init__(self, controls: list[Control]) -> None:
        super().__init__(controls)
        self.controls = controls
