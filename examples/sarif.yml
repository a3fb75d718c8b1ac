# Keeps the whole project's findings as code scanning alerts. An upload closes the alerts that it lacks, hence scope: all.
name: typemut alerts

on:
  push:
    branches: [main]

permissions:
  contents: read
  checks: write
  security-events: write

jobs:
  alerts:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install -e . mypy
      - id: typemut
        uses: OWNER/typemut-action@v1
        with:
          scope: all
          allow-dirty: true
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && steps.typemut.outputs.sarif-file }}
        with:
          sarif_file: ${{ steps.typemut.outputs.sarif-file }}
          category: typemut
