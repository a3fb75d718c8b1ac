"""Builds the project once, with the user's flags, configuration and plugins, and keeps every syntax tree."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from mypy import build
from mypy.fscache import FileSystemCache
from mypy.main import process_options
from mypy.options import Options
from mypy.util import decode_python_encoding

from . import internals
from .dependents import Dependents
from .outcomes import Rehearsal, Rehearsed
from .reports import Error, Report, take_report
from .units import Module


class Project:
    def __init__(self, arguments: list[str]) -> None:
        fscache = FileSystemCache()
        sources, options = process_options(arguments, stdout=sys.stderr, stderr=sys.stderr, fscache=fscache)
        _keep_in_memory(options)
        result = build.build(sources, options, fscache=fscache)
        self.manager = result.manager
        self.graph = result.graph
        errors, silenced = take_report(self.manager.errors)
        # Older releases note that they could not write to the null device, and never print it.
        self.baseline = Report([error for error in errors if not error.path.startswith(os.devnull)], silenced)
        self.modules = {
            state.id: Module(state, decode_python_encoding(Path(state.xpath).read_bytes()).lstrip("\ufeff"))
            for state in self.graph.values()
            if _is_users_code(state)
        }
        self.dependents = Dependents(self.modules.values(), self.manager.fg_deps)
        self.rehearsed: dict[Rehearsal, list[Rehearsed]] = {}
        self._by_path: dict[str, list[str]] = {}
        for state in self.graph.values():
            self._by_path.setdefault(os.path.realpath(state.xpath), []).append(state.id)
        self.forget_conclusions()

    def modules_at(self, path: str) -> list[str]:
        return self._by_path.get(os.path.realpath(path), [])

    def known_errors(self, module: Module) -> list[Error]:
        return [error for error in self.baseline.errors if error.path == module.state.xpath]

    def forget_conclusions(self) -> None:
        """Empties the caches that a changed type would make wrong."""
        internals.forget_subtypes()
        for info in self.dependents.classes():
            internals.forget_constructor(info)


def _keep_in_memory(options: Options) -> None:
    """Unlike dmypy, this changes no option that bears on what is an error."""
    if options.shadow_file or options.semantic_analysis_only:
        raise ValueError("its options keep it from checking the files as they are")
    options.fine_grained_incremental = True
    options.use_fine_grained_cache = options.cache_fine_grained = options.logical_deps = False
    options.cache_dir = os.devnull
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
    """Installed libraries cannot depend on the project, so a mutant never reaches them."""
    path = Path(state.xpath)
    is_installed = state.ignore_all and not {"site-packages", "dist-packages", "typeshed"}.isdisjoint(path.parts)
    return not is_installed and path.is_file()
