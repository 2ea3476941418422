"""The routes under `/api` that every home answers. `protocol/requests.py` describes them."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar
from urllib.parse import parse_qsl

from pydantic import BaseModel

from fifthstrain.game.formats.record import MOST_BYTES
from fifthstrain.live import daily, limits, requests, reviews
from fifthstrain.live.limits import Limited
from fifthstrain.live.registry import TableRegistry
from fifthstrain.protocol import requests as bodies
from fifthstrain.table.refusal import Refusal

Body = TypeVar("Body", bound=BaseModel)


@dataclass(frozen=True)
class Call:
    read: Callable[[int], Awaitable[bytes]]
    """The body, which may have so many bytes. It is fetched only once there is room for it."""
    query: Mapping[str, str]
    share: str = ""
    client: str = ""


Answer = Callable[[TableRegistry, Call], Awaitable[object]]
"""It gives what can be written as JSON, or else the bytes of JSON."""


@dataclass(frozen=True)
class Endpoint:
    method: Literal["GET", "POST"]
    answer: Answer
    counts_as: Limited | None = None
    is_question: bool = False
    """It changes no table, so it may be cancelled at any point once its asker has gone."""

    async def serve(self, registry: TableRegistry, call: Call) -> object:
        if self.counts_as:
            registry.admit(call.client, self.counts_as)
        return await self.answer(registry, call)


def taking(body: type[Body], answer: Callable[[TableRegistry, Body], Awaitable[object]]) -> Answer:
    async def parsed(registry: TableRegistry, call: Call) -> object:
        content = await call.read(limits.REQUEST_BYTES)
        return await answer(registry, body.model_validate_json(content))

    return parsed


async def play_on(registry: TableRegistry, call: Call) -> object:
    query = bodies.PlayOn.model_validate(dict(call.query))
    async with registry.room_for_uploads:
        return await requests.play_on(registry, query, await call.read(MOST_BYTES))


async def uploaded_replay(registry: TableRegistry, call: Call) -> object:
    async with registry.room_for_uploads:
        return await requests.watch(registry, await call.read(MOST_BYTES))


async def shared_replay(registry: TableRegistry, call: Call) -> object:
    async with registry.room_for_replays:
        return await requests.watch(registry, await requests.shared_record(registry, call.share))


async def shared_record(registry: TableRegistry, call: Call) -> object:
    return await requests.shared_record(registry, call.share)


async def uploaded_review(registry: TableRegistry, call: Call) -> object:
    async with registry.room_for_reviews:
        return await reviews.review_uploaded(registry, await call.read(MOST_BYTES), call.client)


async def shared_review(registry: TableRegistry, call: Call) -> object:
    return await reviews.review_shared(registry, call.share, call.client)


ROUTES = {
    "tables": Endpoint("POST", taking(bodies.NewTable, requests.new_table), "tables"),
    "guides": Endpoint("POST", taking(bodies.NewGuide, requests.new_guide), "tables"),
    "daily": Endpoint("POST", taking(bodies.NewDaily, daily.new_daily), "tables"),
    "puzzles": Endpoint("POST", taking(bodies.NewDaily, daily.new_puzzle), "tables"),
    "play-on": Endpoint("POST", play_on, "tables"),
    "mine": Endpoint("POST", taking(bodies.Keys, requests.mine)),
    "concede": Endpoint("POST", taking(bodies.Key, requests.concede)),
    "leave": Endpoint("POST", taking(bodies.Key, requests.leave)),
    "balance": Endpoint("POST", taking(bodies.BalanceQuery, requests.balance)),
    "estimate": Endpoint(
        "POST", taking(bodies.BalanceQuery, requests.estimate), "analyses", is_question=True
    ),
    "daily-bots": Endpoint(
        "POST", taking(bodies.DailyQuery, daily.daily_bots), "analyses", is_question=True
    ),
    "replays": Endpoint("POST", uploaded_replay, "replays", is_question=True),
    "replays/{share}": Endpoint("GET", shared_replay, "replays", is_question=True),
    "replays/{share}/record": Endpoint("GET", shared_record, "replays"),
    # A review counts only the pieces that are worked out for its reader.
    "reviews": Endpoint("POST", uploaded_review, is_question=True),
    "reviews/{share}": Endpoint("GET", shared_review, is_question=True),
}


async def answer(registry: TableRegistry, address: str, body: bytes) -> object:
    """For a home without HTTP. The address is what would follow `/api/`."""

    async def read(_: int) -> bytes:
        return body

    path, _, query = address.partition("?")
    name, *rest = path.split("/")
    pattern, share = ("/".join([name, "{share}", *rest[1:]]), rest[0]) if rest else (name, "")
    if pattern not in ROUTES:
        raise Refusal("table.not-found")
    return await ROUTES[pattern].serve(registry, Call(read, dict(parse_qsl(query)), share))
