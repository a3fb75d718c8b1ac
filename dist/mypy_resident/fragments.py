"""Parses and analyses a few lines as if they stood in a module."""

from __future__ import annotations

from mypy import nodes
from mypy.errors import CompileError
from mypy.nodes import Statement, TypeInfo
from mypy.semanal import apply_semantic_analyzer_patches
from mypy.util import get_mypy_comments

from . import internals
from .outcomes import NeedsReload
from .units import Module


def parse_fragment(module: Module, text: str, lines: range) -> list[Statement]:
    """`lines` are those that the text replaces. The old tree's comments stay, so the text must have the same."""
    tree = internals.tree_of(module.state)
    try:
        parsed = internals.parse(module.state, text)
    except CompileError:
        raise NeedsReload from None
    comments = {line: codes for line, codes in tree.ignored_lines.items() if line in lines}
    if parsed.ignored_lines != comments or get_mypy_comments(text):
        raise NeedsReload
    internals.use_comments_of(module.state, tree)
    return parsed.defs


def parse_statement(module: Module, first: int, lines: list[str]) -> Statement:
    """Blank lines, and a class around an indented statement, keep its lines and columns."""
    is_indented = lines[0][:1] in (" ", "\t")
    padding = "\n" * (first - 2) + "class _:\n" if is_indented else "\n" * (first - 1)
    statements = parse_fragment(module, padding + "\n".join(lines) + "\n", range(first, first + len(lines)))
    if is_indented and len(statements) == 1 and isinstance(statements[0], nodes.ClassDef):
        statements = statements[0].defs.body
    if len(statements) != 1:
        raise NeedsReload
    return statements[0]


def analyse(module: Module, statement: Statement, owner: TypeInfo | None) -> None:
    state = module.state
    analyzer = state.manager.semantic_analyzer
    analyzer.patches = []
    analyzer.deferred = False
    analyzer._final_iteration = True
    with analyzer.file_context(internals.tree_of(state), state.options, owner):
        analyzer.accept(statement)
    apply_semantic_analyzer_patches(analyzer.patches)
