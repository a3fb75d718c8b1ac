name: CI

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: .ci/run

  other-systems:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: macos-latest
          # The tests of workers and checkers use a POSIX shell, signals and symlinks.
          - os: windows-latest
            tests: __tests__/action __tests__/github __tests__/config __tests__/results __tests__/operators
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: npm run setup
      - run: npm run demo
      - run: npx vitest run ${{ matrix.tests }}

  # The committed bundle under the real runner, with nothing installed, on this repository's own Python.
  action:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install --constraint requirements-dev.txt mypy
      - uses: ./
        id: typemut
        with:
          mode: analyze
          scope: all
          module-path: src/checkers/mypy/mypy_resident
          test-command: mypy
      - run: test "$KILLED" -gt 0
        env:
          KILLED: ${{ steps.typemut.outputs.killed }}

  workflows:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: conda create --yes --prefix "$RUNNER_TEMP/lint" --override-channels --channel conda-forge actionlint
      - run: '"$RUNNER_TEMP/lint/bin/actionlint" .github/workflows/*.yml examples/*.yml'
