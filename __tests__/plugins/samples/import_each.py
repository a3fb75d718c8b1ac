"""Imports each source text of a JSON list on standard input, and prints the error of each, or null."""

import json
import sys
import types


def error_of(number, source):
    module = sys.modules[f"sample_{number}"] = types.ModuleType(f"sample_{number}")
    try:
        exec(source, vars(module))
    except Exception as error:
        return repr(error)[:200]
    return None


json.dump([error_of(number, source) for number, source in enumerate(json.load(sys.stdin))], sys.stdout)
