"""Spares a build the function bodies of the modules that import none of the mutated files.

mypy settles what a module offers to others before it checks any body, and skips the bodies where errors are ignored.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Iterable

from mypy import build
from mypy.modulefinder import BuildSource
from mypy.nodes import MypyFile
from mypy.options import Options
from mypy.plugin import Plugin

from . import internals
from .importers import Importers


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
            if state.id not in affected and not state.ignore_all and state.options.local_partial_types:
                self.skimmed.add(state.id)
                state.manager.errors.ignored_files.add(state.xpath)
        if states:
            internals.remove_plugin(states[0].manager, self)
