"""Checks what some edits can affect, up to the first error that is sure to stay or to the end. It runs in a fork."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from .edits import Edit, NewText
from .evidence import Evidence
from .interface import Interface, interface_of
from .internals import tree_of
from .outcomes import Answer, NeedsRebuild, NeedsReload, Wanted
from .patch import Patch, apply_patch
from .project import BuiltProject
from .reload import reload
from .reports import Error
from .units import Module, Unit, WholeModule

T = TypeVar("T")

#: Inferred types that feed each other settle within a few rounds, if at all.
_MAX_ROUNDS = 8


class PatchTrial:
    """Until it is called it holds only plain values, so it can be sent to a fork."""

    def __init__(self, edit: Edit, wanted: Wanted) -> None:
        self._module = edit.module.state.id
        self._hunks = edit.hunks
        self._wanted = wanted

    def __call__(self, project: BuiltProject) -> Answer:
        edit = Edit(project.modules[self._module], self._hunks)
        self._patch = patch = apply_patch(project, edit)
        project.forget_conclusions()
        self._trial = trial = Trial(project, [edit], self._wanted, patch)
        for unit, interface in patch.units.items():
            trial.check(unit, interface, patch.retyped if unit is edit.module.top_level else ())
        answer = trial.finish()
        return answer._replace(errors=[edit.moved(error) for error in answer.errors])

    def take_back(self) -> bool:
        """Whether every type that one unit can see of another is then again that of the build."""
        self._patch.undo()
        return self._trial.restore()


def try_reloaded(project: BuiltProject, edits: list[NewText], wanted: Wanted) -> Answer:
    trial = Trial(project, edits, wanted, patch=None)
    interfaces = [trial.reload(edit) for edit in edits]
    found = trial.errors_so_far()
    if wanted == "edited-files" and any(error.code == "name-defined" for error in found):
        # Undefined names are planted to see which lines mypy reads, and following hundreds of them takes seconds.
        return Answer(found)
    if len(edits) > 1 and any(error.code in ("attr-defined", "name-defined") for error in trial.errors_of_analysis()):
        raise NeedsRebuild("one edit may use a name that another adds")
    for edit, interface in zip(edits, interfaces):
        trial.spread_reload(edit.module, interface)
    return trial.finish()


class Trial:
    def __init__(self, project: BuiltProject, edits: Iterable[Edit], wanted: Wanted, patch: Patch | None) -> None:
        self._project = project
        self._edits = {edit.module: edit for edit in edits}
        self._wanted = wanted
        self._patch = patch
        self._evidence = Evidence(project, self._edits, patch)
        #: For a reloaded module, the unit that stands for all its old ones.
        self._wholes: dict[Module, Unit] = {}
        self._rounds: Counter[Unit] = Counter()
        self._as_built: dict[Unit, Interface] = {}
        # The work to do, as ordered sets, most urgent first. Until the inferred types have settled, an error may come
        # from one that is about to change.
        self._to_infer: dict[Unit, None] = {}
        self._to_blame: dict[Unit, None] = {}
        self._to_check: dict[Unit, None] = {}

    def finish(self) -> Answer:
        while self._to_infer or self._to_blame or self._to_check:
            if self._to_infer:
                self.check(_pop_first(self._to_infer))
            elif not self._to_blame:
                self.check(_pop_first(self._to_check))
            elif (errors := self._evidence.errors_in(_pop_first(self._to_blame))) and self._wanted == "first":
                return Answer(self._evidence.errors_of_patch() + errors, stopped_early=True)
        modules = self._edits if self._wanted == "edited-files" else self._project.modules.values()
        return Answer(self._evidence.all_errors(set(modules)))

    def check(self, unit: Unit, interface: Interface | None = None, retyped: Iterable[str] = ()) -> None:
        before = unit.interface() if interface is None else interface
        self._as_built.setdefault(unit, before)
        self._record(unit)
        changed = self._changed(unit.module, before, unit.interface()).union(retyped)
        copiers = self._copiers(changed)
        if copiers:
            # Its types are new by now, so a reload in this fork would find no change to pass on.
            raise NeedsReload if self._patch and copiers <= self._edits.keys() else NeedsRebuild("a type was copied")
        self._spread(changed, unit)

    def restore(self) -> bool:
        """For when the patch is undone. All else in a unit is worked out anew by its next check."""
        for _ in range(_MAX_ROUNDS):
            self._project.forget_conclusions()
            stale = [unit for unit, interface in self._as_built.items() if unit.interface() != interface]
            if not stale:
                return True
            for unit in stale:
                unit.check()
        return False

    def reload(self, edit: NewText) -> Interface:
        """Returns the module's interface from before."""
        before = interface_of(tree_of(edit.module.state))
        self._evidence.reloaded[edit.module] = reload(self._project, edit.module, edit.text)
        self._wholes[edit.module] = whole = WholeModule(edit.module)
        self._record(whole)
        return before

    def spread_reload(self, module: Module, before: Interface) -> None:
        changed = self._changed(module, before, interface_of(tree_of(module.state)))
        is_copyable = len(self._edits) > 1 and not changed.isdisjoint(self._project.dependents.classes)
        if is_copyable or self._copiers(changed) - {module}:
            raise NeedsRebuild("a type was copied")
        self._spread(changed, self._wholes[module])

    def errors_of_analysis(self) -> list[Error]:
        return self._new_in({module: report.errors for module, report in self._evidence.reloaded.items()})

    def errors_so_far(self) -> list[Error]:
        evidence = self._evidence
        return self._new_in(
            {m: evidence.reloaded[m].errors + evidence.checked[u].errors for m, u in self._wholes.items()}
        )

    def _new_in(self, reported: dict[Module, list[Error]]) -> list[Error]:
        known = self._project.known_errors
        return [
            e for m, errors in reported.items() for e in self._edits[m].beyond(dict.fromkeys(errors), known(m.path))
        ]

    def _changed(self, module: Module, before: Interface, after: Interface) -> set[str]:
        """The names whose types differ. A new meaning is beyond a trial, unless no other module can tell."""
        changed = {name for name in before.keys() & after.keys() if before[name] != after[name]}
        reinterpreted = {name for name in changed if before[name].meaning != after[name].meaning}
        # Classes made in a function, or by `isinstance`, reach others only through the types that mention them.
        come_or_gone = {name for name in before.keys() ^ after.keys() if "@" not in name and "<" not in name}
        dependents = self._project.dependents
        for name in reinterpreted | come_or_gone:
            owner, _, last = name.rpartition(".")
            is_own = owner == module.state.id and name not in dependents.classes and last != "__getattr__"
            is_in_new_class = owner in come_or_gone
            if not is_in_new_class and (not is_own or dependents.is_named_elsewhere(module, last)):
                raise NeedsRebuild(f"the meaning of {name} changes")
        return changed | (come_or_gone - after.keys())

    def _copiers(self, changed: Iterable[str]) -> set[Module]:
        return {module for name in changed for module in self._project.dependents.modules_that_copy(name)}

    def _record(self, unit: Unit) -> None:
        self._rounds[unit] += 1
        if self._rounds[unit] > _MAX_ROUNDS:
            raise NeedsRebuild("the inferred types do not settle")
        self._evidence.checked[unit] = report = unit.check()
        self._to_blame.pop(unit, None)
        if report.errors and self._wanted == "first":
            self._to_blame[unit] = None

    def _spread(self, changed: set[str], source: Unit) -> None:
        """Queues whatever can notice that the definitions of these names have changed."""
        if not changed:
            return
        self._project.forget_conclusions()
        dependents = list(self._project.dependents.units(changed))
        if self._project.depends_on_order(source) and any(unit is not source for unit in dependents):
            raise NeedsRebuild("a type depends on the order in which mypy checks")
        # A whole module may have used a decorated function before it came to work out the new type.
        may_be_behind = source.module.is_indivisible and source.module.decorates(changed)
        for dependent in (*dependents, *self._outdated(changed)):
            unit = self._wholes.get(dependent.module, dependent)
            if unit is source and not may_be_behind:
                continue
            if unit.infers:
                self._to_infer[unit] = None
            elif self._wanted != "edited-files" or unit.module in self._edits:
                self._to_check[unit] = None

    def _outdated(self, changed: set[str]) -> Iterable[Unit]:
        """What `dependents` knows of a unit is from the build. One with new text or new types may use more by now."""
        checked = self._evidence.checked
        units = self._project.dependents.units_that_may_come_to_use(changed)
        edited = self._patch.units if self._patch else self._wholes.values()
        return [unit for unit in (*edited, *(checked if units is None else units)) if unit in checked]


def _pop_first(ordered: dict[T, None]) -> T:
    first = next(iter(ordered))
    del ordered[first]
    return first
