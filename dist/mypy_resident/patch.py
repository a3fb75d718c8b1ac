"""Puts a changed annotation, and the import that it needs, into a module's existing syntax tree.

Only the function or assignment that holds it is parsed and analysed. Every other node stays, with its old line number.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import NamedTuple

from mypy import nodes, semanal_main
from mypy.checker import FineGrainedDeferredNode
from mypy.nodes import AssignmentStmt, Decorator, FuncDef, Statement, Var
from mypy.semanal import apply_semantic_analyzer_patches
from mypy.traverser import has_yield_expression, has_yield_from_expression
from mypy.types import CallableType, Type

from . import internals
from .edits import Edit
from .fragments import analyse, parse_statement
from .hunks import Hunk, edited_lines
from .imports import add_import
from .interface import Interface, meaning_of
from .outcomes import NeedsReload
from .project import BuiltProject
from .reports import Report, take_report
from .units import FunctionUnit, Module, Unit, derives_from_fields, last_line


class Patch(NamedTuple):
    #: The units that hold changed annotations, each with its interface from before.
    units: dict[Unit, Interface]
    #: The variables with a new declared type, which is no part of a unit's interface.
    retyped: set[str]
    #: From analysing the new text, before any check.
    report: Report
    #: The lines on which that analysis reports.
    lines: set[int]
    #: Puts the old text back. Its units are then still to be checked.
    undo: Callable[[], None]


class _Holder(NamedTuple):
    """The statement around an annotation, and its unit."""

    statement: FuncDef | AssignmentStmt
    unit: Unit


def may_be_patched(edit: Edit) -> bool:
    """What is built from a field, such as a constructor, only a reload builds again."""
    return not edit.module.is_silent and not any(
        hunk.lies_within(statement.line, last_line(statement)) and owner and derives_from_fields(owner)
        for statement, owner in edit.module.variables
        for hunk in edit.hunks
    )


def apply_patch(project: BuiltProject, edit: Edit) -> Patch:
    """For an edit that `may_be_patched`."""
    module = edit.module
    held: dict[_Holder | None, list[Hunk]] = {}
    for hunk in edit.hunks:
        held.setdefault(_holder(module, hunk), []).append(hunk)
    undo = ExitStack()
    undo.callback(take_report, project.manager.errors)
    names = internals.tree_of(module.state).names
    for hunk in held.pop(None, []):
        undo.callback(_put_back, names, dict(names))
        add_import(project, module, hunk)

    edits = [(holder, hunks) for holder, hunks in held.items() if holder]
    units = {module.checked_as(holder.unit): module.checked_as(holder.unit).interface() for holder, _ in edits}
    lines: set[int] = set()
    retyped: set[str] = set()
    for (statement, unit), hunks in edits:
        edited = _edited_statement(module, statement, hunks)
        if isinstance(unit, FunctionUnit) and isinstance(statement, FuncDef) and isinstance(edited, FuncDef):
            _replace_function(unit, statement, edited)
            undo.callback(_analyse_again, unit, statement)
        elif isinstance(statement, AssignmentStmt) and isinstance(edited, AssignmentStmt):
            retyped.add(_retype_variable(module, statement, edited, undo))
        else:
            raise NeedsReload
        lines.update([statement.line], *(range(hunk.first, hunk.last + 1) for hunk in hunks))
    return Patch(units, retyped, take_report(project.manager.errors), lines, undo.close)


def patch_without_change(unit: FunctionUnit) -> None:
    """For a control. Replacing one of a unit's definitions has all of them analysed again."""
    with suppress(NeedsReload):
        if not unit.module.is_silent:
            _analyse_again(unit, unit.definitions[-1])


def _analyse_again(unit: FunctionUnit, function: FuncDef) -> None:
    """From the text that the project was built with."""
    unedited = _edited_statement(unit.module, function, [])
    if not isinstance(unedited, FuncDef):
        raise NeedsReload
    _replace_function(unit, function, unedited)


def _put_back(names: nodes.SymbolTable, before: dict[str, nodes.SymbolTableNode]) -> None:
    names.clear()
    names.update(before)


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
    """Blank lines make up for lost ones, so that its errors and `type: ignore` comments stay on their old lines."""
    if any(hunk.growth > 0 for hunk in hunks):
        raise NeedsReload
    hunks = [hunk._replace(lines=hunk.lines + [""] * -hunk.growth) for hunk in hunks]
    return parse_statement(
        module, statement.line, edited_lines(module.lines, statement.line, last_line(statement), hunks)
    )


def _replace_function(unit: FunctionUnit, function: FuncDef, edited: FuncDef) -> None:
    state, node, owner = unit.module.state, unit.node, unit.owner
    symbols = (*internals.tree_of(state).names.items(), *(owner.names.items() if owner else ()))
    defines_class = any("@" in n and s.node and unit.first_line <= s.node.line <= unit.last_line for n, s in symbols)
    if defines_class or not function.type or not edited.type or _outline(edited) != _outline(function):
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


def _outline(function: FuncDef) -> object:
    """What mypy keeps of a function beside its types and its body."""
    parameters = [(p.name, p.upper_bound, p.values) for p in getattr(function, "type_args", None) or ()]
    kind = function.is_coroutine, has_yield_expression(function) or has_yield_from_expression(function)
    return function.name, function.arg_names, function.arg_kinds, kind, str(parameters)


def _retype_variable(module: Module, statement: AssignmentStmt, edited: AssignmentStmt, undo: ExitStack) -> str:
    """Analyses the edited statement as if it stood alone, and hands its type to the variable that others refer to."""
    state, tree = module.state, internals.tree_of(module.state)
    owner = next(owner for candidate, owner in module.variables if candidate is statement)
    table = owner.names if owner else tree.names
    name = statement.lvalues[0]
    if not isinstance(name, nodes.NameExpr) or name.name not in table:
        raise NeedsReload
    unedited = _edited_statement(module, statement, [])
    if not isinstance(unedited, AssignmentStmt) or str(unedited.rvalue) != str(edited.rvalue):
        raise NeedsReload
    symbol = table.pop(name.name)
    variable = symbol.node
    is_declaration = statement.new_syntax and edited.new_syntax and variable is name.node and name.is_new_def
    if not (is_declaration and isinstance(variable, Var) and statement.type and variable.type is statement.type):
        raise NeedsReload
    analyse(module, edited, owner)
    fresh = table.get(name.name)
    if fresh is None or not edited.type or meaning_of(fresh) != meaning_of(symbol):
        raise NeedsReload
    table[name.name] = symbol

    def declare(analysed: Type | None, written: Type | None) -> None:
        variable.type = statement.type = analysed
        statement.unanalyzed_type = written

    undo.callback(declare, statement.type, statement.unanalyzed_type)
    declare(edited.type, edited.unanalyzed_type)
    with internals.only_statements(tree, [edited]):
        semanal_main.check_type_arguments({state.id: state}, [state.id], state.manager.errors)
    return variable.fullname
