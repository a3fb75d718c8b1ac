"""Keeps the user's own mypy alive, and checks the project as if some files held other text.

The project is built once (`project`), as far as the mutants need it (`focus`), and cut into units that can be checked
alone (`units`). Each question is answered in a fork of that state (`server`), which takes its edit back or ends
(`forks`). There are three ways, and each hands over to the next, slower one as soon as it cannot show that it follows
every use (`steps`):

1. `patch` puts the edit into the existing syntax tree, and `trial` checks the units that can notice it (`dependents`).
2. `reload` reads the edited modules again, and the trial goes on from there.
3. `rebuild` has mypy read those and all that import them again, as a whole run would. It needs no knowledge of uses.

dmypy would not do. It carries state from one change to the next, forces `--local-partial-types`, misses some uses, and
invents errors when it strips and reuses a module's tree.
"""
