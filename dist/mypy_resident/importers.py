"""Which modules can notice a change in others."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from mypy.build import State
from mypy.modulefinder import BuildSource


class Importers:
    def __init__(self, states: Iterable[State], sources: Iterable[BuildSource]) -> None:
        self.direct: dict[str, set[str]] = defaultdict(set)
        named = {source.module for source in sources}
        for state in states:
            # A package that the command does not name may be read only for the sake of its modules.
            for imported in (*state.dependencies, *(name for name in state.ancestors or () if name not in named)):
                self.direct[imported].add(state.id)

    def of(self, names: Iterable[str]) -> set[str]:
        """At any distance, with the modules themselves."""
        found, todo = set[str](), set(names)
        while todo:
            found |= todo
            todo = {importer for name in todo for importer in self.direct[name]} - found
        return found
