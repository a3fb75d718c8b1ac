"""Puts a changed annotation, and the import that it needs, into a module's existing syntax tree.

Only the function or assignment that holds it is parsed and analysed. Every other node stays, with its old line number.
"""

from __future__ import annotations

import re
from textwrap import dedent
from typing import NamedTuple

from mypy import nodes, semanal_main
from mypy.checker import FineGrainedDeferredNode
from mypy.errors import CompileError
from mypy.nodes import AssignmentStmt, Decorator, FuncDef, Statement, TypeInfo, Var
from mypy.semanal import apply_semantic_analyzer_patches
from mypy.types import CallableType
from mypy.util import correct_relative_import

from . import internals
from .hunks import Hunk, edited_lines, hunks_between
from .outcomes import NeedsReload
from .project import Project
from .reports import Report, take_report
from .units import FunctionUnit, Module, Unit, lines_of

#: Plugins copy these methods' types into others: `total_ordering`, and the descriptors of dataclass fields.
_COPIED_METHODS = re.compile(r"__(lt|le|gt|ge|set)__")


class Patch(NamedTuple):
    #: The unit that holds the annotation, with its interface from before.
    unit: Unit
    interface: dict[str, object]
    #: From analysing the new text, before any check.
    report: Report
    #: The lines on which that analysis reports.
    lines: set[int]
    #: Pairs of an old line and how far it and the following ones have moved.
    moves: list[tuple[int, int]]


def apply_patch(project: Project, module: Module, text: str) -> Patch:
    hunks = hunks_between(module.lines, lines_of(text))
    if not hunks:
        raise NeedsReload
    statement, unit = _holder(module, hunks[-1])
    first, last = statement.line, statement.end_line or statement.line
    inside = [hunk for hunk in hunks if hunk.lies_within(first, last)]
    imports = [hunk for hunk in hunks if hunk not in inside]
    growth = sum(hunk.growth for hunk in inside)
    ignored_lines = internals.tree_of(module.state).ignored_lines
    if growth and any(first <= line <= last + max(growth, 0) for line in ignored_lines):
        raise NeedsReload
    for hunk in imports:
        _add_import(project, module, hunk)

    edited = _parse_statement(module, first, edited_lines(module.lines, first, last, inside))
    checked = module.top_level if module.is_indivisible else unit
    interface = checked.interface()
    if isinstance(unit, FunctionUnit) and isinstance(statement, FuncDef) and isinstance(edited, FuncDef):
        _replace_function(unit, statement, edited)
    elif isinstance(statement, AssignmentStmt) and isinstance(edited, AssignmentStmt):
        interface.update(_retype_variable(module, statement, edited))
    else:
        raise NeedsReload
    lines = {first, *(line for hunk in inside for line in range(hunk.first, hunk.last + 1))}
    moves = [*((hunk.last + 1, hunk.growth) for hunk in imports), (last + max(growth, 0) + 1, growth)]
    return Patch(checked, interface, take_report(project.manager.errors), lines, moves)


def _holder(module: Module, hunk: Hunk) -> tuple[FuncDef | AssignmentStmt, Unit]:
    for unit in module.functions:
        if hunk.lies_within(unit.first_line, unit.last_line):
            for function in unit.definitions:
                if hunk.lies_within(function.line, function.end_line or function.line):
                    return function, unit
    for statement, _ in module.variables:
        if hunk.lies_within(statement.line, statement.end_line or statement.line):
            return statement, module.top_level
    raise NeedsReload


def _parse(module: Module, text: str) -> list[Statement]:
    try:
        parsed = internals.parse(module.state, text)
    except CompileError:
        raise NeedsReload from None
    internals.use_comments_of(module.state, internals.tree_of(module.state))
    return parsed.defs


def _parse_statement(module: Module, first: int, lines: list[str]) -> Statement:
    """Blank lines, and a class around an indented statement, keep its lines and columns."""
    is_indented = lines[0][:1] in (" ", "\t")
    padding = "\n" * (first - 2) + "class _:\n" if is_indented else "\n" * (first - 1)
    statements = _parse(module, padding + "\n".join(lines) + "\n")
    if is_indented and len(statements) == 1 and isinstance(statements[0], nodes.ClassDef):
        statements = statements[0].defs.body
    if len(statements) != 1:
        raise NeedsReload
    return statements[0]


