import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changesIn, changesSince } from "../../src/git/changes.ts";
import { tryGit } from "../../src/git/git.ts";
import { makeProject, testEnv } from "../support/project.ts";

const lines = (count, label = "x") => Array.from({ length: count }, (_, index) => `${label}${index} = 0\n`).join("");
const folderOf = (project, below = ".") => ({ root: join(project.root, below), env: testEnv });
const listed = ({ files }) => Object.fromEntries(files.map(({ path, changedLines }) => [path, [...changedLines]]));
const lastCommit = { from: "HEAD~", to: "HEAD", head: "HEAD" };

function onBranch(files) {
  const project = makeProject(files).commit();
  project.git("switch", "--quiet", "--create", "feature");
  return project;
}

test("a renamed file has only its edited lines changed; deleted and binary files are no trouble", async () => {
  const project = onBranch({ "old.py": lines(20), "moved.py": lines(9, "m"), "gone.py": lines(5, "g") });
  project.git("mv", "old.py", "new.py");
  project.git("mv", "moved.py", "same.py");
  rmSync(join(project.root, "gone.py"));
  project.write({ "new.py": `${lines(20)}y = 1\n`, "logo.png": Buffer.of(0, 255), "blob.py": Buffer.of(0, 255, 10) });
  project.write({ "empty.py": "" }).commit();

  const expected = { "new.py": [21], "same.py": [], "blob.py": [1], "empty.py": [] };
  expect(listed(await changesIn(folderOf(project), lastCommit))).toEqual(expected);
  expect(listed(await changesSince(folderOf(project), "main"))).toEqual(expected);
});

test("odd file names come back as they are", async () => {
  const unixOnly =
    process.platform === "win32" ? [] : ['q"uote.py', "t\tab.py", "new\nline.py", "back\\slash.py", 'é*".py'];
  const names = ["with space.py", "naïve/данные.py", "-dash.py", "a b/c b/d.py", "[id].pyi", "100%.py", ...unixOnly];
  const project = onBranch(Object.fromEntries(names.map((name, index) => [name, lines(9, `v${index}_`)])));
  project.write(Object.fromEntries(names.map((name) => [name, `${project.read(name)}y = 1\n`]))).commit();
  expect(listed(await changesIn(folderOf(project), lastCommit))).toEqual(
    Object.fromEntries(names.map((name) => [name, [10]])),
  );

  mkdirSync(join(project.root, "to b"));
  for (const [index, name] of names.entries()) {
    project.git("--literal-pathspecs", "mv", "--", name, `to b/${index}${name.replaceAll("/", "")}`);
  }
  expect(Object.keys(listed(await changesIn(folderOf(project.commit()), lastCommit))).sort()).toEqual(
    names.map((name, index) => `to b/${index}${name.replaceAll("/", "")}`).sort(),
  );
});

test("a project in a subfolder sees its own files, and one that was moved in as moved", async () => {
  const project = onBranch({ "api/a.py": "", "api2/b.py": "", "lib/c.py": lines(9) });
  project.git("mv", "lib/c.py", "api/c.py");
  project.write({ "api/a.py": lines(1), "api2/b.py": lines(1) }).commit();
  expect(listed(await changesIn(folderOf(project, "api"), lastCommit))).toEqual({ "a.py": [1], "c.py": [] });
});

test("the user's diff settings and attributes change nothing", async () => {
  const project = onBranch({ "a.py": lines(9), ".gitattributes": "*.py -diff\n" });
  for (const setting of ["noprefix=true", "context=9", "interHunkContext=9", "external=false", "relative=true"]) {
    project.git("config", ...`diff.${setting}`.split("="));
  }
  project.write({ "a.py": `first = 1\n${lines(9)}last = 1\n` }).commit();
  expect(listed(await changesSince(folderOf(project), "main"))).toEqual({ "a.py": [1, 11] });
});

test("a base is compared from the fork point, with uncommitted and untracked files", async () => {
  const project = onBranch({ "a.py": lines(2), "theirs.py": "", ".gitignore": "ignored.py\n" });
  project.git("switch", "--quiet", "main");
  project.write({ "theirs.py": lines(1) }).commit();
  project.git("switch", "--quiet", "feature");
  project.write({ "a.py": lines(3), "new.py": "x = 1", "ignored.py": "x = 1" });
  expect(listed(await changesSince(folderOf(project), "main"))).toEqual({ "a.py": [3], "new.py": [1] });
});

test("an unknown base, and a folder in no repository, are named", async () => {
  await expect(changesSince(folderOf(onBranch({})), "--nope")).rejects.toThrow('--base "--nope" is no branch');
  await expect(changesSince(folderOf(makeProject()), "main")).rejects.toThrow("needs a git repository");
});

test("lines that an earlier step put into the working tree move the changed lines, but not the reported ones", async () => {
  const project = onBranch({ "a.py": lines(2) });
  project.write({ "a.py": lines(3) }).commit();
  project.write({ "a.py": `# generated\n${lines(3)}` });
  const [file] = (await changesIn(folderOf(project), lastCommit)).files;
  expect([...file.changedLines]).toEqual([4]);
  expect([1, 4].map(file.headLine)).toEqual([undefined, 3]);
});

test("a git that exits without reading its input is an ordinary failure", async () => {
  const { exitCode, stderr } = await tryGit(
    folderOf(makeProject()),
    ["check-ignore", "--stdin"],
    "x\n".repeat(200_000),
  );
  expect({ exitCode, stderr }).toEqual({ exitCode: 128, stderr: expect.stringContaining("not a git repository") });
});
