# Publishing the release v1.2.3 moves the tag v1 to it, once it has passed CI.
name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  move-major-tag:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Require the tag to match package.json
        run: test "$TAG" = "v$(jq --raw-output .version package.json)"
      - name: Move the major tag, unless a later release has it
        run: |
          major="${TAG%%.*}"
          newest="$(git tag --list "$major.*" --sort=version:refname | grep --invert-match -- - | tail -n 1)"
          if [ "$TAG" = "$newest" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          fi
