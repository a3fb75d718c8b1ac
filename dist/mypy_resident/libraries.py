"""Lets a build take libraries from a cache of our own. The user's code is read anew, since a cache holds no bodies."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from pathlib import PurePath

from mypy.build import BuildManager, State
from mypy.fscache import FileSystemCache
from mypy.metastore import FilesystemMetadataStore
from mypy.modulefinder import BuildSource
from mypy.options import Options


def lies_among_libraries(path: str) -> bool:
    return not {"site-packages", "dist-packages", "typeshed"}.isdisjoint(PurePath(path).parts)


def enter_cache(folder: str | None, sources: Iterable[BuildSource], options: Options) -> FileSystemCache | None:
    """Points the options at that cache, or at none. With one, the build must see the files through what this gives."""
    if folder and _allows_cache(options):
        options.cache_dir = folder
        return _OnlyLibrariesFit(sources)
    options.cache_dir = os.devnull
    return None


def came_from_cache(state: State) -> bool:
    return state.tree is None or state.tree.is_cache_skeleton


def leave_cache(manager: BuildManager) -> None:
    """Forks must not write mutants into it, or share a connection to its database."""
    manager.cache_enabled = False
    manager.metastore = FilesystemMetadataStore(os.devnull)
    manager.options.cache_dir = os.devnull
    manager.options.build_per_module_cache()


def _allows_cache(options: Options) -> bool:
    # A plugin can shape a library's types by something in the project, of which the cache knows nothing.
    if options.plugins or options.no_silence_site_packages:
        return False
    # With Bazel's options mypy would write into the project, and before 1.13 it asks for sizes in another way.
    if options.bazel or options.cache_map or options.package_root or not hasattr(FileSystemCache, "stat_or_none"):
        return False
    return options.incremental and options.cache_dir != os.devnull


class _OnlyLibrariesFit(FileSystemCache):
    """Gives every other file a size that it has in no other run. No entry for one is then valid, here or later."""

    def __init__(self, sources: Iterable[BuildSource]) -> None:
        super().__init__()
        self._named = {source.path for source in sources}
        self._size = -time.time_ns() // 1000

    def stat_or_none(self, path: str) -> os.stat_result | None:
        true = super().stat_or_none(path)
        if true is None or (lies_among_libraries(path) and path not in self._named):
            return true
        return os.stat_result((*true[:6], self._size, *true[7:]))
