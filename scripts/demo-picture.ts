// Draws the demo's comments in GitHub's style, as the README's picture.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { marked } from "marked";
import type { Comment } from "../__tests__/support/github/state.ts";
import { REPOSITORY } from "./paths.ts";

const SIZE = "780,700";
const STYLE = `body { margin: 10px; font: 14px/1.5 sans-serif; color: #1f2328 }
  section, figure { border: 1px solid #d1d9e0; border-radius: 6px; margin: 0 0 10px; overflow: hidden }
  header { background: #f6f8fa; border-bottom: 1px solid #d1d9e0; padding: 5px 12px; font-size: 12px }
  article { padding: 0 16px 8px } p { margin: 10px 0 } a { color: #0969da; text-decoration: none }
  code { background: #eff1f3; border-radius: 6px; padding: 2px 4px; font: 12px monospace }
  pre { margin: 0; padding: 2px 12px; font: 12px/1.5 monospace } small { color: #59636e }`;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const row = (sign: "+" | "-", line: string) =>
  `<pre style="background: ${sign === "+" ? "#dafbe1" : "#ffebe9"}">${sign} ${escaped(line)}</pre>`;

function htmlOf({ path, original_line = 1, body }: Comment, files: Readonly<Record<string, string>>): string {
  const line = files[path]?.split("\n")[original_line - 1] ?? "";
  const text = body.replace(
    /```suggestion\n(.*)\n```/,
    (_, edited) => `<figure><header>Suggested change</header>${row("-", line)}${row("+", edited)}</figure>`,
  );
  const article = marked.parse(text, { async: false });
  return `<section><header>${path}:${original_line}</header>${row("+", line)}<article>${article}</article></section>`;
}

export function drawComments(comments: readonly Comment[], files: Readonly<Record<string, string>>): void {
  const folder = mkdtempSync(join(tmpdir(), "picture-"));
  const page = join(folder, "comments.html");
  const caption = "<small>Comments from a real run, rendered locally in GitHub's style.</small>";
  const sections = comments.map((comment) => htmlOf(comment, files)).join("");
  writeFileSync(page, `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${sections}${caption}`);
  const picture = join(REPOSITORY, "docs", "images", "comment.png");
  const options = ["--headless", "--no-sandbox", "--hide-scrollbars", "--force-device-scale-factor=2"];
  execFileSync("chromium", [...options, `--window-size=${SIZE}`, `--screenshot=${picture}`, page], { stdio: "ignore" });
  rmSync(folder, { recursive: true });
}
