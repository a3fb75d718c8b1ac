"""Has mypy read and check the edited modules again, with all that import them, by the very steps of a whole run."""

from __future__ import annotations

import os

from mypy import build

from . import internals
from .edits import NewText
from .outcomes import Answer, Inconclusive, Wanted
from .project import BuiltProject
from .reports import Error, beyond, errors_of


def rebuild(project: BuiltProject, edits: list[NewText], unread: set[str], wanted: Wanted) -> Answer:
    """`unread` are the real paths of edited files that the build did not read. An edit may import one."""
    graph, manager = project.graph, project.manager
    edited = {edit.module.state.id: edit for edit in edits}
    stale = project.importers.of(edited)
    # The disk may hold a mutant by now, for the user's command.
    texts = {module.state.xpath: module.source for name, module in project.modules.items() if name in stale}
    internals.shadow_files(manager, texts | {edit.module.state.xpath: edit.text for edit in edits})
    order = {name: graph.pop(name).order for name in stale}
    for name in stale:
        del manager.modules[name]
        manager.ast_cache.pop(name, None)
    internals.forget_subtypes()

    loaded: list[build.State] = []
    build.load_graph([source for source in project.sources if source.module in stale], manager, graph, loaded)
    if not stale <= graph.keys() or any(os.path.realpath(state.xpath) in unread for state in loaded):
        raise Inconclusive("it changes which files mypy reads")
    for state in loaded:
        # It decides which module of an import cycle is checked first.
        state.order = order.get(state.id, state.order)

    errors: list[Error] = []
    cycles = internals.import_cycles(graph, {state.id for state in loaded})
    while cycles and not (errors and wanted == "first"):
        cycle = cycles.pop(0)
        internals.check_cycle(graph, cycle, manager)
        for name in sorted(cycle):
            path = graph[name].xpath
            found, known = errors_of(manager.errors, path), project.known_errors(path)
            if name in edited:
                errors += edited[name].beyond(found, known)
            elif wanted != "edited-files":
                errors += beyond(found, known)
    return Answer(errors, stopped_early=bool(cycles))
