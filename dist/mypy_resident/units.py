"""Cuts a module into units that mypy can check again alone: each function or method, and the top level."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Union

from mypy import errorcodes, nodes
from mypy.build import State
from mypy.checker import DeferredNode
from mypy.nodes import ClassDef, Decorator, FuncDef, OverloadedFuncDef, Statement, SymbolTable, TypeInfo, Var
from mypy.server.subexpr import get_subexpressions

from . import internals
from .interface import Interface, seen
from .reports import Report, take_report

Function = Union[FuncDef, Decorator, OverloadedFuncDef]
FUNCTIONS = (FuncDef, Decorator, OverloadedFuncDef)


class Module:
    def __init__(self, state: State, source: str) -> None:
        self.state = state
        self.path = state.xpath
        self.source = source
        self.lines = with_line_feeds(source).split("\n")
        statements = list(outer_statements(internals.tree_of(state).defs))
        self.classes = [statement.info for statement, _ in statements if isinstance(statement, ClassDef)]
        self.variables = [(s, owner) for s, owner in statements if isinstance(s, nodes.AssignmentStmt)]
        self.functions = [FunctionUnit(self, s, owner) for s, owner in statements if isinstance(s, FUNCTIONS)]
        self.is_silent = state.ignore_all or state.options.ignore_errors
        has_skipped = any(function.was_skipped() for function in self.functions)
        #: Its functions cannot be checked without all that surrounds them.
        self.is_indivisible = self.is_silent or has_skipped or self._infers_across_scopes()
        self.top_level: Unit = WholeModule(self) if self.is_indivisible else TopLevel(self)
        self.units: list[Unit] = [self.top_level] if self.is_indivisible else [self.top_level, *self.functions]

    def checked_as(self, unit: Unit) -> Unit:
        return self.top_level if self.is_indivisible else unit

    def decorates(self, names: set[str]) -> bool:
        return any(unit.name in names and not isinstance(unit.node, FuncDef) for unit in self.functions)

    def _infers_across_scopes(self) -> bool:
        """Without `--local-partial-types`, a function can settle the type of an outer `x = None` or `x = []`."""
        return not self.state.options.local_partial_types and any(
            statement.type is None and _looks_empty(statement.rvalue) for statement, _ in self.variables
        )


class Unit:
    """Something to check. An edit that gets here changes no name's meaning, so only types are worked out again."""

    #: Other units use types that this one infers.
    infers = True

    def __init__(self, module: Module, name: str) -> None:
        self.module = module
        self.name = name

    def check(self) -> Report:
        state = self.module.state
        for variable in self._inferred_variables():
            variable.type, variable.is_ready = None, False
        state.free_state()
        with state.wrap_context():
            self._first_pass()
        while state.type_check_second_pass():
            pass
        # At the top level this walks every function, and only its optional part depends on types.
        if not isinstance(self, TopLevel) or errorcodes.POSSIBLY_UNDEFINED in state.options.enabled_error_codes:
            with internals.only_statements(internals.tree_of(state), self._statements()):
                state.detect_possibly_undefined_vars()
        return take_report(state.manager.errors)

    def interface(self) -> Interface:
        """The types that other units see of this one."""
        return {
            f"{prefix}.{name}": seen(prefix, name, table[name])
            for prefix, table, name in self._symbols()
            if name in table
        }

    def spans(self, line: int) -> bool:
        return True

    def code(self) -> tuple[list[Statement], list[nodes.Node]]:
        """Its statements, and the parts of those that belong to other units."""
        return self._statements(), []

    def _inferred_variables(self) -> Iterator[Var]:
        for expression in (part for statement in self._statements() for part in get_subexpressions(statement)):
            if isinstance(expression, nodes.RefExpr) and expression.is_inferred_def:
                variable = expression.node
                if isinstance(variable, Var) and variable.is_inferred:
                    yield variable

    def _statements(self) -> list[Statement]:
        return internals.tree_of(self.module.state).defs

    def _tables(self) -> list[tuple[str, SymbolTable]]:
        state = self.module.state
        return [(state.id, internals.tree_of(state).names), *((c.fullname, c.names) for c in self.module.classes)]

    def _first_pass(self) -> None:
        raise NotImplementedError

    def _symbols(self) -> list[tuple[str, SymbolTable, str]]:
        raise NotImplementedError


