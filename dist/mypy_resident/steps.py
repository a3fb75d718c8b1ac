"""Decides how to answer a question: the quickest way first, and a slower one when that gives up."""

from __future__ import annotations

import os
from collections.abc import Generator
from functools import partial
from typing import Any

from .control import ControlRun
from .edits import NewText
from .forks import Work
from .outcomes import Answer, Control, Inconclusive, NeedsControl, NeedsRebuild, NeedsReload, Wanted
from .patch import may_be_patched
from .project import BuiltProject
from .rebuild import rebuild
from .trial import PatchTrial, try_reloaded
from .units import Module

#: Yields work for a fork, is sent what that returned or raised, and returns the result.
Steps = Generator[Work, Any, object]

#: So few characters are rebuilt in about the time that a trial takes, and a rebuild is the surer of the two.
_LITTLE_SOURCE = 8000


def steps_for(project: BuiltProject, texts: dict[str, str], wanted: Wanted) -> Steps:
    edits = []
    for path, text in texts.items():
        names = project.modules_at(path)
        if not project.skimmed.isdisjoint(project.importers.of(names)):
            return Inconclusive("the edit bears on files that import no mutated one, of which it knows only the types")
        if len(names) > 1 or not project.modules.keys() >= set(names):
            return Inconclusive("mypy takes the file for a library, or for several modules")
        edits += [NewText(project.modules[name], text.lstrip("\ufeff")) for name in names]
    if not edits:
        return Answer([])
    unread = {os.path.realpath(path) for path in texts if not project.modules_at(path)}

    outcome: object = NeedsRebuild("it is small, or a library imports it")
    if modules := _within_trials(project, [edit.module.state.id for edit in edits]):
        project.dependents.include(modules)
        outcome = NeedsReload()
        if len(edits) == 1 and may_be_patched(edits[0]):
            controls = [Control(edits[0].module.state.id, reloaded=False)]
            outcome = yield from _try(project, PatchTrial(edits[0], wanted), controls)
        if isinstance(outcome, NeedsReload):
            controls = [Control(edit.module.state.id, reloaded=True) for edit in edits]
            outcome = yield from _try(project, partial(try_reloaded, edits=edits, wanted=wanted), controls)
    if isinstance(outcome, Answer):
        return outcome
    return (yield partial(rebuild, edits=edits, unread=unread, wanted=wanted))


def steps_ahead(project: BuiltProject, paths: list[str]) -> Steps:
    """What the first edits of these files would wait for. The first control runs while one of them is prepared."""
    for name in (name for path in paths for name in project.modules_at(path)):
        if modules := _within_trials(project, [name]):
            yield from _run_controls(project, [Control(name, reloaded=False)])
            project.dependents.include(modules)
            yield from _run_controls(project, [Control(name, reloaded=True)])
    return Answer([])


def _within_trials(project: BuiltProject, edited: list[str]) -> list[Module]:
    """These modules and their importers. Empty where they are better rebuilt."""
    importers = project.importers.of(edited)
    modules = [module for name, module in project.modules.items() if name in importers]
    if len(modules) < len(importers) or sum(len(module.source) for module in modules) <= _LITTLE_SOURCE:
        return []
    return modules


def _try(project: BuiltProject, trial: Work, likely: list[Control]) -> Steps:
    """Nearly every edit needs its own module's control, and would have to start again for it."""
    outcome = NeedsControl(likely)
    while isinstance(outcome, NeedsControl):
        outcome = (yield from _run_controls(project, outcome.controls)) or (yield trial)
    return outcome


def _run_controls(project: BuiltProject, controls: list[Control]) -> Generator[Work, Any, Any]:
    """Gives the exception that ended one, if any did."""
    for control in controls:
        results = project.controls.get(control) or (yield ControlRun(control))
        if isinstance(results, Exception):
            return results
        project.controls[control] = results
    return None
