"""What a forked check can end in."""

from __future__ import annotations

from typing import NamedTuple

from .reports import Error, Report


class Answer(NamedTuple):
    """The errors beyond the baseline. With `stopped_early` there may be more."""

    errors: list[Error]
    stopped_early: bool = False


class Doubt(Exception):
    """The answer might not be the command's."""


class NeedsReload(Exception):
    """The edit reaches further than a patch can, so its whole module must be read again."""


class Rehearsal(NamedTuple):
    """A check of one module with no mutant in it, which shows what a mutant is not to blame for."""

    module: str
    reloaded: bool


class Rehearsed(NamedTuple):
    report: Report
    #: It said nothing that the build did not. Otherwise only an equal report can be believed.
    is_faithful: bool


class NeedsRehearsal(Exception):
    """Only an untouched fork can rehearse, so the check must wait for one and start again."""

    def __init__(self, rehearsals: list[Rehearsal]) -> None:
        super().__init__(rehearsals)
        self.rehearsals = rehearsals
