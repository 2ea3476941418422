"""`fifthstrain replay`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from fifthstrain.game.formats.record import MOST_BYTES, decode_record
from fifthstrain.game.game import Game
from fifthstrain.game.texts import name_of

# The facts that a list of moves does not tell by itself.
NEWS = {
    "epidemic": "epidemic number {count}",
    "effect": "{card} takes effect",
    "cubes": "{city} +{count} {colour}",
    "outbreak": "{colour} breaks out in {city} ({count} of 8)",
    "eradicated": "{colour} is eradicated",
    "strain": "{colour} is the virulent strain",
    "draw": "draws {cards}",
    "spotted": "the terrorist is spotted in {city}",
    "sabotage": "the station in {city} is destroyed",
    "out": "the terrorist is out",
}
WINNERS = {"team": "The team wins", "terrorist": "The terrorist wins", "nobody": "Nobody wins"}
REASONS = {
    "cures": "the cures are found",
    "outbreaks": "there were eight outbreaks",
    "cubes": "a disease ran out of cubes",
    "cards": "the player cards ran out",
}


def replay(
    file: Annotated[Path, Argument(help="A record, from the end screen or from simulate.")],
    as_json: Annotated[bool, Option("--json", help="Print the last position instead.")] = False,
) -> None:
    with file.open("rb") as stream:
        game = Game.from_record(decode_record(stream.read(MOST_BYTES + 1)))
    print(json.dumps(game.position()) if as_json else "\n".join(story(game)))


def story(game: Game) -> Iterator[str]:
    record = game.record()
    for seat, player in zip(game.seats, record["opening"]["team"], strict=False):
        yield f"{seat}: {name_of('role', player['role'])}"
    yield from headings(record["facts"])
    for number, move in enumerate(record["moves"], 1):
        news = "; ".join(filter(None, map(tell, move["facts"])))
        if news or move["action"] != "continue":
            yield f"{number:5}  {move['seat']} {move['action']}{f'  [{news}]' if news else ''}"
        yield from headings(move["facts"])
    if outcome := game.outcome:
        yield f"\n{WINNERS[outcome.winner]}: {REASONS[outcome.reason]}."
    else:
        yield f"\nThe game is not over: it waits for {game.to_move}."


def headings(facts: list[dict[str, Any]]) -> Iterator[str]:
    return (f"\nTurn {fact['count']}, {fact['seat']}" for fact in facts if fact["kind"] == "turn")


def tell(fact: dict[str, Any]) -> str:
    if fact["kind"] not in NEWS or "public" in fact.get("audience", ()):
        return ""
    words = {field: name_of(field, value) for field, value in fact.items() if field != "cards"}
    cards = " and ".join(name_of("card", card) for card in fact.get("cards", ()))
    return NEWS[fact["kind"]].format(cards=cards, **words)
