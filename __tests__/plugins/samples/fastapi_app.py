from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

app = FastAPI()
router = APIRouter()


class Item(BaseModel):
    name: str
    tags: list[str]


class Client:
    pass


def page_size(size: int | None = None, colours: Annotated[list[str] | None, Query()] = None) -> int:
    return size or len(colours or [])


def client() -> Client:
    return Client()


@router.get("/items")
def items(size: Annotated[int, Depends(page_size)], through: Annotated[Client, Depends(client)]) -> Sequence[Item]:
    found: list[Item] = []
    return found[:size]


@router.get("/raw")
def raw() -> Response:
    return Response()


@app.exception_handler(KeyError)
def missing(request: Request, error: KeyError) -> JSONResponse:
    return JSONResponse({}, 404)


app.include_router(router)
