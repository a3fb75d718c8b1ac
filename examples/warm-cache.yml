# Stores the default branch's kills and libraries, for every pull request. A pull request's own serve only itself.
# Keep the Python version, test-command and working-directory the same as in the workflow for pull requests.
name: typemut cache

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: typemut-cache
  cancel-in-progress: true

jobs:
  warm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install -e . mypy
      - uses: OWNER/typemut-action@v1
        with:
          mode: analyze
          scope: all
          test-command: mypy src tests
          allow-dirty: true
