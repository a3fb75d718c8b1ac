"""Weighs what a trial's checks reported against the baseline and the rehearsals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from .ignores import ignore_errors, minds_ignores, still_silenced
from .outcomes import Doubt, NeedsRehearsal, NeedsReload, Rehearsal, Rehearsed
from .patch import Patch
from .project import Project
from .reports import Error, Report, Silenced, beyond
from .units import Module, Unit


class Evidence:
    def __init__(self, project: Project, mutated: Module, patch: Patch | None) -> None:
        self._project = project
        self._mutated = mutated
        self._patch = patch
        #: From each unit's latest check.
        self.checked: dict[Unit, Report] = {}
        #: From the analysis of each module that was read again.
        self.reloaded: dict[Module, Report] = {}

    def errors_in(self, unit: Unit, later: Iterable[Error] = ()) -> list[Error]:
        """Those that the mutant is to blame for."""
        analysed = self.reloaded[unit.module].errors if unit.module in self.reloaded else []
        errors = dict.fromkeys([*analysed, *self.checked[unit].errors, *later])
        new = beyond(errors, self._rehearsed(unit).report.errors) if errors else []
        if new:
            self._require_faithful(unit)
        if any(error.code == "has-type" for error in new):
            raise Doubt("an error depends on the order in which mypy checks")
        return new

    def errors_of_patch(self) -> list[Error]:
        """From analysing the new text. They can be mere broken code, so a trial goes on past them."""
        if not self._patch:
            return []
        new = beyond(self._patch.report.errors, self._project.known_errors(self._mutated))
        for unit in self._patch.units if new else ():
            self._require_faithful(unit)
        return new

    def errors_at_end(self) -> list[Error]:
        """What only shows once every check has passed: errors of a reload's analysis, and unused comments."""
        minding = dict.fromkeys(u.module for u in self.checked if u.module not in self.reloaded and minds_ignores(u))
        self._require_rehearsals(minding)
        errors: list[Error] = []
        for module in minding:
            errors += beyond(ignore_errors(module, self._silenced_in(module)), self._project.known_errors(module))
        for unit, report in self.checked.items():
            if unit.module in self.reloaded:
                silenced = self.reloaded[unit.module].silenced + report.silenced
                errors += self.errors_in(unit, ignore_errors(unit.module, silenced))
        return errors

    def _silenced_in(self, module: Module) -> set[Silenced]:
        path = module.state.xpath
        baseline = Counter({key: count for key, count in self._project.baseline.silenced.items() if key.path == path})
        before: Counter[Silenced] = Counter()
        now: Counter[Silenced] = Counter()
        for unit, report in self.checked.items():
            if unit.module is module:
                rehearsed = self._rehearsed(unit).report
                if rehearsed.silenced != report.silenced:
                    self._require_faithful(unit)
                before += rehearsed.silenced
                now += report.silenced
        if self._patch and module is self._mutated:
            now += self._patch.report.silenced
            # The old text's analysis may have used these, and it is gone.
            before.update({key: 0 for key in baseline if key.line in self._patch.lines})
        return still_silenced(baseline, before, now)

    def _require_faithful(self, unit: Unit) -> None:
        if self._rehearsed(unit).is_faithful:
            return
        if self._patch and unit.module is self._mutated:
            raise NeedsReload
        raise Doubt(f"{unit.name} does not check the same alone as in a whole run")

    def _rehearsed(self, unit: Unit) -> Rehearsed:
        self._require_rehearsals([unit.module])
        rehearsal = self._rehearsal_of(unit.module)
        return self._project.rehearsed[rehearsal][0 if rehearsal.reloaded else unit.module.units.index(unit)]

    def _require_rehearsals(self, modules: Iterable[Module]) -> None:
        missing = [wanted for wanted in map(self._rehearsal_of, modules) if wanted not in self._project.rehearsed]
        if missing:
            raise NeedsRehearsal(missing)

    def _rehearsal_of(self, module: Module) -> Rehearsal:
        return Rehearsal(module.state.id, reloaded=module in self.reloaded)
