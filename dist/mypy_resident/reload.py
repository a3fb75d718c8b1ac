"""Reads a whole module again, for an edit that is more than one type, such as a dataclass field or a new class.

Other modules are left as they were analysed. dmypy strips and reuses their trees, which is where its false errors come
from.
"""

from __future__ import annotations

from mypy.semanal_main import semantic_analysis_for_scc
from mypy.server.update import replace_modules_with_new_variants
from mypy.util import get_mypy_comments

from . import internals
from .outcomes import NeedsRebuild
from .project import BuiltProject
from .reports import Report, take_report
from .units import Module


def reload(project: BuiltProject, module: Module, text: str) -> Report:
    """Leaves the module analysed but not checked. Its definitions keep their identities for other modules."""
    state, manager = module.state, project.manager
    if [flags for _, flags in get_mypy_comments(text)] != [flags for _, flags in get_mypy_comments(module.source)]:
        raise NeedsRebuild("it changes the module's options")
    old = internals.tree_of(state)
    missing = set(state.suppressed)
    state.free_state()
    state.tree = manager.modules[state.id] = fresh = internals.parse(state, text)
    internals.use_comments_of(state, fresh)
    state.compute_dependencies()
    for imported in list(state.dependencies):
        if imported in missing:
            state.suppress_dependency(imported)
        elif not project.may_import(module, imported):
            raise NeedsRebuild(f"it imports {imported}")
    state.verify_dependencies(suppressed_only=True)
    semantic_analysis_for_scc(project.graph, [state.id], manager.errors)
    replace_modules_with_new_variants(manager, project.graph, {state.id: old}, {state.id: fresh})
    project.forget_conclusions()
    return take_report(manager.errors)