def _replace_function(unit: FunctionUnit, function: FuncDef, edited: FuncDef) -> None:
    state, node, owner = unit.module.state, unit.node, unit.owner
    names = internals.tree_of(state).names
    defines_class = any(
        "@" in n and s.node and unit.first_line <= s.node.line <= unit.last_line for n, s in names.items()
    )
    if edited.name != function.name or not function.type or defines_class or _COPIED_METHODS.fullmatch(function.name):
        raise NeedsReload
    members = set(owner.names if owner else ())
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


def _retype_variable(module: Module, statement: AssignmentStmt, edited: AssignmentStmt) -> dict[str, object]:
    """Analyses the edited statement as if it stood alone, and hands its type to the variable that others refer to.

    Returns an interface that differs from any other in that variable.
    """
    state, tree = module.state, internals.tree_of(module.state)
    owner = next(owner for candidate, owner in module.variables if candidate is statement)
    table = owner.names if owner else tree.names
    name = statement.lvalues[0]
    if not isinstance(name, nodes.NameExpr) or name.name not in table or (owner and _derives_from_fields(owner)):
        raise NeedsReload
    symbol = table.pop(name.name)
    variable = symbol.node
    is_declaration = statement.new_syntax and edited.new_syntax and variable is name.node and name.is_new_def
    if not (is_declaration and isinstance(variable, Var) and statement.type and variable.type is statement.type):
        raise NeedsReload
    _analyse(module, edited, owner)
    if name.name not in table or not isinstance(table[name.name].node, Var):
        raise NeedsReload
    table[name.name] = symbol
    variable.type = statement.type = edited.type
    statement.unanalyzed_type = edited.unanalyzed_type
    with internals.only_statements(tree, [edited]):
        semanal_main.check_type_arguments({state.id: state}, [state.id], state.manager.errors)
    return {variable.fullname: "changed"}


def _derives_from_fields(info: TypeInfo) -> bool:
    """Whether mypy or a plugin builds anything else from the fields' types, such as a constructor."""
    is_special = info.is_named_tuple or info.is_enum or info.typeddict_type or info.defn.decorators
    return bool(is_special) or any(
        base.metadata or any(symbol.plugin_generated for symbol in base.names.values()) for base in info.mro
    )


def _analyse(module: Module, statement: Statement, owner: TypeInfo | None) -> None:
    state = module.state
    analyzer = state.manager.semantic_analyzer
    analyzer.patches = []
    analyzer.deferred = False
    analyzer._final_iteration = True
    with analyzer.file_context(internals.tree_of(state), state.options, owner):
        analyzer.accept(statement)
    apply_semantic_analyzer_patches(analyzer.patches)


def _add_import(project: Project, module: Module, hunk: Hunk) -> None:
    tree = internals.tree_of(module.state)
    for statement in _parse(module, dedent("\n".join(_import_lines(module, hunk))) + "\n"):
        if isinstance(statement, nodes.ImportFrom):
            package = tree.is_package_init_file()
            imported = [correct_relative_import(tree.fullname, statement.relative, statement.id, package)[0]]
        elif isinstance(statement, nodes.Import):
            imported = [name for name, _ in statement.ids]
        else:
            raise NeedsReload
        if not all(name in project.graph for name in imported):
            raise NeedsReload
        _analyse(module, statement, None)
    if any(take_report(project.manager.errors)):
        raise NeedsReload


def _import_lines(module: Module, hunk: Hunk) -> list[str]:
    """The import statement that the hunk extends or adds, at the module's level and in reachable code."""
    is_insertion = hunk.last < hunk.first
    for statement in internals.tree_of(module.state).imports:
        first, last = statement.line, statement.end_line or statement.line
        if statement.is_top_level and not statement.is_unreachable:
            if hunk.lies_within(first, last):
                return edited_lines(module.lines, first, last, [hunk])
            if is_insertion and (hunk.first == first or hunk.last == last):
                return hunk.lines
    if is_insertion and not any(line[:1].isspace() for line in hunk.lines):
        return hunk.lines
    raise NeedsReload
