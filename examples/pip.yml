# Reviews pull requests of a project that is installed with pip.
name: typemut

on: pull_request

permissions:
  contents: read
  pull-requests: write
  checks: write

concurrency:
  group: typemut-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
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
          test-command: mypy src tests
          # The install can leave files that git does not ignore, such as *.egg-info.
          allow-dirty: true