class WholeModule(Unit):
    def __init__(self, module: Module) -> None:
        super().__init__(module, module.state.id)

    def _first_pass(self) -> None:
        self.module.state.type_check_first_pass()

    def _symbols(self) -> list[tuple[str, SymbolTable, str]]:
        return [
            (prefix, table, name)
            for prefix, table in self._tables()
            for name, symbol in table.items()
            if isinstance(symbol.node, (Var, *FUNCTIONS)) and symbol.fullname == f"{prefix}.{name}"
        ]


class TopLevel(WholeModule):
    """The module's and its classes' own statements, with decorators."""

    def __init__(self, module: Module) -> None:
        super().__init__(module)
        bodies = [(function, function.body) for unit in module.functions for function in unit.definitions]
        for function, _ in bodies:
            function.body = nodes.Block([])
        self._inferred = list(super()._inferred_variables())
        for function, body in bodies:
            function.body = body
        for unit in module.functions:
            for function in unit.definitions:
                internals.leave_out_of_top_level(function)
            if isinstance(unit.node, OverloadedFuncDef):
                internals.leave_out_of_top_level(unit.node)
        inferred = set(self._inferred)
        self._outputs = [
            (prefix, table, name)
            for prefix, table, name in super()._symbols()
            if table[name].node in inferred or _has_inferred_type(table[name].node)
        ]
        self.infers = bool(self._outputs)

    def spans(self, line: int) -> bool:
        bodies = (function.body.body for unit in self.module.functions for function in unit.definitions)
        return not any(body and body[0].line < line <= last_line(body[-1]) for body in bodies)

    def code(self) -> tuple[list[Statement], list[nodes.Node]]:
        functions = self.module.functions
        bodies: list[nodes.Node] = [function.body for unit in functions for function in unit.definitions]
        return self._statements(), bodies + [unit.node for unit in functions if not _has_inferred_type(unit.node)]

    def _inferred_variables(self) -> Iterator[Var]:
        return iter(self._inferred)

    def _first_pass(self) -> None:
        internals.check_top_level(self.module.state.type_checker())

    def _symbols(self) -> list[tuple[str, SymbolTable, str]]:
        return self._outputs


class FunctionUnit(Unit):
    """A function or method with all that is nested in it. Overloads, and a property with its setter, are one."""

    def __init__(self, module: Module, node: Function, owner: TypeInfo | None) -> None:
        self.node = node
        self.owner = owner
        self.definitions = definitions_of(node)
        self.first_line = min(function.line for function in self.definitions)
        self.last_line = max(map(last_line, self.definitions))
        self.prefix = owner.fullname if owner else module.state.id
        super().__init__(module, f"{self.prefix}.{node.name}")
        attributes = {
            name: symbol.node
            for name, symbol in (owner.names.items() if owner else ())
            if symbol.implicit
            and isinstance(symbol.node, Var)
            and self.first_line <= symbol.node.line <= self.last_line
        }
        #: Those that it defines through `self`.
        self.attributes = list(attributes)
        self.infers = any(attribute.is_inferred for attribute in attributes.values()) or _has_decorated_parts(node)

    def spans(self, line: int) -> bool:
        """Its decorators included."""
        return min(self.node.line, self.first_line) <= line <= self.last_line

    def was_skipped(self) -> bool:
        """Whether it lies in code that the checker held to be unreachable, such as after a `raise`."""
        checked_lines = self.module.state.per_line_checking_time_ns
        if any(line in checked_lines for line in range(self.first_line, self.last_line + 1)):
            return False
        return any(function.type and get_subexpressions(function.body) for function in self.definitions)

    def _statements(self) -> list[Statement]:
        return [self.node]

    def _first_pass(self) -> None:
        checker = self.module.state.type_checker()
        # It counts as a second pass, but must be allowed to defer as often as a first one.
        checker.last_pass += 1
        checker.check_second_pass([DeferredNode(self.node, self.owner)])

    def _symbols(self) -> list[tuple[str, SymbolTable, str]]:
        table = self.owner.names if self.owner else internals.tree_of(self.module.state).names
        return [(self.prefix, table, name) for name in (self.node.name, *self.attributes)]


