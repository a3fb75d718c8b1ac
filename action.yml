name: typemut-action
description: Mutation testing for Python type annotations. Comments on those that your type checker cannot tell from wrong ones.
branding:
  icon: crosshair
  color: blue

# An input that the configuration file can also set has no default here: a default would beat the file.
inputs:
  github-token:
    description: "Token for the review and the check run. It needs `contents: read`, `pull-requests: write` and `checks: write`."
    default: ${{ github.token }}
  mode:
    description: "`run` judges and posts. `analyze` writes results and posts nothing. `publish` posts stored results and runs no checker."
    default: run
  working-directory:
    description: The project root inside the repository. Other paths are taken from it.
    default: .
  config:
    description: Configuration file. By default `typemut.toml`, then `pyproject.toml`.
  module-path:
    description: Files and folders to mutate, one a line. By default the configuration's value, then `src`, then the project without its tests.
  test-command:
    description: The type check, run through the shell. By default the configuration's value, then the checker that the project configures, then mypy.
  checker:
    description: "`auto`, `mypy`, `pyright`, `basedpyright`, `ty`, `pyrefly` or `generic`. By default the configuration's value, then `auto`."
  scope:
    description: "`changed-files`, `changed-lines`, `affected` or `all`. An event with nothing to compare with mutates everything."
    default: changed-files
  base:
    description: Branch, tag or commit to compare with. By default the event's own base.
  jobs:
    description: Number of workers, or `auto` to choose by cores and memory. Above 1 they use temporary git worktrees.
    default: auto
  engine:
    description: "`auto` keeps the checker alive between mutants. `command` runs `test-command` for each. By default the configuration's value, then `auto`."
  max-duration:
    description: Seconds after which the checker is asked nothing more. What remains is reported as left.
  allow-dirty:
    description: "`true` carries uncommitted and untracked files into the worktrees instead of refusing them."
  allow-baseline-errors:
    description: "`true` lets a project with known type errors run. Only new errors then kill."
  incremental:
    description: Reuse kills and mypy's libraries from earlier runs, through the Actions cache. By default the configuration's value, then `true`.
  application:
    description: "`true` says that nobody outside the project calls its public functions, so narrowing their parameters gets a comment too."
  fail-on-findings:
    description: "`true` fails the step and the check on a finding that the change brought, `concrete-parameter` aside."
  fail-under:
    description: Fail the step and the check if the score is below this percentage.
  baseline:
    description: File of accepted survivors. Any other survivor fails the step and the check.
  comment-on:
    description: "`findings` get review comments. `survivors`: so does every other survivor on a changed line, saying only what was tried. `none`: findings become annotations."
    default: findings
  max-comments:
    description: Only this many of the best findings get a review comment. The rest become annotations.
    default: "10"
  shard:
    description: "`K/N` judges only part K of N. Use it with `mode: analyze`."
  results:
    description: "Results file to write, by default `.typemut/results.json`. For `mode: publish`, the files, folders or globs to read, one a line."

outputs:
  score:
    description: 100 × killed / (killed + survived), to two decimals at most. Empty if there are neither.
  killed:
    description: Number of mutants that the checker caught.
  survived:
    description: Number of mutants that the checker passed.
  findings:
    description: Number of lines with a finding, whether or not they got a comment.
  results-file:
    description: Absolute path of the results file. After publishing shards, of the merged one.
  sarif-file:
    description: Absolute path of the findings as SARIF 2.1.0, for code scanning.

runs:
  using: node24
  main: dist/index.js
