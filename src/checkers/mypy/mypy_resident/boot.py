"""Loaded by mypy as a plugin, and never returns.

That puts us in mypy's own interpreter, environment and folder, however the user's command finds them.
"""

import os
import sys

sys.dont_write_bytecode = True
# mypy put this folder first on the path, where our modules would hide the user's. Nothing of ours stays on it.
sys.path[0] = os.path.dirname(os.path.dirname(__file__))
from mypy_resident.server import serve  # noqa: E402

del sys.path[0]
# The last argument is `--command=` and the user's arguments, one a line, as the shell expanded them.
serve([argument for argument in sys.argv[-1].partition("=")[2].split("\n") if argument])
