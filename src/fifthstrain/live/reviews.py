"""Reviews for the page. Each request adds a piece, so nobody works for a reader who has left."""

import hashlib
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import chain

from pydantic import BaseModel, TypeAdapter, ValidationError

from fifthstrain.analysis.reviews import VERSION
from fifthstrain.analysis.schema import ReviewJson
from fifthstrain.game.notation import read_action
from fifthstrain.live.choices import action_json
from fifthstrain.live.jobs import ReviewRecord
from fifthstrain.live.registry import TableRegistry
from fifthstrain.live.requests import shared_record
from fifthstrain.live.stored import text
from fifthstrain.protocol.replay import ReviewSoFar
from fifthstrain.table.refusal import Refusal

REVIEW = TypeAdapter(ReviewJson)
MAKERS = "rules", "game", "knowledge", "bots", "analysis"
"""The folders with all that a review rests on: rules, search, network and calibration."""


class Stamped(BaseModel):
    made_by: str


def files_in(folder: Traversable) -> Iterator[Traversable]:
    for each in sorted(folder.iterdir(), key=lambda each: each.name):
        if each.is_dir() and each.name != "__pycache__":
            yield from files_in(each)
        elif each.name.endswith((".py", ".pyc", ".npz", ".json")):  # The site has only bytecode.
            yield each


@cache
def makers_digest() -> str:
    """Of the files themselves, since a version number is easily forgotten."""
    package, digest = files("fifthstrain"), hashlib.sha256()
    # The site has the engine in no other form.
    compiled = [each for each in package.iterdir() if each.name.startswith("compiled__")]
    for file in chain(compiled, *(files_in(package / folder) for folder in MAKERS)):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


async def review_shared(registry: TableRegistry, share: str, client: str = "") -> ReviewSoFar:
    if (table_id := await registry.store.shared(share)) is None:
        raise Refusal("table.not-found")
    return await review(registry, partial(shared_record, registry, share), share, table_id, client)


async def review_uploaded(registry: TableRegistry, record: bytes, client: str = "") -> ReviewSoFar:
    async def at_hand() -> bytes:
        return record

    return await review(registry, at_hand, hashlib.sha256(record).hexdigest(), None, client)


async def review(
    registry: TableRegistry,
    record: Callable[[], Awaitable[bytes]],
    name: str,
    table_id: str | None,
    client: str,
) -> ReviewSoFar:
    key = f"{VERSION} {name}"
    made = found = await kept(registry, key)
    if not (made and made["findings"]):
        async with registry.reviewing:
            made = await kept(registry, key)
            if not made or made == found:  # Or else another reader's piece serves this one too.
                registry.admit(client, "analyses")
                job = ReviewRecord(await record(), made)
                made = await registry.ports.workers.run(job)
                stamped = text({**made, "made_by": makers_digest()})
                await registry.store.keep_review(key, table_id, stamped)
    lessons = [one for turn in made["turns"] for one in (turn["lesson"], *turn["lessons"]) if one]
    texts = [step["action"] for one in lessons for step in one["played"] + one["other"]["steps"]]
    return {"review": made, "actions": {each: action_json(read_action(each)) for each in texts}}


async def kept(registry: TableRegistry, key: str) -> ReviewJson | None:
    """One that is damaged, or that another version has made, is made again."""
    stored = await registry.store.review(key) or ""
    with suppress(ValidationError):
        if Stamped.model_validate_json(stored).made_by == makers_digest():
            return REVIEW.validate_json(stored)
    return None
