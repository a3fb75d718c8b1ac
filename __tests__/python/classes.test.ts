import { expect, test } from "vitest";
import { openProject } from "../../src/project/project.ts";
import { calleeNames } from "../../src/python/classes.ts";
import { textOf } from "../../src/python/model.ts";
import { callsIn } from "../../src/python/usage.ts";
import { settingsOf } from "../support/plan.ts";
import { makeProject } from "../support/project.ts";

async function open(files: Record<string, string>) {
  const { root } = makeProject(files);
  return (await openProject(settingsOf(root))).modules;
}

const APPS = "from web import App\nclass Mine(App): ...\nshared = Mine()\ndef build() -> App: ...\n";

test.each([
  ["a constructor call", "app = App()\n@app.get()\ndef f(): ..."],
  ["an annotated parameter", "def setup(app: 'App | None'):\n  @app.get\n  def f(): ..."],
  ["another module's instance of a subclass", "import apps\n@apps.shared.get()\ndef f(): ..."],
  ["a project's factory", "from apps import build\napp = build()\n@app.get()\ndef f(): ..."],
  ["a with statement", "with App() as app:\n  @app.get()\n  def f(): ..."],
  [
    "an inherited attribute",
    "class A:\n  def __init__(me, app: App):\n    me.app = app\nclass B(A):\n  def g(self):\n    @self.app.get()\n    def f(): ...",
  ],
])("a receiver's class is known from %s", async (_, code) => {
  const project = await open({ "apps.py": APPS, "m.py": `from web import App\n${code}` });
  const { decorators, scope } = project.read("m.py").functions.at(-1);
  expect(calleeNames(decorators[0], scope)).toContain("web.App.get");
});

test("a variable's name says nothing about its class", async () => {
  const project = await open({ "m.py": "from web import App\napp = App()\ndef g(app):\n  @app.get()\n  def f(): ..." });
  const { decorators, scope } = project.read("m.py").functions.at(-1);
  expect(calleeNames(decorators[0], scope)).not.toContain("web.App.get");
});

test("a search for a word parses only the files that hold it, and finds their calls", async () => {
  const project = await open({ "a.py": "def f(x=use(provider)):\n  return other()", "b.py": "providers = 1" });
  const calls = project.modulesMentioning("provider").flatMap(callsIn);
  expect(calls.map(({ call, scope }) => textOf(call, scope))).toEqual(["use(provider)", "other()"]);
  expect(project.filesParsed).toEqual(["a.py"]);
});
