"""Puts a changed annotation, and the import that it needs, into a module's existing syntax tree.

Only the function or assignment that holds it is parsed and analysed. Every other node stays, with its old line number.
"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from mypy import nodes, semanal_main
from mypy.checker import FineGrainedDeferredNode
from mypy.nodes import AssignmentStmt, Decorator, FuncDef, Statement, Var
from mypy.semanal import apply_semantic_analyzer_patches
from mypy.types import CallableType

from . import internals
from .fragments import analyse, parse_statement
from .hunks import Hunk, edited_lines, hunks_between
from .imports import add_import
from .outcomes import NeedsReload
from .project import Project
from .reports import Report, take_report
from .units import FunctionUnit, Module, Unit, derives_from_fields, last_line, lines_of

#: Plugins copy these methods' types into others: `total_ordering`, and the descriptors of dataclass fields.
_COPIED_METHODS = re.compile(r"__(lt|le|gt|ge|set)__")


class Patch(NamedTuple):
    #: The units that hold changed annotations, each with its interface from before.
    units: dict[Unit, dict[str, object]]
    #: From analysing the new text, before any check.
    report: Report
    #: The lines on which that analysis reports.
    lines: set[int]
    #: Pairs of an old line and how far it and the following ones have moved.
    moves: list[tuple[int, int]]


class _Holder(NamedTuple):
    """The statement around an annotation, and its unit."""

    statement: FuncDef | AssignmentStmt
    unit: Unit


def apply_patch(project: Project, module: Module, text: str) -> Patch:
    held: dict[_Holder | None, list[Hunk]] = {}
    for hunk in hunks_between(module.lines, lines_of(text)):
        held.setdefault(_holder(module, hunk), []).append(hunk)
    imports = held.pop(None, [])
    for hunk in imports:
        add_import(project, module, hunk)

    edits = [(holder, hunks) for holder, hunks in held.items() if holder]
    units = {module.checked_as(holder.unit): module.checked_as(holder.unit).interface() for holder, _ in edits}
    lines: set[int] = set()
    moves = [(hunk.last + 1, hunk.growth) for hunk in imports]
    for (statement, unit), hunks in edits:
        growth = sum(hunk.growth for hunk in hunks)
        edited = _edited_statement(module, statement, hunks)
        if isinstance(unit, FunctionUnit) and isinstance(statement, FuncDef) and isinstance(edited, FuncDef):
            _replace_function(unit, statement, edited)
        elif isinstance(statement, AssignmentStmt) and isinstance(edited, AssignmentStmt):
            # A declared type is no part of a unit's interface, which must nevertheless differ in it.
            units[unit][_retype_variable(module, statement, edited).fullname] = "changed"
        else:
            raise NeedsReload
        lines.update([statement.line], *(range(hunk.first, hunk.last + 1) for hunk in hunks))
        moves.append((last_line(statement) + max(growth, 0) + 1, growth))
    return Patch(units, take_report(project.manager.errors), lines, moves)


def patch_without_change(unit: FunctionUnit) -> None:
    """For a rehearsal. Replacing one of a unit's definitions has all of them analysed again."""
    function = unit.definitions[-1]
    with suppress(NeedsReload):
        edited = _edited_statement(unit.module, function, [])
        if isinstance(edited, FuncDef) and not unit.module.is_silent:
            _replace_function(unit, function, edited)


def _holder(module: Module, hunk: Hunk) -> _Holder | None:
    for unit in module.functions:
        if hunk.lies_within(unit.first_line, unit.last_line):
            for function in unit.definitions:
                if hunk.lies_within(function.line, last_line(function)):
                    return _Holder(function, unit)
    for statement, _ in module.variables:
        if hunk.lies_within(statement.line, last_line(statement)):
            return _Holder(statement, module.top_level)
    return None


def _edited_statement(module: Module, statement: Statement, hunks: list[Hunk]) -> Statement:
    first, last = statement.line, last_line(statement)
    lines = edited_lines(module.lines, first, last, hunks)
    reach = max(last, first + len(lines) - 1)
    has_comments = any(first <= line <= reach for line in internals.tree_of(module.state).ignored_lines)
    if not lines or (has_comments and len(lines) != last - first + 1):
        # The `type: ignore` comments would no longer be on their lines.
        raise NeedsReload
    return parse_statement(module, first, lines)


def _replace_function(unit: FunctionUnit, function: FuncDef, edited: FuncDef) -> None:
    state, node, owner = unit.module.state, unit.node, unit.owner
    names = internals.tree_of(state).names
    defines_class = any(
        "@" in n and s.node and unit.first_line <= s.node.line <= unit.last_line for n, s in names.items()
    )
    if edited.name != function.name or not function.type or defines_class or _COPIED_METHODS.fullmatch(function.name):
        raise NeedsReload
    members = set(owner.names if owner else ())
    if owner and function.name == "__init__":
        # Or its assignment to a `Final` field would count as a second one.
        for symbol in owner.names.values():
            if isinstance(symbol.node, Var):
                symbol.node.final_set_in_init = False
    target = node.func if isinstance(node, Decorator) else node
    internals.undo_analysis(target)
    function.arguments, function.body = edited.arguments, edited.body
    function.type = function.unanalyzed_type = edited.type
    if isinstance(edited.type, CallableType):
        edited.type.definition = function
    if isinstance(node, Decorator):
        node.var.type, node.var.is_ready = None, False
    patches: semanal_main.Patches = []
    semanal_main.process_top_level_function(
        state.manager.semantic_analyzer, state, state.id, unit.name, node, owner, patches
    )
    apply_semantic_analyzer_patches(patches)
    semanal_main.check_type_arguments_in_targets([FineGrainedDeferredNode(target, owner)], state, state.manager.errors)
    if members != set(owner.names if owner else ()):
        raise NeedsReload


def _retype_variable(module: Module, statement: AssignmentStmt, edited: AssignmentStmt) -> Var:
    """Analyses the edited statement as if it stood alone, and hands its type to the variable that others refer to."""
    state, tree = module.state, internals.tree_of(module.state)
    owner = next(owner for candidate, owner in module.variables if candidate is statement)
    table = owner.names if owner else tree.names
    name = statement.lvalues[0]
    if not isinstance(name, nodes.NameExpr) or name.name not in table or (owner and derives_from_fields(owner)):
        raise NeedsReload
    symbol = table.pop(name.name)
    variable = symbol.node
    is_declaration = statement.new_syntax and edited.new_syntax and variable is name.node and name.is_new_def
    if not (is_declaration and isinstance(variable, Var) and statement.type and variable.type is statement.type):
        raise NeedsReload
    analyse(module, edited, owner)
    if name.name not in table or not isinstance(table[name.name].node, Var):
        raise NeedsReload
    table[name.name] = symbol
    variable.type = statement.type = edited.type
    statement.unanalyzed_type = edited.unanalyzed_type
    with internals.only_statements(tree, [edited]):
        semanal_main.check_type_arguments({state.id: state}, [state.id], state.manager.errors)
    return variable
