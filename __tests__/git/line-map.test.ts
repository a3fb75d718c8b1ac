import fc from "fast-check";
import { expect, test } from "vitest";
import { diffSources } from "../../src/git/diff.ts";
import { addedLines, oldLine, reversed } from "../../src/git/line-map.ts";
import { makeProject, testEnv } from "../support/project.ts";

// Lines that look like parts of a diff, or that some programs take for two lines.
const oddities = fc.constantFrom("", "-- a/x", "++ b/x", "@@ -1 +1 @@", "\\ No", "\f", "a\rb", "\u2028", "é😀");
const history = fc.record({
  lines: fc.array(fc.tuple(fc.constantFrom("kept", "kept", "added", "removed"), oddities), {
    maxLength: 40,
    size: "max",
  }),
  ending: fc.constantFrom("\n", "\r\n"),
  finalNewlines: fc.tuple(fc.boolean(), fc.boolean()),
});

/** Each line is unique, so that there is one true alignment. */
function versions({ lines, ending, finalNewlines }) {
  return ["added", "removed"].map((absent, side) => {
    const own = lines.flatMap(([fate, text], index) => (fate === absent ? [] : `${text} ${index}`));
    return own.join(ending) + (own.length > 0 && finalNewlines[side] ? ending : "");
  });
}

test("line maps agree with git blame, in both directions", async () => {
  const cases = fc.sample(history, { seed: 7, numRuns: 120 }).map(versions);
  const side = (which) => Object.fromEntries(cases.map((texts, index) => [`m${index}.py`, texts[which]]));
  const project = makeProject(side(0)).commit();
  const before = project.git("rev-parse", "HEAD").trim();
  project.write(side(1)).commit();

  const diffs = await diffSources({ root: project.root, env: testEnv }, before, "HEAD");
  expect(diffs).toHaveLength(cases.filter(([old, now]) => old !== now).length);
  for (const { newPath, hunks } of diffs) {
    const blame = project.git("blame", "--porcelain", newPath).split("\n");
    const origins = blame
      .map((line) => /^(\w{40}) (\d+) (\d+)/.exec(line))
      .filter(Boolean)
      .map(([, commit, was, is]) => ({ is: Number(is), was: commit === before ? Number(was) : undefined }));
    const kept = origins.filter(({ was }) => was !== undefined);

    expect(origins.map(({ is }) => ({ is, was: oldLine(hunks, is) }))).toEqual(origins);
    expect(addedLines(hunks)).toEqual(origins.filter(({ was }) => was === undefined).map(({ is }) => is));
    expect(kept.map(({ was }) => ({ was, is: oldLine(reversed(hunks), was) }))).toEqual(kept);
  }
});
