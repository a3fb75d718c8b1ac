"""Gives a module the name that a mutant imports."""

from __future__ import annotations

from textwrap import dedent

from mypy import nodes
from mypy.util import correct_relative_import

from . import internals
from .fragments import analyse, parse_fragment
from .hunks import Hunk, edited_lines
from .outcomes import NeedsReload
from .project import Project
from .reports import take_report
from .units import Module, last_line


def add_import(project: Project, module: Module, hunk: Hunk) -> None:
    tree = internals.tree_of(module.state)
    for statement in parse_fragment(module, dedent("\n".join(_import_lines(module, hunk))) + "\n"):
        if isinstance(statement, nodes.ImportFrom):
            package = tree.is_package_init_file()
            imported = [correct_relative_import(tree.fullname, statement.relative, statement.id, package)[0]]
        elif isinstance(statement, nodes.Import):
            imported = [name for name, _ in statement.ids]
        else:
            raise NeedsReload
        if not all(name in project.graph for name in imported):
            raise NeedsReload
        analyse(module, statement, None)
    if any(take_report(project.manager.errors)):
        raise NeedsReload


def _import_lines(module: Module, hunk: Hunk) -> list[str]:
    """The import statement that the hunk extends or adds, at the module's level and in reachable code."""
    is_insertion = hunk.last < hunk.first
    for statement in internals.tree_of(module.state).imports:
        first, last = statement.line, last_line(statement)
        if statement.is_top_level and not statement.is_unreachable:
            if hunk.lies_within(first, last):
                return edited_lines(module.lines, first, last, [hunk])
            if is_insertion and (hunk.first == first or hunk.last == last):
                return hunk.lines
    if is_insertion and not any(line[:1].isspace() for line in hunk.lines):
        return hunk.lines
    raise NeedsReload
