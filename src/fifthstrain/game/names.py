"""Names as people type them: an id, or its name in any language, however it is spaced."""

import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache

from fifthstrain.game.texts import catalogue, languages

MOST_WORDS = 6
LONGEST_NAME = 60
LIKENESS = 0.7
# Each file of the catalogue that has names, and what stands before the id in their keys.
NAME_KEYS = {"names": ("city.", "card.", "colour.", "role."), "page": ("page.rule.",)}
SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def words_of(text: str) -> list[str]:
    return text.replace(",", " ").split()


def fold(text: str) -> str:
    """Without capitals, accents and whatever stands between words."""
    letters = unicodedata.normalize("NFKD", text[:LONGEST_NAME].casefold())
    return "".join(x for x in letters if not (unicodedata.combining(x) or x in " -_.‐–"))


@cache
def translations() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for language in languages():
        for part, prefixes in NAME_KEYS.items():
            try:
                texts = catalogue(language, part)
            except FileNotFoundError:  # A translation need not be whole.
                continue
            for key, name in texts.items():
                if key.startswith(prefixes):
                    spellings = name, name.casefold().translate(SPELT_OUT)
                    found.setdefault(key.rpartition(".")[2], []).extend(spellings)
    return found


@lru_cache(maxsize=64)
def index(ids: tuple[str, ...]) -> dict[str, str]:
    """Each folded name with its id. A name that two ids share names neither."""
    bearers: dict[str, set[str]] = {}
    for one in ids:
        for name in translations().get(one, ()):
            bearers.setdefault(fold(name), set()).add(one)
    names = {name: found.pop() for name, found in bearers.items() if len(found) == 1}
    return names | {fold(one): one for one in ids}


def take_name(words: list[str], ids: Sequence[str]) -> str | None:
    """The id with the longest name that the words begin with. Its words leave the list."""
    names = index(tuple(ids))
    for count in range(min(len(words), MOST_WORDS), 0, -1):
        if found := names.get(fold("".join(words[:count]))):
            del words[:count]
            return found
    return None


def nearest(words: list[str], ids: Sequence[str]) -> tuple[str, str | None]:
    """For words that begin with no name: those that seem meant as one, and the nearest id."""
    best = 0.0, 0, ""
    for count in range(1, min(len(words), MOST_WORDS) + 1):
        typed = fold("".join(words[:count]))
        letters = set(typed)
        for name, one in index(tuple(ids)).items():
            # A quick bound: at best, every letter of the name that was typed at all matches.
            most = min(len(typed), sum(map(letters.__contains__, name)))
            if 2 * most / (len(typed) + len(name)) >= LIKENESS:
                best = max(best, (SequenceMatcher(None, typed, name).ratio(), -count, one))
    likeness, count, found = best
    return (" ".join(words[:-count]), found) if likeness >= LIKENESS else ("".join(words[:1]), None)


def as_id(value: object, ids: Sequence[str]) -> object:
    """The id that a text names. Anything else is left as it is, for a check to refuse."""
    if not isinstance(value, str) or value in ids:
        return value
    return index(tuple(ids)).get(fold("".join(value.split())), value)


def split_names(text: str, ids: Sequence[str]) -> list[str]:
    """The ids in a list that commas or spaces divide. What names none is left as it is."""
    found = []
    for words in map(str.split, text.split(",")):
        while words and (one := take_name(words, ids)):
            found.append(one)
        if words:
            found.append(" ".join(words))
    return found
