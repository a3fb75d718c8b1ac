"""The calls into mypy that differ between its releases."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from typing import Any

from mypy import build
from mypy.build import BuildManager, Graph, State
from mypy.checker import TypeChecker
from mypy.nodes import Block, FuncDef, MypyFile, OverloadedFuncDef, Statement, TypeInfo
from mypy.plugin import ChainedPlugin, Plugin
from mypy.server import aststrip
from mypy.typestate import type_state


def keep_garbage_in_build() -> None:
    """A build that keeps its trees leaves little, and looking for it would take a twelfth of the time."""
    gc.disable()
    # Newer releases would turn it on again once the files are parsed.
    vars(build)["initial_gc_freeze_done"] = True


def tree_of(state: State) -> MypyFile:
    assert state.tree is not None
    return state.tree


def parse(state: State, text: str) -> MypyFile:
    """Parses text with the module's own parser and options. The module keeps its tree."""
    manager, tree = state.manager, tree_of(state)
    # The native parser reads the disk, unless the file has a shadow.
    manager.shadow_map = {state.xpath: "<memory>"}
    manager.shadow_equivalence_map = {state.xpath: "<memory>"}
    manager.ast_cache.pop(state.id, None)
    state.tree, state.source = None, text
    try:
        state.parse_file(temporary=True)
        return tree_of(state)
    finally:
        state.tree = tree


def shadow_files(manager: BuildManager, texts: dict[str, str]) -> None:
    """Has mypy find these texts where it looks for those files."""
    for path, text in texts.items():
        shadow = f"<memory>{path}"
        manager.shadow_map = {path: shadow}
        manager.shadow_equivalence_map[build.normpath(path, manager.options)] = shadow
        # The mark overrules any encoding that the text declares.
        manager.fscache.read_cache[shadow] = text.encode("utf-8-sig")
        manager.fscache.hash_cache[shadow] = ""


def import_cycles(graph: Graph, modules: set[str]) -> list[Set[str]]:
    """Each after all that it imports. Most are of one module."""
    if hasattr(build, "SCC"):
        return build.sorted_components_inner(graph, modules, build.PRI_INDIRECT)
    older: Callable[..., Any] = build.sorted_components
    return list(older(graph, modules))


def check_cycle(graph: Graph, cycle: Set[str], manager: BuildManager) -> None:
    process: Callable[..., Any] = build.process_stale_scc
    process(graph, build.SCC(set(cycle)) if hasattr(build, "SCC") else build.order_ascc(graph, cycle), manager)


def checks_bodies_last() -> bool:
    """For modules with local partial types. Older releases check each body where it stands."""
    return hasattr(build, "process_stale_scc_full")


def remove_plugin(manager: BuildManager, plugin: Plugin) -> None:
    """Each one is asked about every call and attribute."""
    assert isinstance(manager.plugin, ChainedPlugin)
    manager.plugin._plugins = [other for other in manager.plugin._plugins if other is not plugin]


def use_comments_of(state: State, tree: MypyFile) -> None:
    """Parsing makes the new text's `type: ignore` comments the ones that count. This makes it the tree's."""
    state.manager.errors.set_file_ignored_lines(state.xpath, tree.ignored_lines)
    state.manager.errors.set_skipped_lines(state.xpath, getattr(tree, "skipped_lines", set()))


def undo_analysis(function: FuncDef | OverloadedFuncDef) -> None:
    strip: Callable[..., None] = aststrip.strip_target
    if hasattr(aststrip, "SavedAttributes"):
        strip(function, {})
    else:
        strip(function)


def leave_out_of_top_level(function: FuncDef | OverloadedFuncDef) -> None:
    """Newer releases check each method that defines attributes whenever they check the module's top level."""
    if hasattr(function, "def_or_infer_vars"):
        function.def_or_infer_vars = False


def check_top_level(checker: TypeChecker) -> None:
    """Checks a module without its functions' bodies."""
    tree = checker.tree
    # Only within a block does this pass stop at unreachable code, as a whole run does.
    with only_statements(tree, [Block(tree.defs)]):
        check: Callable[..., Any] = checker.check_second_pass
        if hasattr(checker, "check_partial_impl"):
            check([(tree, None)], recurse_into_functions=False)
        else:
            check([(tree, None)])


@contextmanager
def only_statements(tree: MypyFile, statements: list[Statement]) -> Iterator[None]:
    whole, tree.defs = tree.defs, statements
    yield
    tree.defs = whole


def infers_variance(info: TypeInfo) -> bool:
    return bool(getattr(info.defn, "type_args", None))


def forget_constructor(info: TypeInfo) -> None:
    if getattr(info, "type_object_type", None):
        info.type_object_type = None


def members_matched_with_protocols() -> dict[str, set[str]]:
    """By the full name of each class that mypy has tried against any protocol."""
    return type_state._checked_against_members


def forget_subtypes() -> None:
    type_state.reset_all_subtype_caches()
    getattr(type_state, "bind_self_cache", {}).clear()
