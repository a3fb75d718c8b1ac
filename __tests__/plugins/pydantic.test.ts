import { expect, test } from "vitest";
import { planWith } from "./plan-with.ts";

const HEADER = `
from collections.abc import Generator, Sequence
from typing import Annotated, ClassVar, Literal
from pydantic import AfterValidator, BaseModel, Discriminator, Field, field_validator, model_serializer
class Mixin: ...
class Animal(BaseModel): ...
class Cat(Animal): ...
class Dog(Mixin, Animal): ...
class Model(Animal):
`;

test.each([
  ["x: Animal", ["Animal | None"]],
  ["x: Cat", ["Cat | None", "Animal"]],
  ["x: Dog", ["Dog | None"]],
  ["x: list[int] | None", ["list[int]", "Sequence[int] | None"]],
  ["x: Sequence[int]", ["Sequence[int] | None"]],
  ["x: Generator[int, None, None]", ["Generator[int, None, None] | None"]],
  ["x: ClassVar[Sequence[int]]", ["ClassVar[Sequence[int] | None]", "ClassVar[Collection[int]]"]],
  ["x: list[int] = Field(strict=True)", ["list[int] | None"]],
  ['x: Cat | Dog = Field(discriminator="kind")', ["Dog", "Cat"]],
  [
    'x: Annotated[Cat | Dog, Discriminator("kind")]',
    ['Annotated[Dog, Discriminator("kind")]', 'Annotated[Cat, Discriminator("kind")]'],
  ],
  ['@field_validator("a")\n    def x(cls, v: int | None) -> int: ...', []],
  ["@model_serializer\n    def x(self) -> int: ...", []],
  ["def x(self) -> Animal: ...", ["Animal | None", "BaseModel"]],
])("%s gives %j", async (member, expected) => {
  const { mutants } = await planWith(["pydantic"], `${HEADER}    ${member}\n`);
  expect(mutants).toEqual(expected.map((mutated) => `x: ${mutated}`));
});

test("a field that discriminates a union in another module is not loosened", async () => {
  const { mutants } = await planWith(["pydantic"], {
    "src/pets.py": `
from typing import Literal
from pydantic import BaseModel
class Cat(BaseModel):
    kind: Literal["cat", "kitten"]
    coat: Literal["short"]
class Fish(BaseModel):
    kind: Literal["fish"]
`,
    "src/app.py": `
from typing import Annotated
from pydantic import Field
from pets import Cat
Furry = Cat | int
Pet = Annotated[Furry, Field(discriminator="kind")]
`,
  });
  expect(mutants).toEqual([
    'kind: Literal["kitten"]',
    'kind: Literal["cat"]',
    'coat: Literal["short"] | None',
    'kind: Literal["fish"] | None',
  ]);
});

test("a function passed as a validator loses its signature", async () => {
  const source = "from pydantic import AfterValidator\ndef even(v: int) -> int: ...\nEven = AfterValidator(even)\n";
  expect((await planWith(["pydantic"], source)).mutants).toEqual([]);
});
