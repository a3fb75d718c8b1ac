"""Gives a module the name that an edit imports."""

from __future__ import annotations

from textwrap import dedent

from mypy import nodes
from mypy.util import correct_relative_import

from . import internals
from .fragments import analyse, parse_fragment
from .hunks import Hunk, edited_lines
from .outcomes import NeedsReload
from .project import BuiltProject
from .reports import take_report
from .units import Module, last_line


def add_import(project: BuiltProject, module: Module, hunk: Hunk) -> None:
    tree = internals.tree_of(module.state)
    extended, lines = _import_lines(module, hunk)
    replaced = range(extended.line, last_line(extended) + 1) if extended else range(0)
    statements = parse_fragment(module, dedent("\n".join(lines)) + "\n", replaced)
    old = _imported(tree, extended) if extended else set()
    new = {imported for statement in statements for imported in _imported(tree, statement)}
    if not statements or not old <= new or not all(project.may_import(module, source) for source, _, _ in new):
        raise NeedsReload
    names = set(tree.names)
    for statement in statements:
        analyse(module, statement, None)
    builtins = project.manager.modules["builtins"].names
    is_noticed = any(
        name in builtins or project.dependents.is_named_elsewhere(module, name) for name in tree.names.keys() - names
    )
    if is_noticed or any(take_report(project.manager.errors)):
        raise NeedsReload


def _imported(tree: nodes.MypyFile, statement: nodes.Statement) -> set[tuple[str, str, str | None]]:
    """Each as its module, its name there, and its alias."""
    if isinstance(statement, nodes.Import):
        return {(source, "", alias) for source, alias in statement.ids}
    if not isinstance(statement, nodes.ImportFrom):
        raise NeedsReload
    source, _ = correct_relative_import(tree.fullname, statement.relative, statement.id, tree.is_package_init_file())
    return {(source, name, alias) for name, alias in statement.names}


def _import_lines(module: Module, hunk: Hunk) -> tuple[nodes.ImportBase | None, list[str]]:
    """The import statement that the hunk extends, if any, and the new text: at the module's level, and reachable."""
    is_insertion = hunk.last < hunk.first
    indentation = hunk.lines[0].removesuffix(hunk.lines[0].lstrip()) if hunk.lines else ""
    for statement in internals.tree_of(module.state).imports:
        first, last = statement.line, last_line(statement)
        if statement.is_top_level and not statement.is_unreachable:
            if hunk.lies_within(first, last):
                return statement, edited_lines(module.lines, first, last, [hunk])
            if is_insertion and len(indentation) == statement.column and (hunk.first == first or hunk.last == last):
                return None, hunk.lines
    statements = internals.tree_of(module.state).defs
    if is_insertion and not indentation and all(hunk.first <= s.line for s in statements[1:]):
        return None, hunk.lines
    raise NeedsReload
