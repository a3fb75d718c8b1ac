"""Loaded by mypy as a plugin, and never returns.

That puts us in mypy's own interpreter, environment and folder, however the user's command finds them.
"""

import os
import shutil
import sys

HERE = os.path.dirname(__file__)

sys.dont_write_bytecode = True
# Under `python -I`, or from pipx, the variable that forbids bytecode was ignored while this file was loaded.
shutil.rmtree(os.path.join(HERE, "__pycache__"), ignore_errors=True)
# mypy put this folder first on the path, where our modules would hide the user's. Nothing of ours stays on it.
sys.path[0] = os.path.dirname(HERE)
from mypy_resident.server import serve  # noqa: E402

del sys.path[0], sys.modules[__name__]
# The last argument is `--command=` and the user's arguments, one a line, as the shell expanded them.
serve([argument for argument in sys.argv[-1].partition("=")[2].split("\n") if argument])
