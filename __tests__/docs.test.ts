import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { execaSync } from "execa";
import { marked } from "marked";
import { expect, test } from "vitest";
import { REPOSITORY } from "../scripts/paths.ts";

// What resolves in the package resolves in a clone too.
const { stdout } = execaSync("npm", ["pack", "--dry-run", "--json"], { cwd: REPOSITORY });
const packed: string[] = JSON.parse(stdout)[0].files.map(({ path }) => path);
const pages = packed.filter((file) => file.endsWith(".md"));

function matchesIn(page: string, pattern: RegExp): string[] {
  const html = marked.parse(readFileSync(join(REPOSITORY, page), "utf8"), { async: false });
  return [...html.matchAll(pattern)].map(([, match]) => match);
}

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return matchesIn(page, /<h\d>(.*?)<\/h\d>/g).map((heading) =>
    heading
      .toLowerCase()
      .replace(/<.*?>|&.*?;|[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return packed.includes(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(pages)("each relative link in %s leads to a packed file, and to its heading", (page) => {
  const links = matchesIn(page, /<(?:a href|img src)="(?!https?:)(.*?)"/g);

  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});
