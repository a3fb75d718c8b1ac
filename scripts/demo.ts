// Runs the built action on a small pull request, with real mypy, against a loopback GitHub, and prints what it posted.
// With --picture it also draws the comments for the README, which needs chromium.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pullRequestEvent } from "../__tests__/support/github/events.ts";
import { git } from "../__tests__/support/github/repository.ts";
import { runStep } from "../__tests__/support/github/runner.ts";
import { type LoopbackGitHub, startGitHub } from "../__tests__/support/github/server.ts";

const MAIN = {
  "pyproject.toml": '[tool.mypy]\nstrict = true\nfiles = ["src"]\n\n[tool.typemut.rules]\nweakened-annotation = true\n',
  "src/shop/__init__.py": "",
  "src/shop/cart.py": `from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass
class Item:
    name: str
    cents: int
    extras: dict[str, Any]


RATES = {"EUR": 1.0, "USD": 1.1}


def names(items: Sequence[Item]) -> str:
    return ", ".join(item.name for item in reversed(items))
`,
};

const PULL_REQUEST = {
  "src/shop/cart.py": `${MAIN["src/shop/cart.py"].replace("(items: Sequence[Item])", "(items: Sequence[Any])")}

def rate(currency: str) -> float:
    return RATES.get(currency)  # type: ignore[return-value]


def total(items: Sequence[Item], currency: str) -> float:
    return sum(item.cents for item in items) * rate(currency)


def receipt(items: Sequence[Item]) -> str | None:
    return f"{names(items)}: {total(items, 'EUR') / 100:.2f}"
`,
};

function commit(clone: string, files: Record<string, string>, message: string): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(clone, path)), { recursive: true });
    writeFileSync(join(clone, path), text);
  }
  git(clone, "add", "--all");
  git(clone, "commit", "--quiet", "--message", message);
}

function show(heading: string, text: string): void {
  console.log(`\n${`== ${heading} `.padEnd(100, "=")}\n\n${text.replace(/^<!--.*-->\s*/, "").trim()}`);
}

function showPosted({ reviews, comments, checkRuns }: LoopbackGitHub): void {
  for (const { body } of reviews) show("Review", body);
  for (const { path, original_line, body } of comments) show(`Comment on ${path}:${original_line}`, body);
  for (const { name, conclusion, output } of checkRuns) {
    show(`Check run "${name}": ${conclusion}`, `${output.title}\n\n${output.summary}`);
  }
}

const github = await startGitHub();
try {
  const clone = github.repository.emptyWorkspace();
  git(clone, "init", "--quiet", "--initial-branch=main");
  commit(clone, MAIN, "Add the cart");
  git(clone, "switch", "--quiet", "--create", "feature");
  commit(clone, PULL_REQUEST, "Print receipts");
  show("The pull request", git(clone, "diff", "main"));

  const step = await runStep({ github, event: pullRequestEvent(github.repository.pushPull(clone)) });
  show("The action's log", step.log);
  showPosted(github);
  if (process.argv.includes("--picture")) {
    const { drawComments } = await import("./demo-picture.ts");
    drawComments(github.comments, PULL_REQUEST);
  }
  const { "results-file": _, ...outputs } = step.outputs;
  show("Outputs", JSON.stringify(outputs));
  if (step.exitCode !== 0 || github.comments.length === 0) process.exitCode = 1;
} finally {
  github.close();
}
