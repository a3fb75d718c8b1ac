"""Takes a module through the steps of a trial with no mutant in it.

mypy was not made to see a tree twice. Where a unit then reports anything that the build did not, it is never blamed.
Elsewhere the rehearsal tells which known errors, and which silenced ones, belong to which unit.
"""

from __future__ import annotations

from .ignores import ignore_errors
from .outcomes import Rehearsal, Rehearsed
from .patch import patch_without_change
from .project import Project
from .reload import reload
from .reports import Report, beyond, take_report
from .units import Module, Unit, WholeModule


def rehearse(project: Project, rehearsal: Rehearsal) -> list[Rehearsed]:
    """One result for each unit in order, or one for a reloaded module."""
    module = project.modules[rehearsal.module]
    if rehearsal.reloaded:
        return [_reloaded(project, module)]
    return [_patched(project, unit) for unit in module.units]


def _patched(project: Project, unit: Unit) -> Rehearsed:
    interface = unit.interface()
    for function in unit.module.functions:
        if unit.module.checked_as(function) is unit:
            patch_without_change(function)
    analysed = take_report(project.manager.errors)
    checked = unit.check()
    strays = beyond(dict.fromkeys(analysed.errors + checked.errors), project.known_errors(unit.module))
    return Rehearsed(checked, is_faithful=not strays and unit.interface() == interface)


def _reloaded(project: Project, module: Module) -> Rehearsed:
    analysed = reload(project, module, module.source)
    checked = WholeModule(module).check()
    silenced = analysed.silenced + checked.silenced
    errors = [*dict.fromkeys(analysed.errors + checked.errors), *ignore_errors(module, silenced)]
    return Rehearsed(Report(errors, silenced), is_faithful=not beyond(errors, project.known_errors(module)))
