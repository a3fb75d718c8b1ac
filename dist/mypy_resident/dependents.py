"""Finds the units that can notice a changed definition.

Code reaches a function or variable by naming it, or through its module as a value. It reaches a member by naming it on
something that it handles. Only mypy's own lookups name nothing: special methods, the members of a protocol, and what a
plugin reads. For those, all code that handles the class counts, and all that handles a type which leads to the class.

The map that mypy builds for its daemon is of no use here, since it lists known kinds of use, and misses the others.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mypy import nodes
from mypy.nodes import Expression, TypeInfo
from mypy.types import Type
from mypy.util import correct_relative_import

from .internals import infers_variance, members_matched_with_protocols, tree_of
from .outcomes import NeedsRebuild
from .units import Module, Unit, derives_from_fields, outer_statements
from .uses import ANY_MEMBER, Uses, constructor, dotted_type, module_value

_CONSTRUCTORS = ("__init__", "__new__")
#: `total_ordering` copies one of these into the others.
_COMPARISONS = ("__lt__", "__le__", "__gt__", "__ge__")


class _User(NamedTuple):
    #: None for a use that no check of a unit repeats.
    unit: Unit | None
    names: set[str]


class Dependents:
    def __init__(self, modules: Mapping[str, Module], type_map: Mapping[Expression, Type]) -> None:
        self._modules = modules
        self._type_map = type_map
        self.included: set[Module] = set()
        self._users: dict[str, list[_User]] = defaultdict(list)
        #: The definitions whose types mention a name, and the modules that hold it.
        self._holders: dict[str, set[str]] = defaultdict(set)
        self._copiers: dict[str, set[Module]] = defaultdict(set)
        self._imported: set[str] = set()
        self._matched: set[str] = set()
        self._subclasses: dict[str, list[TypeInfo]] = defaultdict(list)
        self.classes: dict[str, TypeInfo] = {}

    def include(self, modules: Iterable[Module]) -> None:
        """Only those that import an edited module matter, and in a large project that can be few."""
        for module in modules:
            if module not in self.included:
                self.included.add(module)
                self._add_module(module)

    def units(self, changed: Iterable[str]) -> Iterator[Unit]:
        """The nearest come first. One may come twice."""
        queue = deque(sorted(changed))
        seen = set(queue)
        while queue:
            name = queue.popleft()
            users, following = self._users.get(name, []), self._holders.get(name, set())
            owner, _, member = name.rpartition(".")
            if owner in self.classes and name not in self.classes:
                naming = (*self._users.get(f".{member}", ()), *self._users.get(ANY_MEMBER, ()))
                users = users + [user for user in naming if owner in user.names]
                if member in _CONSTRUCTORS:
                    following = following | {constructor(owner)}
                elif self._is_read_unnamed(self.classes[owner], member):
                    following = following | {owner}
            for unit, _ in users:
                if unit is None:
                    raise NeedsRebuild(f"{name} bears on a type argument's bound, or on which functions are reachable")
                yield unit
            queue.extend(sorted(following - seen))
            seen.update(following)

    def units_that_may_come_to_use(self, changed: Iterable[str]) -> Iterator[Unit] | None:
        """Whatever classes they handle, since a check with new types can bring them others. None stands for all."""
        members = {member for owner, _, member in (name.rpartition(".") for name in changed) if owner in self.classes}
        matched = set[str]().union(*members_matched_with_protocols().values()) if members else set()
        if any(member.startswith("__") or member in matched for member in members):
            return None
        names = [ANY_MEMBER, *(f".{member}" for member in sorted(members))] if members else []
        return (unit for name in names for unit, _ in self._users.get(name, ()) if unit)

    def modules_that_copy(self, name: str) -> set[Module]:
        """Those whose analysis made something of this definition's type, which no check renews."""
        copiers = set(self._copiers.get(name, ()))
        owner, _, member = name.rpartition(".")
        if owner in self.classes:
            if member in _CONSTRUCTORS:
                copiers.update(self._copiers.get(constructor(owner), ()))
            for info in (self.classes[owner], *self._subclasses.get(owner, ())):
                is_copied = member in _COMPARISONS or _is_field(self.classes[owner], member)
                if infers_variance(info) or (is_copied and derives_from_fields(info)):
                    copiers.add(self._modules[info.module_name])
        return copiers

    def is_named_elsewhere(self, module: Module, name: str) -> bool:
        """Whether another module's analysis may have looked this name up in the module, with success or without."""
        prefix, names = module.state.id, tree_of(module.state).names
        is_public = not name.startswith("_") or "__all__" in names
        if f"{prefix}.*" in self._imported and is_public and (name not in names or names[name].module_public):
            return True
        users = (*self._users.get(f"{prefix}.{name}", ()), *self._users.get(dotted_type(name), ()))
        return f"{prefix}.{name}" in self._imported or any(unit and unit.module is not module for unit, _ in users)

    def _is_read_unnamed(self, info: TypeInfo, member: str) -> bool:
        if member.startswith("__") or info.is_protocol or f"{info.fullname}.{member}" in self._matched:
            return True
        return _is_field(info, member) and derives_from_fields(info)

    def _uses(self) -> Uses:
        return Uses(self._modules, self._type_map)

    def _add_module(self, module: Module) -> None:
        tree = tree_of(module.state)
        found = [self._add_user(unit, self._uses().add_code(*unit.code())) for unit in module.units]
        self._add_user(None, self._uses().add_code(_conditions_before_functions(module)))
        self._add_imports(tree)
        for symbol in tree.names.values():
            name = symbol.fullname or ""
            held = module_value(name) if isinstance(symbol.node, nodes.MypyFile) else name
            self._holders[held].add(module_value(tree.fullname))
        found += self._add_table(tree.fullname, tree.names)
        # The list grows: a class can lead to others of this module, such as the intersections that `isinstance` makes.
        for uses in found:
            for info in uses.classes:
                if info.module_name == tree.fullname and info.fullname not in self.classes:
                    found += self._add_class(module, info)
            for name in uses.copies:
                self._copiers[name].add(module)
        self._add_user(None, self._uses().add_types(matched for uses in found for matched in uses.matched))
        for trigger, targets in tree.plugin_deps.items():
            # What a plugin says that it has read.
            if targets and not trigger.endswith("[wildcard]>"):
                self._copiers[trigger[1:-1]].add(module)

    def _add_user(self, unit: Unit | None, uses: Uses) -> Uses:
        user = _User(unit, uses.names)
        for name in uses.names:
            self._users[name].append(user)
        return uses

    def _add_holder(self, holder: str, uses: Uses) -> Uses:
        for name in uses.names:
            self._holders[name].add(holder)
        return uses

    def _add_imports(self, tree: nodes.MypyFile) -> None:
        for statement in tree.imports:
            if isinstance(statement, (nodes.ImportFrom, nodes.ImportAll)):
                is_package = tree.is_package_init_file()
                source, _ = correct_relative_import(tree.fullname, statement.relative, statement.id, is_package)
                names = statement.names if isinstance(statement, nodes.ImportFrom) else [("*", None)]
                self._imported.update(f"{source}.{name}" for name, _ in names)

    def _add_table(self, prefix: str, table: nodes.SymbolTable) -> list[Uses]:
        found = []
        for name, symbol in table.items():
            node = symbol.node
            if isinstance(node, (TypeInfo, nodes.TypeAlias)):
                found.append(self._uses().add_types([node], is_analysed=True))
            elif node and node.fullname.rpartition(".")[0] in (prefix, ""):
                parts = node.items if isinstance(node, nodes.OverloadedFuncDef) else []
                held = [symbol.type, *(part.func.type for part in parts if isinstance(part, nodes.Decorator))]
                found.append(self._add_holder(f"{prefix}.{name}", self._uses().add_types(held)))
        return found

    def _add_class(self, module: Module, info: TypeInfo) -> list[Uses]:
        self.classes[info.fullname] = info
        for base in info.mro:
            if base is not info:
                self._subclasses[base.fullname].append(info)
            for member in members_matched_with_protocols().get(info.fullname, ()):
                self._matched.add(f"{base.fullname}.{member}")
        header = [*info.bases, *info.defn.type_vars, info.tuple_type, info.typeddict_type, info.metaclass_type]
        uses = self._add_holder(info.fullname, self._uses().add_types(header, is_analysed=True))
        if info.tuple_type or info.typeddict_type:
            # A typed dict keeps no link to its bases.
            uses.copies.update(self._uses().add_code(info.defn.base_type_exprs).names)
        if derives_from_fields(info):
            uses.copies.update(self._read_by_plugins(info))
        return [uses, *self._add_table(info.fullname, info.names)]

    def _read_by_plugins(self, info: TypeInfo) -> Iterator[str]:
        """A field's type in the constructor can come from its descriptor, or from a function such as a converter."""
        fields = [s for s, _ in outer_statements(info.defn.defs.body) if isinstance(s, nodes.AssignmentStmt)]
        for descriptor in self._uses().add_types(field.type for field in fields).classes:
            yield f"{descriptor.fullname}.__set__"
        for call in (field.rvalue for field in fields if isinstance(field.rvalue, nodes.CallExpr)):
            for reference in (call.callee, *call.args):
                target = reference.node if isinstance(reference, nodes.RefExpr) else None
                if isinstance(target, (TypeInfo, nodes.TypeAlias)) and reference is not call.callee:
                    yield from (constructor(name) for name in self._uses().add_types([target]).names)
                elif target and not isinstance(target, TypeInfo):
                    yield target.fullname


def _is_field(info: TypeInfo, member: str) -> bool:
    symbol = info.names.get(member)
    return bool(symbol and (symbol.plugin_generated or (isinstance(symbol.node, nodes.Var) and not symbol.implicit)))


def _conditions_before_functions(module: Module) -> Iterator[Expression]:
    """A change in these can make a function unreachable, and a check of that function alone would not know."""
    last = max((function.first_line for function in module.functions), default=0)
    for statement, _ in outer_statements(tree_of(module.state).defs):
        if statement.line < last and not module.is_indivisible:
            if isinstance(statement, (nodes.IfStmt, nodes.WithStmt)):
                yield from statement.expr
            elif isinstance(statement, (nodes.AssertStmt, nodes.WhileStmt)):
                yield statement.expr
            elif isinstance(statement, nodes.MatchStmt):
                yield statement.subject
