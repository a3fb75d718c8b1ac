"""Reads a whole module again, for edits from which mypy derives more than one type: a dataclass field, a TypeVar.

dmypy instead strips and reuses the trees of the modules that depend on it, and that is where its false errors come
from. Here a module is either left as it was analysed, or parsed afresh.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from mypy import nodes
from mypy.semanal_main import semantic_analysis_for_scc
from mypy.server.update import replace_modules_with_new_variants

from . import internals
from .outcomes import Doubt
from .project import Project
from .reports import Report, take_report
from .units import Module, derives_from_fields


def reload(project: Project, module: Module, text: str) -> Report:
    """Leaves the module analysed but not checked. Its definitions keep their identities for other modules."""
    state, manager = module.state, project.manager
    old = internals.tree_of(state)
    missing = set(state.suppressed)
    defined = {
        name for name, symbol in old.names.items() if name.isidentifier() and symbol.fullname == f"{state.id}.{name}"
    }
    state.free_state()
    state.tree = manager.modules[state.id] = fresh = internals.parse(state, text)
    internals.use_comments_of(state, fresh)
    state.compute_dependencies()
    for imported in [name for name in state.dependencies if name not in project.graph]:
        if imported not in missing:
            raise Doubt(f"it imports {imported}, which mypy has not read")
        state.suppress_dependency(imported)
    state.verify_dependencies(suppressed_only=True)
    semantic_analysis_for_scc(project.graph, [state.id], manager.errors)
    if any(name not in fresh.names and f"{state.id}.{name}" not in project.graph for name in defined):
        raise Doubt("it removes a name that other modules may import")
    replace_modules_with_new_variants(manager, project.graph, {state.id: old}, {state.id: fresh})
    project.forget_conclusions()
    return take_report(manager.errors)


def modules_that_copy(project: Project, module: Module, changed: set[str]) -> Iterator[Module]:
    """The modules whose analysis made a copy of something that has now changed, which a check would not renew."""
    prefix = f"{module.state.id}."
    names = internals.tree_of(module.state).names
    for name in sorted({name[len(prefix) :].partition(".")[0] for name in changed} & names.keys()):
        node = names[name].node
        if node is None or node.fullname != prefix + name:
            continue
        if isinstance(node, (nodes.TypeVarLikeExpr, nodes.TypeAlias)):
            yield from project.dependents.modules_naming(node.fullname)
        elif isinstance(node, nodes.TypeInfo):
            yield from _modules_that_copy_class(project, node)
    yield from modules_that_convert(project, changed)


def modules_that_convert(project: Project, changed: set[str]) -> Iterator[Module]:
    """attrs and its kin copy the parameter of a field's converter into the constructor."""
    for name in changed:
        # A class converts through its constructor.
        spelling = name.removesuffix(".__init__").rpartition(".")[2]
        for module in project.dependents.modules_naming(name):
            if spelling in module.converters:
                yield module


def _modules_that_copy_class(project: Project, info: nodes.TypeInfo) -> Iterator[Module]:
    for subclass in project.dependents.subclasses(info.fullname):
        if derives_from_fields(subclass) or internals.infers_variance(subclass):
            yield project.modules[subclass.module_name]
    if not (info.tuple_type or info.typeddict_type):
        return
    # Annotations refer to a NamedTuple or TypedDict by name. These uses spell out its fields.
    for module in project.dependents.modules_naming(info.fullname):
        table = internals.tree_of(module.state).names
        spellings = "|".join({info.name, *(name for name, symbol in table.items() if symbol.node is info)})
        if re.search(rf"(\bclass \w+(\[.*\])?\(|Unpack\[|NewType\(|TypeVar\()[^)]*\b({spellings})\b", module.source):
            yield module
