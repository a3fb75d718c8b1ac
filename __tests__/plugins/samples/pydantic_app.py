import enum
from collections.abc import Generator, Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field, computed_field, field_validator
from pydantic.dataclasses import dataclass


class Described:
    def describe(self) -> str:
        return repr(self)


class Size(enum.Enum):
    SMALL = 1


class Animal(BaseModel):
    name: str
    size: Size


class Cat(Animal):
    kind: Literal["cat", "kitten"]


class Dog(Described, Animal):
    kind: Literal["dog"]


@dataclass
class Basket:
    toys: Sequence[str]


class Home(BaseModel):
    limits: ClassVar[Sequence[int]] = ()
    pet: Cat | Dog = Field(discriminator="kind")
    guests: list[Annotated[Cat | Dog, Field(discriminator="kind")]]
    guard: Dog
    neighbour: Animal | None
    rooms: Sequence[str]
    keys: set[str]
    meals: Mapping[str, tuple[int, ...]]
    visits: Generator[int, None, None]
    codes: list[int] = Field(fail_fast=True)
    number: int | str = Field(union_mode="left_to_right")

    @field_validator("rooms")
    @classmethod
    def sort_rooms(cls, rooms: Sequence[str]) -> list[str]:
        return sorted(rooms)

    @computed_field
    def first_rooms(self) -> Sequence[str]:
        return self.rooms[:2]
