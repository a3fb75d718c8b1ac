# The second of two workflows for pull requests from forks. It may write, so it checks out and runs nothing of theirs.
# GitHub starts it only once this file is on the default branch.
name: typemut publish

on:
  workflow_run:
    workflows: [typemut analyze]
    types: [completed]

permissions:
  actions: read
  pull-requests: write
  checks: write

jobs:
  publish:
    if: github.event.workflow_run.conclusion == 'success'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: typemut-results
          # Outside the workspace: the fork chose every file in the artifact.
          path: ${{ runner.temp }}/typemut
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/typemut-action@v1
        with:
          mode: publish
          results: ${{ runner.temp }}/typemut/results.json
