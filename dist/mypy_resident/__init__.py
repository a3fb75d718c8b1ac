"""Keeps the user's own mypy alive, and checks the project as if one file held other text.

The project is built once (`project`) and cut into units that can be checked alone (`units`). Each question is answered
in a fork of that state (`server`): the edit goes into the syntax tree (`patch`, else `reload`), and the units that can
notice it (`dependents`) are checked until one fails (`trial`). docs/performance.md gives the reasons.
"""
