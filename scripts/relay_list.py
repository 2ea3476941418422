"""The Nostr relays that a site is built for, or that are to be tried."""

import json
import re
from argparse import ArgumentTypeError

from installing import ROOT

# What a content policy can name: no user, query or IPv6 address.
ADDRESS = re.compile(r"wss?://[a-z\d]([a-z\d.-]*[a-z\d])?(:\d{1,5})?(/[\w./~-]*)?", re.ASCII)


def relay(word: str) -> str:
    if not ADDRESS.fullmatch(word):
        raise ArgumentTypeError(f"{word} is no relay's address, such as wss://relay.example.org")
    return word.rstrip("/")


def or_the_usual(given: list[str] | None) -> list[str]:
    usual = json.loads((ROOT / "web/site/friends/relays.json").read_text("utf-8"))
    return list(dict.fromkeys(given or usual))
