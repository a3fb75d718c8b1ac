# The first of two workflows for pull requests from forks. It runs their code, with no secrets and no right to write.
name: typemut analyze

on: pull_request

permissions:
  contents: read

concurrency:
  group: typemut-analyze-${{ github.ref }}
  cancel-in-progress: true

jobs:
  analyze:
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
        id: typemut
        with:
          mode: analyze
          test-command: mypy src tests
          allow-dirty: true
      # Enterprise Server has only v3 of the artifact actions.
      - uses: actions/upload-artifact@v7
        with:
          name: typemut-results
          path: ${{ steps.typemut.outputs.results-file }}
          # The file lies in .typemut, and hidden folders are left out otherwise.
          include-hidden-files: true
          if-no-files-found: error
          retention-days: 1
