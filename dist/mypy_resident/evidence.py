"""Weighs what a trial's checks reported against the baseline and the controls."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from .edits import Edit
from .ignores import ignore_errors, minds_ignores, still_silenced
from .outcomes import Control, ControlResult, NeedsControl, NeedsRebuild, NeedsReload
from .patch import Patch
from .project import BuiltProject
from .reports import Error, Report, Silenced, beyond
from .units import Module, Unit


class Evidence:
    def __init__(self, project: BuiltProject, edits: dict[Module, Edit], patch: Patch | None) -> None:
        self._project = project
        self._edits = edits
        self._patch = patch
        #: From each unit's latest check.
        self.checked: dict[Unit, Report] = {}
        #: From the analysis of each module that was read again.
        self.reloaded: dict[Module, Report] = {}

    def errors_in(self, unit: Unit, later: Iterable[Error] = ()) -> list[Error]:
        """Those that the edits are to blame for."""
        is_reloaded = unit.module in self.reloaded
        analysed = self.reloaded[unit.module].errors if is_reloaded else []
        errors = dict.fromkeys([*analysed, *self.checked[unit].errors, *later])
        new_among = self._edits[unit.module].beyond if is_reloaded else beyond
        new = new_among(errors, self._control(unit).report.errors) if errors else []
        if new:
            self._require_faithful(unit)
        if new and (self._project.depends_on_order(unit) or any(error.code == "has-type" for error in new)):
            raise NeedsRebuild("an error depends on the order in which mypy checks")
        return new

    def errors_of_patch(self) -> list[Error]:
        """From analysing the new text. They can be mere broken code, so a trial goes on past them."""
        if not self._patch:
            return []
        new = beyond(self._patch.report.errors, self._project.baseline.errors)
        for unit in self._patch.units if new else ():
            self._require_faithful(unit)
        return new

    def all_errors(self, modules: set[Module]) -> list[Error]:
        """Once every check is done. Only then does it show which comments are unused."""
        checked = {unit: report for unit, report in self.checked.items() if unit.module in modules}
        minding = dict.fromkeys(u.module for u in checked if u.module not in self.reloaded and minds_ignores(u))
        self._require_controls([*minding, *(unit.module for unit, report in checked.items() if report.errors)])
        errors = self.errors_of_patch()
        for unit, report in checked.items():
            analysed = self.reloaded.get(unit.module)
            unused = ignore_errors(unit.module, analysed.silenced + report.silenced) if analysed else []
            errors += self.errors_in(unit, unused)
        for module in minding:
            errors += beyond(ignore_errors(module, self._silenced_in(module)), self._project.known_errors(module.path))
        # The top level checks its functions' signatures too.
        return list(dict.fromkeys(errors))

    def _silenced_in(self, module: Module) -> set[Silenced]:
        baseline = Counter({key: n for key, n in self._project.baseline.silenced.items() if key.path == module.path})
        before: Counter[Silenced] = Counter()
        now: Counter[Silenced] = Counter()
        for unit, report in self.checked.items():
            if unit.module is module:
                control = self._control(unit).report
                if control.silenced != report.silenced:
                    self._require_faithful(unit)
                before += control.silenced
                now += report.silenced
        if self._patch and module in self._edits:
            now += self._patch.report.silenced
            # The old text's analysis may have used these, and it is gone.
            before.update({key: 0 for key in baseline if key.line in self._patch.lines})
        return still_silenced(baseline, before, now)

    def _require_faithful(self, unit: Unit) -> None:
        if self._control(unit).is_faithful:
            return
        if self._patch and unit.module in self._edits:
            raise NeedsReload
        raise NeedsRebuild(f"{unit.name} does not check the same alone as in a whole run")

    def _control(self, unit: Unit) -> ControlResult:
        self._require_controls([unit.module])
        control = self._control_of(unit.module)
        return self._project.controls[control][0 if control.reloaded else unit.module.units.index(unit)]

    def _require_controls(self, modules: Iterable[Module]) -> None:
        missing = [control for control in map(self._control_of, modules) if control not in self._project.controls]
        if missing:
            raise NeedsControl(missing)

    def _control_of(self, module: Module) -> Control:
        return Control(module.state.id, reloaded=module in self.reloaded)
