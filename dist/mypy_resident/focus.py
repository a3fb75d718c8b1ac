"""Spares a build the function bodies of the modules that import none of the mutated files.

mypy settles what a module offers to others before it checks any body, and skips the bodies where errors are ignored.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Iterable, Iterator

from mypy import build
from mypy.modulefinder import BuildSource
from mypy.nodes import AssignmentExpr, ClassDef, Expression, MypyFile
from mypy.options import Options
from mypy.plugin import Plugin
from mypy.server.subexpr import get_subexpressions

from . import internals
from .importers import Importers
from .libraries import lies_among_libraries
from .units import FUNCTIONS, definitions_of, outer_statements


class Focus(Plugin):
    """A plugin, since only one of those is told when all files are parsed and none is checked yet."""

    def __init__(self, paths: Iterable[str], sources: list[BuildSource], options: Options) -> None:
        super().__init__(options)
        self._paths = set(map(os.path.realpath, paths))
        self._sources = sources
        #: The modules whose errors the build does not know.
        self.skimmed: set[str] = set()

    def as_plugins(self) -> list[Plugin]:
        return [self] if self._paths and internals.checks_bodies_last() else []

    def set_modules(self, modules: dict[str, MypyFile]) -> None:
        # mypy hands no plugin its graph.
        states = [state for state in gc.get_objects() if type(state) is build.State]
        focused = (state.id for state in states if os.path.realpath(state.xpath) in self._paths)
        affected = Importers(states, self._sources).of(focused)
        for state in states:
            if state.id not in affected and _may_be_skimmed(state):
                self.skimmed.add(state.id)
                state.manager.errors.ignored_files.add(state.xpath)
        if states:
            internals.remove_plugin(states[0].manager, self)


def _may_be_skimmed(state: build.State) -> bool:
    # The cache keeps what lies among libraries, and must not keep it without its errors.
    if state.ignore_all or lies_among_libraries(state.xpath) or not state.options.local_partial_types:
        return False
    parts = (part for skipped in _skipped_expressions(internals.tree_of(state)) for part in get_subexpressions(skipped))
    return not any(isinstance(part, AssignmentExpr) for part in parts)


def _skipped_expressions(tree: MypyFile) -> Iterator[Expression]:
    """Beside the bodies, mypy passes over these, and a name that one binds would get no type."""
    for statement, _ in outer_statements(tree.defs):
        if isinstance(statement, ClassDef):
            yield from statement.keywords.values()
        elif isinstance(statement, FUNCTIONS):
            for function in definitions_of(statement):
                yield from (argument.initializer for argument in function.arguments if argument.initializer)
