"""Checks what a mutant can affect, and stops at the first error that is sure to stay. All of this runs in a fork."""

from __future__ import annotations

from collections import Counter
from typing import TypeVar

from mypy.server.astdiff import compare_symbol_table_snapshots, snapshot_symbol_table

from .evidence import Evidence
from .internals import tree_of
from .outcomes import Answer, Doubt, NeedsReload
from .patch import Patch, apply_patch
from .project import Project
from .reload import modules_that_convert, modules_that_copy, reload
from .reports import Error, beyond
from .units import Module, Unit, WholeModule

T = TypeVar("T")

#: Inferred types that feed each other settle within a few rounds, if at all.
_MAX_ROUNDS = 8


def try_patched(project: Project, module: Module, text: str) -> Answer:
    patch = apply_patch(project, module, text)
    trial = Trial(project, module, text, patch)
    for unit, interface in patch.units.items():
        trial.check(unit, interface)
    answer = trial.finish()

    def renumbered(error: Error) -> Error:
        moves = patch.moves if error.path == module.state.xpath else []
        return error._replace(line=error.line + sum(by for line, by in moves if error.line >= line))

    return answer._replace(errors=[renumbered(error) for error in answer.errors])


def try_reloaded(project: Project, module: Module, text: str) -> Answer:
    trial = Trial(project, module, text, patch=None)
    trial.reload(module)
    return trial.finish()


def try_alone(project: Project, module: Module, text: str) -> Answer:
    """All the new errors of this one module. Probes need no more, and following hundreds of them costs seconds."""
    errors = reload(project, module, text).errors + WholeModule(module).check().errors
    return Answer(beyond(dict.fromkeys(errors), project.known_errors(module)))


class Trial:
    def __init__(self, project: Project, mutated: Module, text: str, patch: Patch | None) -> None:
        self._project = project
        self._texts = {mutated: text}
        self._is_patched = patch is not None
        self._evidence = Evidence(project, mutated, patch)
        #: For a reloaded module, the unit that stands for all its old ones.
        self._wholes: dict[Module, Unit] = {}
        self._rounds: Counter[Unit | Module] = Counter()
        # The work to do, as ordered sets, most urgent first. Until the inferred types have settled, an error may come
        # from one that is about to change.
        self._to_reload: dict[Module, None] = {}
        self._to_infer: dict[Unit, None] = {}
        self._to_blame: dict[Unit, None] = {}
        self._to_check: dict[Unit, None] = {}

    def finish(self) -> Answer:
        errors: list[Error] = []
        while not errors:
            if self._to_reload:
                self.reload(_pop_first(self._to_reload))
            elif self._to_infer:
                self.check(_pop_first(self._to_infer))
            elif self._to_blame:
                errors = self._evidence.errors_in(_pop_first(self._to_blame))
            elif self._to_check:
                self.check(_pop_first(self._to_check))
            else:
                return Answer(self._evidence.errors_of_patch() + self._evidence.errors_at_end())
        stopped_early = bool(self._to_blame or self._to_check)
        return Answer(self._evidence.errors_of_patch() + errors, stopped_early)

    def check(self, unit: Unit, interface: dict[str, object] | None = None) -> None:
        before = unit.interface() if interface is None else interface
        self._record(unit)
        after = unit.interface()
        self._spread({name for name in before if before[name] != after.get(name)}, unit)

    def reload(self, module: Module) -> None:
        self._count_round(module)
        for units in (self._to_infer, self._to_blame, self._to_check, self._evidence.checked):
            for stale in [unit for unit in units if unit.module is module]:
                del units[stale]
        name = module.state.id
        before = snapshot_symbol_table(name, tree_of(module.state).names)
        self._evidence.reloaded[module] = reload(self._project, module, self._texts.get(module, module.source))
        self._wholes[module] = whole = WholeModule(module)
        self._record(whole)
        after = snapshot_symbol_table(name, tree_of(module.state).names)
        self._spread(compare_symbol_table_snapshots(name, before, after), whole)

    def _record(self, unit: Unit) -> None:
        self._count_round(unit)
        self._evidence.checked[unit] = report = unit.check()
        self._to_blame.pop(unit, None)
        if report.errors:
            self._to_blame[unit] = None

    def _spread(self, changed: set[str], source: Unit) -> None:
        """Queues whatever can notice that the definitions of these names have changed."""
        if not changed:
            return
        self._queue_reloads(changed, source.module)
        self._project.forget_conclusions()
        # A whole module may have used a decorated function before it came to work out the new type.
        may_be_behind = source.module.is_indivisible and source.module.decorates(changed)
        for dependent in self._project.dependents.units(changed):
            unit = self._wholes.get(dependent.module, dependent)
            if unit is not source or may_be_behind:
                (self._to_infer if unit.infers else self._to_check)[unit] = None

    def _queue_reloads(self, changed: set[str], source: Module) -> None:
        """Some types are worked out once, by analysis, and no check would renew them."""
        project = self._project
        if f"{source.state.id}.__getattr__" in changed:
            raise Doubt("it changes the type of every name that the module lacks")
        if source in self._wholes:
            copiers = set(modules_that_copy(project, source, changed)) - {source}
            self._to_reload.update(dict.fromkeys(sorted(copiers, key=lambda module: module.state.id)))
        elif any(map(project.dependents.infers_variance_from, changed)) or any(modules_that_convert(project, changed)):
            # Its types are new by now, so a reload of this module would find no change to pass on.
            raise NeedsReload if self._is_patched else Doubt("it changes an inferred variance or a converter")

    def _count_round(self, subject: Unit | Module) -> None:
        self._rounds[subject] += 1
        if self._rounds[subject] > _MAX_ROUNDS:
            raise Doubt("the inferred types do not settle")


def _pop_first(ordered: dict[T, None]) -> T:
    first = next(iter(ordered))
    del ordered[first]
    return first
