"""Builds the project once, with the user's flags, configuration and plugins, and keeps every syntax tree."""

from __future__ import annotations

import os
import sys
from hashlib import sha256
from pathlib import Path

from mypy import build
from mypy.fscache import FileSystemCache
from mypy.main import process_options
from mypy.options import Options
from mypy.util import decode_python_encoding

from . import internals
from .dependents import Dependents
from .focus import Focus
from .importers import Importers
from .libraries import came_from_cache, enter_cache, leave_cache, lies_among_libraries
from .outcomes import Control, ControlResult
from .reports import Error, Report, take_report
from .units import Module, Unit


class BuiltProject:
    def __init__(self, arguments: list[str], library_cache: str | None, focused: list[str]) -> None:
        fscache = FileSystemCache()
        sources, options = process_options(arguments, stdout=sys.stderr, stderr=sys.stderr, fscache=fscache)
        fscache = enter_cache(library_cache, sources, options) or fscache
        _keep_in_memory(options)
        internals.keep_garbage_in_build()
        focus = Focus(focused, sources, options)
        result = build.build(sources, options, fscache=fscache, extra_plugins=focus.as_plugins())
        leave_cache(result.manager)
        if any(came_from_cache(state) for state in result.graph.values() if _is_users_code(state)):
            raise ValueError("a file of the project was taken for a library")
        self.sources = sources
        self.manager = result.manager
        self.graph = result.graph
        self.skimmed = focus.skimmed
        errors, silenced = take_report(self.manager.errors)
        # Older releases note that they could not write to the null device, and never print it.
        self.baseline = Report([error for error in errors if not error.path.startswith(os.devnull)], silenced)
        reported = (*(error[:3] for error in errors), *silenced)
        self._undetermined = {(path, line) for path, line, code in reported if code == "has-type"}
        contents = {name: Path(state.xpath).read_bytes() for name, state in self.graph.items() if _is_users_code(state)}
        #: Of the texts that it was built from.
        self.digest = sha256(b"\0".join(contents[name] for name in sorted(contents))).hexdigest()
        self.modules = {
            name: Module(self.graph[name], decode_python_encoding(data).lstrip("\ufeff"))
            for name, data in contents.items()
            if name not in self.skimmed
        }
        self.dependents = Dependents(self.modules, self.manager.all_types)
        self.controls: dict[Control, list[ControlResult]] = {}
        self._by_path: dict[str, list[str]] = {}
        for state in self.graph.values():
            self._by_path.setdefault(os.path.realpath(state.xpath), []).append(state.id)
        self.importers = Importers(self.graph.values(), sources)
        internals.forget_subtypes()

    def knowledge(self) -> tuple[int, int]:
        """Changes whenever it has learnt more about itself."""
        return len(self.controls), len(self.dependents.included)

    def modules_at(self, path: str) -> list[str]:
        return self._by_path.get(os.path.realpath(path), [])

    def may_import(self, module: Module, name: str) -> bool:
        """Whether that needs no file to be read, and changes no order of checking. No skimmed module can import it."""
        return name in self.graph and (name not in self.modules or module.state.id in self.importers.direct[name])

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
