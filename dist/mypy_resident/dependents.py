"""Finds the units that can notice a changed definition.

It follows the map that mypy builds for its daemon, where `<name>` stands for a change of that definition and leads to
further such triggers and to the names of units. The map misses some uses, which are added here.
"""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator

from mypy import nodes
from mypy.nodes import TypeInfo

from .internals import infers_variance, tree_of
from .units import Module, Unit

_CONSTRUCTORS = ("__init__", "__new__")
_CLASS_PATTERN = re.compile(r"case\b.*\(")
_CLASS_OF_VALUE = re.compile(r"type\([^()]*\)\(|= type\(|__class__(?!\.)")


class Dependents:
    def __init__(self, modules: Iterable[Module], deps: dict[str, set[str]]) -> None:
        self._deps = deps
        self._units: dict[str, list[Unit]] = defaultdict(list)
        self._classes: dict[str, tuple[TypeInfo, Module]] = {}
        self._subclasses: dict[str, list[TypeInfo]] = defaultdict(list)
        #: Units with a `match` on a class, which reads its attributes unseen.
        self._matchers: set[str] = set()
        #: Units that take the class of a value, and may call it.
        self._class_takers: set[str] = set()
        for module in modules:
            self._add(module)

    def units(self, names: Iterable[str]) -> Iterator[Unit]:
        """The nearest come first. One may come twice."""
        queue = deque(f"<{name}>" for name in sorted(names))
        seen = set(queue)
        while queue:
            item = queue.popleft()
            if item.startswith("<"):
                following = sorted({*self._deps.get(item, ()), *self._missed_by_mypy(item[1:-1])} - seen)
                seen.update(following)
                queue.extend(following)
            else:
                yield from self._units_named(item)

    def modules_naming(self, name: str) -> set[Module]:
        """Those that use the definition themselves, not through another one."""
        targets = (target for target in self._deps.get(f"<{name}>", ()) if not target.startswith("<"))
        return {unit.module for target in targets for unit in self._units_named(target)}

    def infers_variance_from(self, name: str) -> bool:
        """Whether this is a member of a class written `class C[T]`, or of one of its bases."""
        owner = name.rpartition(".")[0]
        classes = [self._classes[owner][0], *self.subclasses(owner)] if owner in self._classes else []
        return any(map(infers_variance, classes))

    def subclasses(self, name: str) -> list[TypeInfo]:
        """At any depth."""
        return self._subclasses.get(name, [])

    def classes(self) -> Iterator[TypeInfo]:
        return (info for info, _ in self._classes.values())

    def _add(self, module: Module) -> None:
        state = module.state
        self._units[state.id].append(module.top_level)
        for function in module.functions:
            self._units[function.name].append(module.checked_as(function))
        # The table also holds classes of functions, and the intersections that `isinstance` makes.
        named = (symbol.node for symbol in tree_of(state).names.values())
        for info in {*module.classes, *(c for c in named if isinstance(c, TypeInfo) and c.module_name == state.id)}:
            self._classes[info.fullname] = info, module
            for base in info.mro[1:]:
                self._subclasses[base.fullname].append(info)
        for expression in module.top_level.expressions():
            # A class body that uses one of its own names.
            if isinstance(expression, nodes.NameExpr) and expression.kind == nodes.MDEF and expression.node:
                self._deps.setdefault(f"<{expression.node.fullname}>", set()).add(state.id)
        self._matchers.update(_units_matching(module, _CLASS_PATTERN))
        self._class_takers.update(_units_matching(module, _CLASS_OF_VALUE))

    def _missed_by_mypy(self, name: str) -> Iterator[str]:
        # Another definition of the same name, such as an override or a conditional variant, must still fit.
        if name in self._units:
            yield name
        owner, _, member = name.rpartition(".")
        if owner not in self._classes:
            return
        info, module = self._classes[owner]
        yield from (f"<{subclass.fullname}.{member}>" for subclass in self.subclasses(owner))
        yield from self._matchers.intersection(self._deps.get(f"<{owner}>", ()))
        if info.is_protocol or len(info.bases) > 1:
            # The class statement checks the members' variance, and that the bases agree.
            yield module.state.id
        if member in _CONSTRUCTORS:
            # `cls(...)` and `type(x)(...)` call it without naming the class.
            yield from (unit.name for unit in module.functions if unit.owner is info and unit.takes_class())
            yield from self._class_takers
        elif member.startswith("__") or info.is_protocol or info.is_enum or re.search("typing|builtins", name):
            # Python calls these without naming them, or mypy loses track: whatever handles the class may notice.
            yield f"<{owner}>"

    def _units_named(self, name: str) -> list[Unit]:
        """A class stands for the top level of its module, and a library's name for nothing."""
        while name and name not in self._units:
            name = name.rpartition(".")[0]
        return self._units.get(name, [])


def _units_matching(module: Module, pattern: re.Pattern[str]) -> Iterator[str]:
    """By their text, comments included: a unit too many costs only time."""
    line, position = 1, 0
    for match in pattern.finditer(module.source):
        line += module.source.count("\n", position, match.start())
        position = match.start()
        around = (unit.name for unit in module.functions if unit.first_line <= line <= unit.last_line)
        yield next(around, module.state.id)
