import enum
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import DeclarativeBase, Mapped, WriteOnlyMapped, declared_attr, mapped_column, relationship


class Base(DeclarativeBase):
    pass


class Role(enum.Enum):
    ADMIN = 1
    GUEST = 2


class Owned:
    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"))

    @declared_attr
    def owner(cls) -> Mapped["User"]:
        return relationship(viewonly=True)


class User(Base):
    __tablename__ = "users"
    id: Mapped[int] = mapped_column(primary_key=True)
    name: "Mapped[str]"
    role: Mapped[Role]
    state: Mapped[Literal["new", "known"]]
    seen: Mapped[datetime | None]
    options: Mapped[dict[str, list[Any]]] = mapped_column(JSON)
    orders: Mapped[list["Order"]] = relationship(back_populates="buyer")
    tags: Mapped[set["Tag"]] = relationship()
    history: WriteOnlyMapped["Order"] = relationship(viewonly=True)


class Order(Base):
    __tablename__ = "orders"
    id: Mapped[int] = mapped_column(primary_key=True)
    buyer_id: Mapped[int | None] = mapped_column(ForeignKey("users.id"))
    buyer: Mapped[User] = relationship(back_populates="orders")


class Tag(Owned, Base):
    __tablename__ = "tags"
    id: Mapped[int] = mapped_column(primary_key=True)


Base.registry.configure()
