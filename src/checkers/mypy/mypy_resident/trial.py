"""Checks what a mutant can affect, and stops at the first error that is sure to stay. All of this runs in a fork."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from mypy.server.astdiff import compare_symbol_table_snapshots, snapshot_symbol_table

from . import internals
from .ignores import ignore_errors, minds_ignores, still_silenced
from .outcomes import Answer, Doubt, NeedsRehearsal, NeedsReload, Rehearsal
from .patch import Patch, apply_patch
from .project import Project
from .reload import modules_that_convert, modules_that_copy, reload
from .reports import Error, Report, Silenced, beyond
from .units import Module, Unit, WholeModule

T = TypeVar("T")

#: Inferred types that feed each other settle within a few rounds, if at all.
_MAX_ROUNDS = 8


def try_patched(project: Project, module: Module, text: str) -> Answer:
    patch = apply_patch(project, module, text)
    answer = Trial(project, module, text).after_patch(patch)

    def renumbered(error: Error) -> Error:
        moves = patch.moves if error.path == module.state.xpath else []
        return error._replace(line=error.line + sum(by for line, by in moves if error.line >= line))

    return answer._replace(errors=[renumbered(error) for error in answer.errors])


def try_reloaded(project: Project, module: Module, text: str) -> Answer:
    return Trial(project, module, text).after_reload()


class Trial:
    def __init__(self, project: Project, module: Module, text: str) -> None:
        self._project = project
        self._module = module
        self._text = text
        self._patch: Patch | None = None
        #: Units to check, in order. Those that infer types for others go first, since until they are done an error
        #: may come from a type that is about to change.
        self._inferring: dict[Unit, None] = {}
        self._others: dict[Unit, None] = {}
        self._to_reload: dict[Module, None] = {}
        #: Each stands for all the old units of its module, and comes with the report of its analysis.
        self._reloaded: dict[Module, tuple[Unit, Report]] = {}
        self._reports: dict[Unit, Report] = {}
        self._failed: dict[Unit, None] = {}
        self._rounds: Counter[Unit | Module] = Counter()

    def after_patch(self, patch: Patch) -> Answer:
        self._patch = patch
        for unit, interface in patch.units.items():
            self._check(unit, interface)
        answer = self._finish()
        analysed = beyond(patch.report.errors, self._project.known_errors(self._module))
        if analysed:
            # Blames the patched units only if they rehearse well.
            for unit in patch.units:
                self._rehearsed(unit)
        return answer._replace(errors=analysed + answer.errors)

    def after_reload(self) -> Answer:
        self._reload(self._module)
        return self._finish()

    def _finish(self) -> Answer:
        while True:
            if self._to_reload:
                self._reload(_pop_first(self._to_reload))
            elif self._inferring:
                self._check(_pop_first(self._inferring))
            elif self._failed:
                errors = self._new_errors(_pop_first(self._failed))
                if errors:
                    return Answer(errors, stopped_early=bool(self._others or self._failed))
            elif self._others:
                self._check(_pop_first(self._others))
            else:
                return Answer(self._late_errors())

    def _check(self, unit: Unit, interface: dict[str, object] | None = None) -> None:
        before = unit.interface() if interface is None else interface
        self._record(unit)
        after = unit.interface()
        changed = {name for name in before if before[name] != after.get(name)}
        if changed:
            self._spread(changed, unit)

    def _record(self, unit: Unit) -> None:
        self._count_round(unit)
        self._reports[unit] = report = unit.check()
        self._failed.pop(unit, None)
        if report.errors:
            self._failed[unit] = None

    def _reload(self, module: Module) -> None:
        self._count_round(module)
        state = module.state
        before = snapshot_symbol_table(state.id, internals.tree_of(state).names)
        for units in (self._inferring, self._others, self._failed, self._reports):
            for stale in [unit for unit in units if unit.module is module]:
                del units[stale]
        unit = WholeModule(module)
        self._reloaded[module] = (
            unit,
            reload(self._project, module, self._text if module is self._module else module.source),
        )
        self._record(unit)
        after = snapshot_symbol_table(state.id, internals.tree_of(state).names)
        changed = compare_symbol_table_snapshots(state.id, before, after)
        self._spread(changed, unit)

    def _reload_copies(self, changed: set[str], source: Module) -> None:
        """Some types are worked out by analysis, once, and no check would renew them."""
        dependents = self._project.dependents
        if f"{source.state.id}.__getattr__" in changed:
            raise Doubt("it changes the type of every name that the module lacks")
        if source in self._reloaded:
            copiers = set(modules_that_copy(self._project, source, changed)) - {source}
            self._to_reload.update(dict.fromkeys(sorted(copiers, key=lambda module: module.state.id)))
        elif any(map(dependents.infers_variance_from, changed)) or any(modules_that_convert(self._project, changed)):
            if self._patch:
                raise NeedsReload
            self._to_reload[source] = None

    def _spread(self, changed: set[str], source: Unit) -> None:
        self._reload_copies(changed, source.module)
        self._project.forget_conclusions()
        for dependent in self._project.dependents.units(changed):
            unit = self._reloaded[dependent.module][0] if dependent.module in self._reloaded else dependent
            # A whole module may have used a decorated function before working out its new type.
            if unit is not source or (unit.module.is_indivisible and unit.module.decorates(changed)):
                (self._inferring if unit.infers else self._others)[unit] = None

    def _count_round(self, subject: Unit | Module) -> None:
        self._rounds[subject] += 1
        if self._rounds[subject] > _MAX_ROUNDS:
            raise Doubt("the inferred types do not settle")

    def _new_errors(self, unit: Unit) -> list[Error]:
        errors = self._reports[unit].errors
        if unit.module in self._reloaded:
            errors = [*dict.fromkeys(self._reloaded[unit.module][1].errors + errors)]
        return beyond(errors, self._rehearsed(unit).errors)

    def _rehearsed(self, unit: Unit) -> Report:
        self._require_rehearsals([unit.module])
        is_reloaded = unit.module in self._reloaded
        reports = self._project.rehearsed[Rehearsal(unit.module.state.id, is_reloaded)]
        report = reports[0 if is_reloaded else unit.module.units.index(unit)]
        if report is None and self._patch and unit.module is self._module:
            raise NeedsReload
        if report is None:
            raise Doubt(f"{unit.name} does not check the same alone as in a whole run")
        return report

    def _require_rehearsals(self, modules: Iterable[Module]) -> None:
        wanted = [Rehearsal(module.state.id, module in self._reloaded) for module in modules]
        missing = [rehearsal for rehearsal in wanted if rehearsal not in self._project.rehearsed]
        if missing:
            raise NeedsRehearsal(missing)

    def _late_errors(self) -> list[Error]:
        """With every check passed: errors of analysis, which may be mere broken code, and unused comments."""
        errors: list[Error] = []
        for module, (unit, analysed) in self._reloaded.items():
            checked = self._reports[unit]
            found = analysed.errors + checked.errors + ignore_errors(module, analysed.silenced + checked.silenced)
            if beyond(found, self._project.known_errors(module)):
                errors += beyond(dict.fromkeys(found), self._rehearsed(unit).errors)
        touched = dict.fromkeys(unit.module for unit in self._reports)
        minding = [module for module in touched if module not in self._reloaded and minds_ignores(module)]
        self._require_rehearsals(minding)
        for module in minding:
            errors += beyond(ignore_errors(module, self._silenced_in(module)), self._project.known_errors(module))
        return errors

    def _silenced_in(self, module: Module) -> set[Silenced]:
        path = module.state.xpath
        baseline = Counter({key: count for key, count in self._project.baseline.silenced.items() if key.path == path})
        before: Counter[Silenced] = Counter()
        now: Counter[Silenced] = Counter()
        for unit, report in self._reports.items():
            if unit.module is module:
                before += self._rehearsed(unit).silenced
                now += report.silenced
        if self._patch and module is self._module:
            now += self._patch.report.silenced
            # Rehearsals analyse nothing, so they cannot tell what the old annotation silenced.
            before.update({key: 0 for key in baseline if key.line in self._patch.lines})
        return still_silenced(baseline, before, now)


def _pop_first(ordered: dict[T, None]) -> T:
    first = next(iter(ordered))
    del ordered[first]
    return first
