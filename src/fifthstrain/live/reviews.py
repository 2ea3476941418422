"""Reviews for the page. Each request adds a piece, so nobody works for a reader who has left."""

import hashlib
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from fifthstrain.analysis.reviews import VERSION
from fifthstrain.analysis.schema import ReviewJson
from fifthstrain.game.notation import read_action
from fifthstrain.live.choices import action_json
from fifthstrain.live.jobs import ReviewRecord
from fifthstrain.live.registry import TableRegistry
from fifthstrain.live.requests import shared_record
from fifthstrain.live.stored import text
from fifthstrain.protocol.review import ReviewSoFar

REVIEW = TypeAdapter(ReviewJson)


async def review_shared(registry: TableRegistry, share: str) -> ReviewSoFar:
    record = await shared_record(registry, share)
    return await review(registry, record, share, await registry.store.shared(share))


async def review_uploaded(registry: TableRegistry, record: bytes) -> ReviewSoFar:
    return await review(registry, record, hashlib.sha256(record).hexdigest(), None)


async def review(
    registry: TableRegistry, record: bytes, name: str, table_id: str | None
) -> ReviewSoFar:
    key = f"{VERSION} {name}"
    made = await kept(registry, key)
    if not (made and made["findings"]):
        async with registry.reviewing:  # Two readers of one review must not do the same piece.
            made = await kept(registry, key)
            if not (made and made["findings"]):
                made = await registry.ports.workers.run(ReviewRecord(record, registry.judge, made))
                await registry.store.keep_review(key, table_id, text(made))
    lessons = [lesson for turn in made["turns"] if (lesson := turn["lesson"])]
    texts = [step["action"] for one in lessons for step in one["played"] + one["other"]["steps"]]
    return {"review": made, "actions": {each: action_json(read_action(each)) for each in texts}}


async def kept(registry: TableRegistry, key: str) -> ReviewJson | None:
    """A damaged one is made again."""
    with suppress(ValidationError):
        return REVIEW.validate_json(await registry.store.review(key) or "")
    return None
