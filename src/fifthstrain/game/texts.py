"""The catalogue of texts: one folder of JSON files per language, shared with the browser."""

import json
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from fifthstrain.rules.board import CITY_IDS

# A detail with one of these names is an id, and is shown by the name that it has under this prefix.
NAME_PREFIXES = {
    "city": "city",
    "origin": "city",
    "card": "card",
    "colour": "colour",
    "role": "role",
}


@cache
def languages() -> list[str]:
    folders = files("fifthstrain").joinpath("locales").iterdir()
    return sorted(folder.name for folder in folders if folder.is_dir())


@cache
def catalogue(language: str, part: str) -> dict[str, str]:
    file = files("fifthstrain").joinpath("locales").joinpath(language).joinpath(f"{part}.json")
    texts: dict[str, str] = json.loads(file.read_text("utf-8"))
    return texts


def name_of(detail: str, value: str | int) -> str:
    prefix = "city" if detail == "card" and value in CITY_IDS else NAME_PREFIXES.get(detail)
    return catalogue("en", "names").get(f"{prefix}.{value}", str(value))


@dataclass(frozen=True)
class Phrase:
    """A text by its key, such as `refusal.no-station`, for each reader to put into words."""

    key: str
    details: dict[str, str | int] = field(default_factory=dict)

    def __str__(self) -> str:
        """In English. The first word of the key names the file."""
        texts = catalogue("en", self.key.partition(".")[0])
        plural = "one" if self.details.get("count") == 1 else "other"
        text = texts.get(self.key) or texts[f"{self.key}.{plural}"]
        return text.format_map({key: name_of(key, value) for key, value in self.details.items()})
