"""Plain HTTP routes and two banks, served on the socket whose descriptor is given."""

import json
import socket
import sys
from typing import Annotated

import uvicorn
from fastapi import Body, FastAPI, Query, Request
from fastapi.responses import RedirectResponse, Response, StreamingResponse
from pydantic import BaseModel

from oxygraph.server.bank_router import BankRouter

app = FastAPI()
METHODS = ["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"]


@app.get("/backwards")
async def backwards(request: Request):
    """A test sees the exact token here, which a tool would mask."""
    return Response(json.dumps(dict(request.headers))[::-1])


@app.api_route("/echo{rest:path}", methods=METHODS, include_in_schema=False)
async def echo(request: Request, response: Response):
    response.set_cookie("visitor", "known")
    return {
        "method": request.method,
        "path": request.scope["raw_path"].decode(),
        "query": request.query_params.multi_items(),
        "body": await request.json() if await request.body() else None,
        "headers": dict(request.headers),
    }


@app.get("/status")
def status(code: int, request: Request):
    return Response(f"Refused {request.headers.get('x-key')}", code)


@app.get("/endless")
def endless():
    return StreamingResponse(iter(lambda: b"x" * 65536, None))


@app.get("/gbk")
def gbk():
    return Response("北京".encode("gbk"), media_type="text/plain; charset=gbk")


@app.get("/redirect")
def redirect(to: str):
    return RedirectResponse(to)


memory, shop = BankRouter(), BankRouter(prefix="/shop")
notes = {}


@memory.post("/deposit", description="Keep a note.")
def deposit(
    note: Annotated[str, Body(description="What to keep")],
    user_pin: Annotated[str, Body(description="SystemArg.user_pin")],
    agent_pin: Annotated[str, Body(description="SystemArg.agent_pin")],
):
    notes.setdefault(user_pin, []).append([agent_pin, note])
    return "kept"


@memory.get("/recall")
def recall(owner: Annotated[str, Query(description="SystemArg.user_pin")]):
    """List the notes."""
    return notes.get(owner, [])


class Size(BaseModel):
    width: int


class Item(BaseModel):
    size: Size


class Order(BaseModel):
    items: list[Item]


@shop.put("/orders/{number}")
def order(number: int, order: Order, rush: bool = False):
    return [number, order.items[0].size.width, rush]


@shop.post("/total")
def total(prices: list[int]):
    return sum(prices)


app.include_router(memory)
app.include_router(shop)
config = uvicorn.Config(app, log_level="critical")
uvicorn.Server(config).run([socket.socket(fileno=int(sys.argv[1]))])
