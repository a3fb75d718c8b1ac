import { expect, test } from "vitest";
import { planWith } from "./plan-with.ts";

const HEADER = `
import sqlalchemy.orm as orm
from sqlalchemy.orm import DynamicMapped, Mapped, WriteOnlyMapped, relationship
class Base(orm.DeclarativeBase): ...
class User(Base): ...
class Row(Base):
`;

test.each([
  ["x: Mapped[int]", ["Mapped[int | None]"]],
  ["x: orm.Mapped[int | None]", ["orm.Mapped[int]"]],
  ['x: "Mapped[int]"', ['"Mapped[int | None]"']],
  ['x: Mapped["int"]', ['Mapped["int | None"]']],
  ["x: Mapped[list[int] | None]", ["Mapped[list[int]]"]],
  [
    "x: Mapped[dict[str, list[int]] | None]",
    ["Mapped[dict[str, list[int]]]", "Mapped[dict[str, Sequence[int]] | None]"],
  ],
  ["x: Mapped[User]", ["Mapped[User | None]", "Mapped[Base]"]],
  ['x: Mapped["User"] = relationship()', ['Mapped["User | None"]']],
  ['x: Mapped[list["User"]] = orm.relationship()', []],
  ["x: WriteOnlyMapped[User] = relationship()", []],
  ["x: DynamicMapped[User] = relationship()", []],
  ["@orm.declared_attr\n    def x(cls) -> Mapped[list[User]]: return relationship()", []],
])("%s gives %j", async (field, expected) => {
  const { mutants } = await planWith(["sqlalchemy"], `${HEADER}    ${field}\n`);
  expect(mutants).toEqual(expected.map((mutated) => `x: ${mutated}`));
});

test("another library's Mapped is an ordinary type", async () => {
  const { mutants } = await planWith(["sqlalchemy"], "from other import Mapped\nx: Mapped[int]\n");
  expect(mutants).toEqual(["x: Mapped[int] | None"]);
});

test("the ignore tables leave what the plugin has claimed", async () => {
  const { mutants } = await planWith(["sqlalchemy"], {
    "typemut.toml": '[typemut.ignore-classes]\nall = ["*.Base"]\n[typemut.ignore-types]\nall = ["sqlalchemy.*"]\n',
    "src/app.py": `${HEADER}    x: Mapped[int]\n    plain: int\n`,
  });
  expect(mutants).toEqual(["x: Mapped[int | None]"]);
});
