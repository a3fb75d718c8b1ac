"""A mutant that removes an error leaves its `type: ignore` comment unused, and many projects make that an error."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from mypy import errorcodes

from .internals import tree_of
from .outcomes import NeedsRebuild
from .reports import Error, Silenced, take_report
from .units import Module, Unit


def minds_ignores(unit: Unit) -> bool:
    """Whether the unit may hold such a comment, in a module where it must be used."""
    module = unit.module
    options = module.state.options
    codes = {errorcodes.UNUSED_IGNORE, errorcodes.IGNORE_WITHOUT_CODE}
    minds = options.warn_unused_ignores or not codes.isdisjoint(options.enabled_error_codes)
    return minds and not module.is_silent and any(map(unit.spans, tree_of(module.state).ignored_lines))


def still_silenced(baseline: Counter[Silenced], before: Counter[Silenced], now: Counter[Silenced]) -> set[Silenced]:
    """`before` and `now` are from the same part of a module, without the mutant and with it."""
    lost = before.keys() - now.keys()
    if any(baseline[silenced] > before[silenced] for silenced in lost):
        raise NeedsRebuild('a "type: ignore" comment may have become unused')
    return (baseline.keys() - lost) | now.keys()


def ignore_errors(module: Module, silenced: Iterable[Silenced]) -> list[Error]:
    """What mypy says of the module's comments, given all that they silence."""
    state = module.state
    errors = state.manager.errors
    for path, line, code in silenced:
        errors.used_ignored_lines[path][line].append(code)
    errors.set_file(state.xpath, state.id, options=state.options)
    state.generate_unused_ignore_notes()
    state.generate_ignore_without_code_notes()
    return take_report(errors).errors
