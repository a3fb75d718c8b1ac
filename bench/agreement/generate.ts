// Small programs of several modules, made to be hard for a checker that only checks what an edit can reach.
import { createHash } from "node:crypto";
import { BASE, DECLARATIONS, indented, structuralUses, TYPES } from "./declarations.ts";
import { ALIASES, CARRIERS, CLASS_ALIASES, IMPORTS, PLACES, type Route, SOURCES, SUBCLASSES } from "./routes.ts";

export interface Generated {
  /** By file name in its package. */
  readonly files: Record<string, string>;
  /** Two of those files with an empty class for the declared types, and a parameter more for some functions. */
  readonly probed: Record<string, string>;
}

/** The resident mypy simply rebuilds a small program. This makes it take the ways that a real project gets. */
export const PADDING = `# ${"padding ".repeat(1000)}\n`;

/** Each imports those before it. */
const MODULES = ["lib", "mid", "far", "use"] as const;
type ModuleName = (typeof MODULES)[number];
const DECLARATIONS_A_PROGRAM = 3;

const IMPORTED = `import contextlib, dataclasses, enum, functools
from typing import Any, AnyStr, Callable, Generic, Iterable, Iterator, Literal, NamedTuple, NewType, Optional, ParamSpec
from typing import TYPE_CHECKING, Protocol, Self, TypeAlias, TypedDict, TypeVar, Unpack, cast, overload
import attrs
`;

/** The same seed gives the same program. It needs Python 3.12 and attrs. */
export function generateProgram(seed: string): Generated {
  const written = new Writer(seed).program();
  const probed = new Writer(seed, "'_Probe'").program();
  return {
    files: written,
    probed: {
      "lib.py": `${probed["lib.py"]}class _Probe: ...\n`,
      "mid.py": `${written["mid.py"]}`.replace(/^(def \w+\()\)/gm, "$1*, probe: int)"),
    },
  };
}

class Writer {
  readonly #sources: Record<ModuleName, string[]> = { lib: [], mid: [], far: [], use: [] };
  readonly #seed: string;
  readonly #declaredType: string | undefined;
  #draws = 0;

  constructor(seed: string, declaredType?: string) {
    this.#seed = seed;
    this.#declaredType = declaredType;
  }

  program(): Record<string, string> {
    for (let index = 0; index < DECLARATIONS_A_PROGRAM; index++) this.#declare(index);
    const cycle = this.#pick(["", "", "if TYPE_CHECKING:\n    from . import use\n"]);
    const modules = MODULES.map((name, index) => {
      const imports = `${IMPORTED}from . import ${["base", ...MODULES.slice(0, index)].join(", ")}\n`;
      const body = this.#sources[name].join("\n").replace(new RegExp(`\\b${name}\\.`, "g"), "");
      return [`${name}.py`, `${imports}${name === "lib" ? cycle : ""}${body}\n${name === "use" ? PADDING : ""}`];
    });
    return { "__init__.py": "", "base.py": IMPORTED + BASE, ...Object.fromEntries(modules) };
  }

  #declare(index: number): void {
    const declaration = this.#pick(DECLARATIONS);
    const { subclass, member } = declaration;
    const type = this.#pick(TYPES);
    const declared = `Thing${index}`;
    let at: { module: ModuleName; name: string } = { module: "lib", name: declared };
    let instance = "";
    const write = (module: ModuleName, template: string, more: Record<string, string> = {}) => {
      const words: Record<string, string> = {
        $DECLARED: declared,
        $ORIGINAL: `lib.${declared}`,
        $MODULE: "lib",
        $SUBCLASS: subclass || "",
        $FROM: at.module,
        $NAME: at.name,
        $HERE: module,
        ...more,
        $N: `${at.module}.${at.name}`,
        $T: more.$T ?? type.text,
        $v: instance,
        $keep: `keep${index}`,
      };
      // `$N` comes after the words that begin with it.
      const word = new RegExp(Object.keys(words).join("|").replaceAll("$", "\\$"), "g");
      return template.replace(word, (found) => words[found] ?? found).replaceAll("§", `${index}`);
    };
    const follow = (module: ModuleName, route: Route, name: string) => {
      this.#sources[module].push(write(module, route.source, { $NEW: `${name}${index}` }));
      return write(module, route.leadsTo, { $NEW: `${name}${index}` });
    };

    this.#sources.lib.push(write("lib", declaration.source, { $T: this.#declaredType ?? type.text }));
    for (const name of this.#pick([[], ["Second"], ["Second"], ["Second", "Third"]])) {
      const module = this.#pick(MODULES.slice(MODULES.indexOf(at.module), -1));
      const routes = [ALIASES, module === at.module ? [] : IMPORTS, subclass === undefined ? [] : CLASS_ALIASES];
      if (typeof subclass === "string") routes.push(SUBCLASSES);
      at = { name: follow(module, this.#pick(routes.flat()), name), module };
    }
    if (subclass !== undefined) {
      instance = follow(at.module === "lib" ? "mid" : at.module, this.#pick(SOURCES), "source");
      for (const name of this.#pick([[], ["carrier"]])) instance = follow("far", this.#pick(CARRIERS), name);
    }

    // One use only, since a second could kill what a missed first one should have.
    const use = this.#pick([declaration.uses, ...(member ? [structuralUses(member)] : [])].flat());
    const [definitions, statements] = typeof use === "string" ? ["", use] : use;
    const [opening, depth] = this.#pick(PLACES);
    const placed = Array.from({ length: depth }).reduce<string>(indented, statements);
    const isSilenced = this.#pick([true, false, false, false, false]);
    const text = [`def $keep(given: ${isSilenced ? type.part : "$T"}) -> None: ...`, definitions, opening, placed]
      .join("\n")
      .replace(/(?<!def )\$keep\(.*\)$/gm, (call) => (isSilenced ? `${call}  # type: ignore` : call));
    this.#sources.use.push(write("use", text, { $x: this.#pick(type.values) }));
  }

  #pick<T>(items: readonly T[]): T {
    const drawn = createHash("sha256")
      .update(`${this.#seed} ${this.#draws++}`)
      .digest()
      .readUInt32BE();
    return items[drawn % items.length] as T;
  }
}
