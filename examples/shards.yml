# Spreads the mutants of a large project over four jobs, and posts one review.
name: typemut

on: pull_request

permissions:
  contents: read

concurrency:
  group: typemut-${{ github.ref }}
  cancel-in-progress: true

jobs:
  analyze:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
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
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          test-command: mypy src tests
          allow-dirty: true
      # Enterprise Server has only v3 of the artifact actions.
      - uses: actions/upload-artifact@v7
        with:
          name: typemut-shard-${{ matrix.shard }}
          path: ${{ steps.typemut.outputs.results-file }}
          # The file lies in .typemut, and hidden folders are left out otherwise.
          include-hidden-files: true
          if-no-files-found: error
          retention-days: 1

  publish:
    needs: analyze
    # A skipped job passes a required check. Run after a failed shard too, and fail because it is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
      checks: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: typemut-shard-*
          path: ${{ runner.temp }}/typemut
      - uses: OWNER/typemut-action@v1
        with:
          mode: publish
          results: ${{ runner.temp }}/typemut
          fail-on-findings: true
