"""Lists what a piece of code names, and which classes it handles.

It reads the nodes and types through the garbage collector's view of them. So it needs no list of their fields, which
differ between mypy's releases, and misses none.
"""

from __future__ import annotations

import gc
from collections.abc import Container, Iterable, Mapping
from functools import cache

from mypy import nodes, patterns, types
from mypy.nodes import Expression, TypeAlias, TypeInfo
from mypy.types import Type

#: The code may read any member of the classes that it handles, without naming it.
ANY_MEMBER = ".*"

_COLLECTIONS = (list, tuple, dict)
#: The checker stores types in these, and renews them in each check.
_CHECKERS_NOTES = (nodes.ForStmt, nodes.WithStmt, nodes.IndexExpr, nodes.OpExpr, nodes.ComparisonExpr, nodes.UnaryExpr)


def constructor(name: str) -> str:
    """A class as a value, which may be called."""
    return f"{name}()"


def module_value(name: str) -> str:
    """A module that is passed around, and so stands for all that it holds."""
    return f"{name}[]"


def dotted_type(name: str) -> str:
    """An annotation such as `module.name`, of which analysis may have left no trace."""
    return f":{name}"


class Uses:
    def __init__(self, modules: Container[str], type_map: Mapping[Expression, Type]) -> None:
        self._modules = modules
        self._type_map = type_map
        #: Full names of definitions, `.name` for a member of anything, and what the functions above give.
        self.names: set[str] = set()
        #: The project's classes that it handles, with their bases and metaclasses.
        self.classes: set[TypeInfo] = set()
        #: Named tuples and typed dicts whose items analysis has copied into it.
        self.copies: set[str] = set()
        #: Type arguments that analysis has matched by structure against their bounds, with those bounds.
        self.matched: list[Type] = []

    def add_code(self, roots: Iterable[object], skipped: Iterable[nodes.Node] = ()) -> Uses:
        stack, met = list(roots), set(map(id, skipped))
        analysed: list[object] = []
        inferred: list[object] = []
        while stack:
            node = stack.pop()
            if id(node) in met or (isinstance(node, nodes.Block) and node.is_unreachable):
                continue
            met.add(id(node))
            if isinstance(node, Expression) and node in self._type_map:
                inferred.append(self._type_map[node])
            if isinstance(node, nodes.RefExpr):
                self._add_reference(node, analysed)
                if isinstance(node, nodes.MemberExpr):
                    stack.append(node.expr)
                continue
            self._add_unwritten(node)
            held = inferred if isinstance(node, _CHECKERS_NOTES) else analysed
            parts = gc.get_referents(node)
            for part in parts:
                if type(part) in _COLLECTIONS:
                    parts += gc.get_referents(part)
                elif _is_code(part.__class__):
                    stack.append(part)
                elif _is_type(part.__class__):
                    held.append(part)
        return self.add_types(analysed, is_analysed=True).add_types(inferred)

    def add_types(self, roots: Iterable[object], is_analysed: bool = False) -> Uses:
        stack, met = [root for root in roots if root is not None], set[int]()
        while stack:
            item = stack.pop()
            if id(item) in met:
                continue
            met.add(id(item))
            if isinstance(item, TypeInfo):
                self._add_class(item)
            elif isinstance(item, TypeAlias):
                self.names.update([item.fullname] if is_analysed else [])
                stack.append(_class_of_alias(item) or item.target)
            elif isinstance(item, types.Instance) and not (item.args or item.extra_attrs):
                self._add_class(item.type)
            else:
                self._add_type(item, is_analysed)
                stack += [part for part in gc.get_referents(item) if _is_type(part.__class__)]
        return self

    def _add_reference(self, reference: nodes.RefExpr, analysed: list[object]) -> None:
        target = reference.node
        if isinstance(reference, nodes.MemberExpr):
            if reference.name == "format" and _may_name_attributes(reference.expr):
                self.names.add(ANY_MEMBER)
            self.names.add(f".{reference.name}")
            if isinstance(reference.expr, nodes.RefExpr) and isinstance(reference.expr.node, nodes.MypyFile):
                self.names.add(f"{reference.expr.node.fullname}.{reference.name}")
        if isinstance(target, (TypeInfo, TypeAlias)):
            analysed.append(target)
        elif target and reference.kind != nodes.LDEF and not isinstance(target, nodes.MypyFile):
            self.names.add(target.fullname)
            if reference.kind == nodes.MDEF:
                self.names.add(f".{target.name}")

    def _add_unwritten(self, node: object) -> None:
        if isinstance(node, nodes.FuncDef):
            # Another definition of that name, such as the one that it overrides, must fit it.
            self.names.update((node.fullname, f".{node.name}"))
        elif isinstance(node, nodes.SuperExpr):
            self.names.add(f".{node.name}")
        elif isinstance(node, patterns.ClassPattern):
            self.names.add(ANY_MEMBER)
        elif isinstance(node, nodes.ClassDef) and node.info and len(node.info.bases) > 1:
            # The bases must agree on each member.
            self.names.add(ANY_MEMBER)

    def _add_class(self, info: TypeInfo) -> None:
        if info and info.module_name in self._modules and info not in self.classes:
            self.classes.add(info)
            self.names.add(info.fullname)
            for other in (*info.mro, *([info.metaclass_type.type] if info.metaclass_type else ())):
                self._add_class(other)

    def _add_type(self, item: object, is_analysed: bool) -> None:
        """A tree also holds its types as they were parsed, and those have no class."""
        if isinstance(item, types.Instance) and item.extra_attrs and item.extra_attrs.mod_name:
            self.names.add(module_value(item.extra_attrs.mod_name))
        elif isinstance(item, types.TypeType):
            self._add_constructors(item.item)
        elif isinstance(item, types.CallableType) and item.fallback.type and item.is_type_obj():
            self._add_constructors(item.ret_type, getattr(item, "instance_type", None))
        elif not is_analysed:
            return
        elif isinstance(item, types.UnboundType) and "." in item.name:
            self.names.add(dotted_type(item.name.rpartition(".")[2]))
        elif isinstance(item, types.TypeVarLikeType):
            self.names.add(item.fullname)
        elif isinstance(item, types.TupleType) and item.partial_fallback.type:
            self.copies.add(item.partial_fallback.type.fullname)
        elif isinstance(item, types.TypedDictType) and item.fallback.type:
            self.copies.add(item.fallback.type.fullname)
        elif isinstance(item, types.Instance) and item.type:
            self._add_matched(item.args, item.type.defn.type_vars)
        elif isinstance(item, types.TypeAliasType) and item.alias:
            self._add_matched(item.args, item.alias.alias_tvars)

    def _add_constructors(self, *instances: Type | None) -> None:
        self.names.update(constructor(info.fullname) for info in Uses(self._modules, {}).add_types(instances).classes)

    def _add_matched(self, arguments: Iterable[Type], variables: Iterable[types.TypeVarLikeType]) -> None:
        for variable in variables:
            for bound in (variable.upper_bound, *getattr(variable, "values", ())):
                proper = types.get_proper_type(bound)
                if not isinstance(proper, types.Instance) or proper.type.is_protocol or proper.args:
                    self.matched += [bound, *(a for a in arguments if not isinstance(a, types.TypeVarLikeType))]


def _class_of_alias(alias: TypeAlias) -> TypeInfo | None:
    """Annotations refer to a named tuple or a typed dict through an alias that the class keeps up to date."""
    target = alias.target
    if isinstance(target, types.ProperType) and isinstance(target, (types.TupleType, types.TypedDictType)):
        info = (target.partial_fallback if isinstance(target, types.TupleType) else target.fallback).type
        return info if info.special_alias is alias else None
    return None


def _may_name_attributes(template: Expression) -> bool:
    """mypy follows the `{0.name}` of a format string whose value it knows."""
    if isinstance(template, nodes.StrExpr):
        return any("." in field.partition("}")[0] for field in template.value.split("{")[1:])
    return isinstance(template, nodes.RefExpr)


@cache
def _is_code(kind: type) -> bool:
    others = (nodes.Var, nodes.MypyFile, TypeInfo, TypeAlias)
    return issubclass(kind, nodes.Node) and not issubclass(kind, others)


@cache
def _is_type(kind: type) -> bool:
    return kind in _COLLECTIONS or issubclass(kind, (Type, TypeInfo, TypeAlias, types.ExtraAttrs))
