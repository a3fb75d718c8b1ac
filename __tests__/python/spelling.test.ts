import { describe, expect, test } from "vitest";
import { sourcesOf } from "../support/plan.ts";

const ABC = "from collections.abc import Sequence";

describe("a standard container", () => {
  test.each([
    ["goes first in a file with no imports", "x: list", `${ABC}\nx: Sequence`],
    [
      "goes below a shebang and a coding line",
      "#!/bin/x\n# coding: utf-8\nx: list",
      `#!/bin/x\n# coding: utf-8\n${ABC}\nx: Sequence`,
    ],
    ["goes after a BOM, with the file's CRLF", "\uFEFFx: list\r\n", `\uFEFF${ABC}\r\nx: Sequence\r\n`],
    ["goes after the docstring", '"""A Sequence."""\n\nx: list', `"""A Sequence."""\n${ABC}\n\nx: Sequence`],
    [
      "goes after a __future__ import and its comment",
      "from __future__ import annotations  # a\nx: list",
      `from __future__ import annotations  # a\n${ABC}\nx: Sequence`,
    ],
    ["shares a line that has several statements", "import os; x: list", `import os; ${ABC}; x: Sequence`],
    [
      "comes from typing beside List",
      "from typing import List\nx: List",
      "from typing import List\nfrom typing import Sequence\nx: Sequence",
    ],
    ["uses an alias that the file has", `${ABC} as Seq\nx: list`, `${ABC} as Seq\nx: Seq`],
    [
      "uses a module that the file has",
      "import collections.abc\nx: set",
      "import collections.abc\nx: collections.abc.Set",
    ],
    [
      "is not reached through a module that does not load it",
      "import collections\nx: list",
      `import collections\n${ABC}\nx: Sequence`,
    ],
    [
      "does not shadow the file's own class",
      "class Sequence: ...\nx: list",
      `${ABC} as Sequence_\nclass Sequence: ...\nx: Sequence_`,
    ],
    [
      "is not taken from a name that a parameter hides",
      `${ABC}\ndef f(Sequence):\n  x: list`,
      `${ABC}\n${ABC} as Sequence_\ndef f(Sequence):\n  x: Sequence_`,
    ],
    [
      "is imported for real where only checkers had it",
      `if TYPE_CHECKING:\n  ${ABC}\nx: list`,
      `${ABC}\nif TYPE_CHECKING:\n  ${ABC}\nx: Sequence`,
    ],
    [
      "may stay for checkers only inside quotes",
      `if TYPE_CHECKING:\n  ${ABC}\nx: "list"`,
      `if TYPE_CHECKING:\n  ${ABC}\nx: "Sequence"`,
    ],
  ])("%s", async (_, source, expected) => {
    expect(await sourcesOf("WidenContainerType", source)).toEqual([expected]);
  });
});

describe("a base class from another module", () => {
  const library = {
    "src/pkg/__init__.py": "from .kinds import Dog\n",
    "src/pkg/base.py": "class Animal: ...\nclass _Hidden: ...\n",
    "src/pkg/kinds.py": [
      "import sqlalchemy.orm as orm",
      "from tkinter import *",
      "from .base import Animal as Beast, _Hidden",
      "class Dog(Beast): ...",
      "class Puppy(Dog): ...",
      "class Row(orm.DeclarativeBase): ...",
      "class Secret(_Hidden): ...",
      "class Window(Frame): ...",
    ].join("\n"),
  };

  test.each([
    [
      "is followed through a re-export",
      "from pkg import Dog\nx: Dog",
      "from pkg import Dog\nfrom pkg.base import Animal\nx: Animal",
    ],
    [
      "is imported relatively beside a relative import",
      "from .kinds import Puppy\nx: Puppy",
      "from .kinds import Puppy\nfrom .kinds import Dog\nx: Dog",
    ],
    [
      "is reached through a module that the file has",
      "from . import kinds\nx: kinds.Puppy",
      "from . import kinds\nx: kinds.Dog",
    ],
    [
      "may be a library's",
      "from pkg.kinds import Row\nx: Row",
      "from pkg.kinds import Row\nfrom sqlalchemy.orm import DeclarativeBase\nx: DeclarativeBase",
    ],
    [
      "stays under TYPE_CHECKING with its child, so that no cycle starts",
      'if TYPE_CHECKING:\n    from pkg import Dog\nx: "Dog"',
      'if TYPE_CHECKING:\n    from pkg import Dog\n    from pkg.base import Animal\nx: "Animal"',
    ],
    [
      "does not shadow a name of the file",
      "from pkg import Dog\nAnimal = 1\nx: Dog",
      "from pkg import Dog\nfrom pkg.base import Animal as Animal_\nAnimal = 1\nx: Animal_",
    ],
  ])("%s", async (_, source, expected) => {
    expect(await sourcesOf("WidenType", { ...library, "src/pkg/use.py": source })).toEqual([expected]);
  });

  test("is left where it is private, or comes by a library's star import", async () => {
    const use = "from pkg import base\nfrom pkg.kinds import Secret, Window\nx: Secret | Window";
    expect(await sourcesOf("WidenType", { ...library, "src/pkg/use.py": use })).toEqual([]);
  });

  test("is found in a namespace package of a flat layout", async () => {
    const files = { "ns/a/kinds.py": "class A: ...\nclass B(A): ...", "ns/b/use.py": "from ..a.kinds import B\nx: B" };
    expect(await sourcesOf("WidenType", files)).toEqual(["from ..a.kinds import B\nfrom ..a.kinds import A\nx: A"]);
  });
});
