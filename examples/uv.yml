# Reviews pull requests of a project that is managed with uv and has its checker among its development dependencies.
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
      - run: pipx install uv
      - run: uv sync --locked
      - uses: OWNER/typemut-action@v1
        with:
          test-command: uv run mypy src tests
