"""Builds the project once, with the user's flags, configuration and plugins, and keeps every syntax tree."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from mypy import build
from mypy.fscache import FileSystemCache
from mypy.main import process_options
from mypy.options import Options
from mypy.util import decode_python_encoding

from . import internals
from .dependents import Dependents
from .libraries import came_from_cache, enter_cache, leave_cache, lies_among_libraries
from .outcomes import Control, ControlResult
from .reports import Error, Report, take_report
from .units import Module, Unit


class BuiltProject:
    def __init__(self, arguments: list[str], library_cache: str | None) -> None:
        fscache = FileSystemCache()
        sources, options = process_options(arguments, stdout=sys.stderr, stderr=sys.stderr, fscache=fscache)
        fscache = enter_cache(library_cache, sources, options) or fscache
        _keep_in_memory(options)
        result = build.build(sources, options, fscache=fscache)
        leave_cache(result.manager)
        if any(came_from_cache(state) for state in result.graph.values() if _is_users_code(state)):
            raise ValueError("a file of the project was taken for a library")
        self.sources = sources
        self.manager = result.manager
        self.graph = result.graph
        errors, silenced = take_report(self.manager.errors)
        # Older releases note that they could not write to the null device, and never print it.
        self.baseline = Report([error for error in errors if not error.path.startswith(os.devnull)], silenced)
        reported = (*(error[:3] for error in errors), *silenced)
        self._undetermined = {(path, line) for path, line, code in reported if code == "has-type"}
        self.modules = {
            state.id: Module(state, decode_python_encoding(Path(state.xpath).read_bytes()).lstrip("\ufeff"))
            for state in self.graph.values()
            if _is_users_code(state)
        }
        self.dependents = Dependents(self.modules, self.manager.all_types)
        self.controls: dict[Control, list[ControlResult]] = {}
        self._by_path: dict[str, list[str]] = {}
        self._importers: dict[str, set[str]] = {name: set() for name in self.graph}
        named = {source.module for source in sources}
        for state in self.graph.values():
            self._by_path.setdefault(os.path.realpath(state.xpath), []).append(state.id)
            # A package that the command does not name may be read only for the sake of its modules.
            for imported in (*state.dependencies, *(name for name in state.ancestors or () if name not in named)):
                self._importers.get(imported, set()).add(state.id)
        internals.forget_subtypes()

    def digest(self) -> str:
        """Of the texts that it was built from."""
        return sha256(ascii(sorted((m.path, m.source) for m in self.modules.values())).encode()).hexdigest()

    def knowledge(self) -> tuple[int, int]:
        """Changes whenever it has learnt more about itself."""
        return len(self.controls), len(self.dependents.included)

    def modules_at(self, path: str) -> list[str]:
        return self._by_path.get(os.path.realpath(path), [])

    def importers(self, names: Iterable[str]) -> set[str]:
        """At any distance, with the modules themselves. No other module can notice a change in these."""
        found, todo = set[str](), set(names)
        while todo:
            found |= todo
            todo = {importer for name in todo for importer in self._importers[name]} - found
        return found

    def may_import(self, module: Module, name: str) -> bool:
        """Whether that needs no file to be read, and leaves the project's import graph as it is."""
        return name in self.graph and (name not in self.modules or module.state.id in self._importers[name])

    def known_errors(self, path: str) -> list[Error]:
        return [error for error in self.baseline.errors if error.path == path]

    def depends_on_order(self, unit: Unit) -> bool:
        """Whether the build came to it before some type that it uses was known. A later check would know that type."""
        return any(path == unit.module.path and unit.spans(line) for path, line in self._undetermined)

    def forget_conclusions(self) -> None:
        """Empties the caches that a changed type would make wrong."""
        internals.forget_subtypes()
        for info in self.dependents.classes.values():
            internals.forget_constructor(info)


def _keep_in_memory(options: Options) -> None:
    """Unlike dmypy, this changes no option that bears on what is an error."""
    if options.shadow_file or options.semantic_analysis_only:
        raise ValueError("its options keep it from checking the files as they are")
    options.preserve_asts = options.export_types = True
    # Set for a module, it would also have mypy check the functions of libraries. This pattern matches every module.
    options.per_module_options.setdefault("*.*", {})["preserve_asts"] = False
    options.build_per_module_cache()
    options.fine_grained_incremental = options.use_fine_grained_cache = options.cache_fine_grained = False
    options.report_dirs = {}
    options.timing_stats = None
    # Makes mypy note each line that it checks.
    options.line_checking_stats = os.devnull
    options.raise_exceptions = True
    options.pdb = False
    if hasattr(options, "num_workers"):
        # Parallel checking always uses the native parser.
        options.native_parser = options.native_parser or options.num_workers > 0
        options.num_workers = 0


def _is_users_code(state: build.State) -> bool:
    """Installed libraries seldom depend on the project, so they are never cut into units."""
    return not (state.ignore_all and lies_among_libraries(state.xpath)) and Path(state.xpath).is_file()
