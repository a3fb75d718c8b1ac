"""Takes a module through the steps of a trial with no edit in it.

mypy was not made to see a tree twice. Where a unit then reports anything that the build did not, it is never blamed.
Elsewhere the control tells which known errors, and which silenced ones, belong to which unit.
"""

from __future__ import annotations

from dataclasses import dataclass

from .ignores import ignore_errors
from .outcomes import Control, ControlResult
from .patch import patch_without_change
from .project import BuiltProject
from .reload import reload
from .reports import Report, beyond, take_report
from .units import Module, Unit, WholeModule


@dataclass(frozen=True)
class ControlRun:
    control: Control

    def __call__(self, project: BuiltProject) -> list[ControlResult]:
        """One result for each unit in order, or one for a reloaded module."""
        module = project.modules[self.control.module]
        if self.control.reloaded:
            return [_reloaded(project, module)]
        return [_patched(project, unit) for unit in module.units]


def _patched(project: BuiltProject, unit: Unit) -> ControlResult:
    interface = unit.interface()
    for function in unit.module.functions:
        if unit.module.checked_as(function) is unit:
            patch_without_change(function)
    analysed = take_report(project.manager.errors)
    checked = unit.check()
    strays = beyond(dict.fromkeys(analysed.errors + checked.errors), project.known_errors(unit.module.path))
    return ControlResult(checked, is_faithful=not strays and unit.interface() == interface)


def _reloaded(project: BuiltProject, module: Module) -> ControlResult:
    analysed = reload(project, module, module.source)
    checked = WholeModule(module).check()
    silenced = analysed.silenced + checked.silenced
    errors = [*dict.fromkeys(analysed.errors + checked.errors), *ignore_errors(module, silenced)]
    return ControlResult(Report(errors, silenced), is_faithful=not beyond(errors, project.known_errors(module.path)))
