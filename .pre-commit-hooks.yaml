# require_serial: a run locks its project, so batches side by side would only wait for each other.
# files, not types: a script with no .py ending cannot be imported, and is not mutated.
- id: typemut
  name: typemut
  description: Fails on a finding about the type annotations of the given files.
  entry: typemut-action run --fail-on-findings
  language: node
  files: \.pyi?$
  require_serial: true
- id: typemut-fix
  name: typemut fix
  description: Applies the findings' edits to the given files.
  entry: typemut-action fix
  language: node
  files: \.pyi?$
  require_serial: true
