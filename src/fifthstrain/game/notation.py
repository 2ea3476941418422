"""Reading an action's text, as a program writes it or a person types it."""

import unicodedata
from functools import lru_cache

from fifthstrain.game.errors import IllegalAction, refused
from fifthstrain.rules.action import EVENT_GRAMMAR, GRAMMAR, IDS_OF_PART, VERB_IDS, Action
from fifthstrain.rules.bits import pack
from fifthstrain.rules.board import MAP
from fifthstrain.rules.cards import EVENT_IDS, is_city

LONGEST_TEXT = 400


def fold(text: str) -> str:
    """Without capitals and accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


CITY_BY_NAME = {fold(city[language]): city["id"] for city in MAP for language in ("en", "de")}


def read_action(text: str) -> Action:
    if len(text) > LONGEST_TEXT:
        raise IllegalAction(refused("unknown-action", word=text[:20] + "…"))
    return _read(text)


@lru_cache(maxsize=4096)
def _read(text: str) -> Action:
    verb, *words = fold(text).split() or [""]
    if verb not in GRAMMAR:
        raise IllegalAction(refused("unknown-action", word=verb))
    forms = GRAMMAR[verb].copy()
    parts: dict[str, int] = {}
    for form in forms:
        part = form.rstrip("?")
        if not words:
            if form == part:
                raise misspelt(verb, forms, parts)
        elif part == "cards":
            cards = [read_city_card(word) for word in words]
            if len(set(cards)) < len(cards):
                raise IllegalAction(refused("card-twice"))
            parts[part], words = pack(cards), []
        else:
            parts[part] = read_word(words.pop(0), part)
            if part == "event":
                forms += EVENT_GRAMMAR.get(parts[part], [])
    if words:
        raise misspelt(verb, forms, parts)
    return Action(VERB_IDS.index(verb), **parts)


def read_word(word: str, part: str) -> int:
    name = CITY_BY_NAME.get(word, word)
    if name not in (EVENT_IDS if part == "event" else IDS_OF_PART[part]):
        raise IllegalAction(refused(f"unknown-{'city' if part == 'origin' else part}", word=word))
    return IDS_OF_PART[part].index(name)


def read_city_card(word: str) -> int:
    card = read_word(word, "card")
    if not is_city(card):
        raise IllegalAction(refused("not-a-city-card", card=word))
    return card


def misspelt(verb: str, forms: list[str], parts: dict[str, int]) -> IllegalAction:
    words = [f"[{form[:-1].upper()}]" if form.endswith("?") else form.upper() for form in forms]
    if "event" in parts:
        words[0] = IDS_OF_PART["event"][parts["event"]]
    return IllegalAction(refused("form", form=" ".join([verb, *words])))
