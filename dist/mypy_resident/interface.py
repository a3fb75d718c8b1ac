"""What other code can see of a definition, in a form that can be compared."""

from __future__ import annotations

import re
from typing import NamedTuple

from mypy import nodes, types
from mypy.nodes import MypyFile, SymbolNode, SymbolTable, SymbolTableNode, TypeInfo, Var
from mypy.semanal_namedtuple import SELF_TVAR_NAME
from mypy.server.astdiff import snapshot_definition, snapshot_symbol_table, snapshot_type

#: mypy numbers the type variables afresh each time that it infers a type.
_VARIABLE_NUMBER = re.compile(r"`-?\d+")
_FUNCTIONS = (nodes.FuncDef, nodes.Decorator, nodes.OverloadedFuncDef)


class Seen(NamedTuple):
    #: Checking its users again takes in a change of this.
    type: object
    #: The meaning of other modules' names and annotations rests on this, and no check renews those.
    meaning: object


#: By full name.
Interface = dict[str, Seen]


def interface_of(tree: MypyFile) -> Interface:
    interface: Interface = {}
    tables = [(tree.fullname, tree.names)]
    while tables:
        prefix, table = tables.pop()
        for name, symbol in table.items():
            interface[f"{prefix}.{name}"] = seen(prefix, name, symbol)
            if isinstance(symbol.node, TypeInfo) and _is_defined_in(prefix, symbol.node):
                tables.append((f"{prefix}.{name}", symbol.node.names))
    return interface


def seen(prefix: str, name: str, symbol: SymbolTableNode) -> Seen:
    node, exposure = symbol.node, (symbol.module_public, symbol.module_hidden)
    if node is None or not _is_defined_in(prefix, node):
        return Seen(None, (exposure, symbol.fullname))
    if isinstance(node, TypeInfo):
        return Seen(_described(node.tuple_type or node.typeddict_type), (exposure, _header(node)))
    if not isinstance(node, (Var, *_FUNCTIONS)):
        # An alias or a type variable. The one that mypy gives each named tuple serves only that tuple's methods.
        snapshot = snapshot_symbol_table(prefix, SymbolTable({name: symbol}))
        return Seen(snapshot, exposure) if name == SELF_TVAR_NAME else Seen(None, (exposure, snapshot))
    written = _written(symbol.type)
    # Each name that a module lacks gets a copy of its `__getattr__`'s type.
    copied = written if name == "__getattr__" and symbol.kind == nodes.GDEF else None
    return Seen((snapshot_definition(node, ()), written), (exposure, copied, meaning_of(symbol)))


def meaning_of(symbol: SymbolTableNode) -> object:
    """Of a function or a variable."""
    node = symbol.node
    if not isinstance(node, Var):
        return type(node)
    is_type = not symbol.implicit and _may_stand_for_a_type(node)
    return node.is_final, node.is_classvar, node.is_property, node.has_explicit_value, node.final_value, is_type


def _is_defined_in(prefix: str, node: SymbolNode) -> bool:
    return node.fullname.rpartition(".")[0] == prefix and not isinstance(node, MypyFile)


def _header(info: TypeInfo) -> object:
    return (
        [base.fullname for base in info.mro],
        # A tuple's base is made of its items, which count as its type.
        None if info.tuple_type else [_described(base) for base in info.bases],
        [_described(variable) for variable in info.defn.type_vars],
        _described(info.metaclass_type),
        nodes.get_flags(info, TypeInfo.FLAGS),
        info.abstract_attributes,
        getattr(info, "deprecated", None),
    )


def _may_stand_for_a_type(variable: Var) -> bool:
    """mypy lets such a variable be an annotation or a base class."""
    proper = types.get_proper_type(variable.type)
    if isinstance(proper, types.TypeType):
        return isinstance(proper.item, types.AnyType)
    if isinstance(proper, types.Instance):
        return proper.type.fullname in ("builtins.type", "typing._SpecialForm")
    # In a class it is a field, unless the class itself gives it a value.
    return isinstance(proper, types.AnyType) and (not variable.info or variable.has_explicit_value)


def _described(described: types.Type | None) -> object:
    return described and (snapshot_type(described), _written(described))


def _written(written: types.Type | None) -> str:
    """A snapshot leaves out some things, such as the class of a named tuple, and in older releases a type guard."""
    return _VARIABLE_NUMBER.sub("", str(written))
