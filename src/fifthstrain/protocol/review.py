"""A review, as the viewer gets it."""

from typing_extensions import TypedDict

from fifthstrain.analysis.schema import ReviewJson
from fifthstrain.protocol.updates import ActionJson


class ReviewSoFar(TypedDict):
    """From `POST /api/reviews` with a record's file, or `GET /api/reviews/SHARE`.

    Each request takes the review a piece further, so ask again until it has `findings`.
    """

    review: ReviewJson
    actions: dict[str, ActionJson]
    """Those of its lessons, by their text."""