def with_line_feeds(text: str) -> str:
    """To be split at those. `splitlines` would also split at form feeds, which Python's parser does not."""
    return re.sub(r"\r\n?", "\n", text) if "\r" in text else text


def last_line(node: nodes.Context) -> int:
    return node.end_line or node.line


def derives_from_fields(info: TypeInfo) -> bool:
    """Whether mypy or a plugin builds anything else from the fields' types, such as a constructor."""
    is_special = info.is_named_tuple or info.is_enum or info.typeddict_type or info.defn.decorators
    return bool(is_special) or any(
        base.metadata or any(symbol.plugin_generated for symbol in base.names.values()) for base in info.mro
    )


def outer_statements(
    body: list[Statement], owner: TypeInfo | None = None
) -> Iterator[tuple[Statement, TypeInfo | None]]:
    """The written, reachable statements outside functions, each with the class that it lies in."""
    for statement in body:
        # Plugins add methods to the body, and give them the line of the class or none.
        if isinstance(statement, FUNCTIONS) and owner and statement.line <= owner.defn.line:
            continue
        yield statement, owner
        if isinstance(statement, ClassDef):
            yield from outer_statements(statement.defs.body, statement.info)
        for block in _blocks(statement):
            if block and not block.is_unreachable:
                yield from outer_statements(block.body, owner)


def _blocks(statement: Statement) -> list[nodes.Block | None]:
    if isinstance(statement, nodes.IfStmt):
        return [*statement.body, statement.else_body]
    if isinstance(statement, nodes.TryStmt):
        return [statement.body, *statement.handlers, statement.else_body, statement.finally_body]
    if isinstance(statement, (nodes.ForStmt, nodes.WhileStmt)):
        return [statement.body, statement.else_body]
    if isinstance(statement, nodes.WithStmt):
        return [statement.body]
    return [*statement.bodies] if isinstance(statement, nodes.MatchStmt) else []


def definitions_of(node: Function) -> list[FuncDef]:
    parts = node.unanalyzed_items if isinstance(node, OverloadedFuncDef) else [node]
    return [part.func if isinstance(part, Decorator) else part for part in parts]


def _has_inferred_type(node: nodes.SymbolNode | None) -> bool:
    """Analysis takes `property`, `classmethod` and the like out of the list of decorators."""
    return isinstance(node, Decorator) and bool(node.decorators)


def _has_decorated_parts(node: Function) -> bool:
    """Of overloads or a property, beyond the decorators that make them so."""
    parts = node.unanalyzed_items if isinstance(node, OverloadedFuncDef) else []
    decorators = (decorator for part in parts if isinstance(part, Decorator) for decorator in part.decorators)
    return any(getattr(decorator, "name", "") not in ("overload", "setter", "deleter") for decorator in decorators)


def _looks_empty(value: nodes.Expression) -> bool:
    if isinstance(value, (nodes.ListExpr, nodes.DictExpr)):
        return not value.items
    if isinstance(value, nodes.CallExpr) and isinstance(value.callee, nodes.RefExpr):
        return value.callee.fullname in _COLLECTIONS
    return isinstance(value, nodes.NameExpr) and value.name == "None"


_COLLECTIONS = {"builtins.list", "builtins.dict", "builtins.set", "collections.OrderedDict", "collections.defaultdict"}
