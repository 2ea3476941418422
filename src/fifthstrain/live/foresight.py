"""Works out all that the terrorist can do unseen, for a line whose traffic others can watch.

His device then drives and undoes without a word, and names the drives with his next open move.
"""

import asyncio
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle, islice
from typing import Any

from pydantic_core import from_json, to_json

from fifthstrain.game.describe import board_json
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.live.screen import own_json
from fifthstrain.live.side_cache import SideCache
from fifthstrain.protocol.guests import AheadJson, DriveJson, StopJson
from fifthstrain.protocol.patches import difference
from fifthstrain.rules.action import DRIVE
from fifthstrain.rules.bits import members
from fifthstrain.rules.board import ALL_CITIES, LINKED
from fifthstrain.rules.state import TERRORIST
from fifthstrain.rules.turn import ACTIONS_OF_TERRORIST
from fifthstrain.table import moves, opening
from fifthstrain.table.reveals import is_unseen
from fifthstrain.table.room import Person
from fifthstrain.table.table import Table


@dataclass
class Stop:
    table: Table
    depth: int
    drives: dict[str, DriveJson] = field(default_factory=dict)


def is_his_to_drive(table: Table) -> bool:
    return table.room.is_playing and table.scene.phase == TERRORIST


@cache
def most_stops() -> int:
    def stops_from(city: int) -> int:
        count, reached = 1, {city}
        for _ in range(moves.MOST_DRIVES):
            reached = {other for each in reached for other in members(LINKED[each])}
            count += len(reached)
        return count

    return max(map(stops_from, members(ALL_CITIES)))


def busiest_table() -> tuple[Table, Person]:
    """He has the most drives before him, and could take a charter flight from many stops."""
    start = Game.new(Setup(), 0).position()
    hand = ["istanbul", "baghdad", "karachi", "cairo", "algiers", "moscow", "milan"]
    for pile in ("infection_deck", "infection_discard"):
        start[pile] = [card for card in start[pile] if card not in hand]
    start["terrorist"] = {"status": "free", "city": "istanbul", "hand": hand}
    start["phase"], start["actions_left"] = "terrorist", ACTIONS_OF_TERRORIST
    game = Game.from_position(start)
    table, _ = opening.open_table(game, None, dict.fromkeys(game.seats, "me"), {})
    return table, table.room.people[0]


async def foresee(table: Table, person: Person) -> AheadJson:
    """It works out equally many stops wherever he is, and lets other work in between."""
    first, made = table.draft(), moves.unseen_drives(table, person)
    first.room.asking.vote = None
    if made:
        first.rewind(len(first.history) - len(made))
    stops, helper = stops_from(first), SideCache("terrorist", first)
    knowledge = {}
    for stop in stops:  # It goes by his counter, and so is worked out once for each depth.
        helper.follow(stop.table)
        knowledge[stop.depth] = from_json(helper.help)

    def game_at(stop: Stop) -> Any:
        seen = SideCache("terrorist", stop.table)
        game = {**own_json(stop.table, person, seen, None), "table": board_json(seen.view.scene)}
        return from_json(to_json(game)) | {"state": None, "knowledge": knowledge[stop.depth]}

    here = stops[0]
    for action in made:
        here = stops[here.drives[action]["stop"]]
    now, told = game_at(here), list[StopJson]()
    for stop in islice(cycle(stops), most_stops()):
        await asyncio.sleep(0)
        told.append({"game": difference(now, game_at(stop)), "drives": stop.drives})
    return {
        "state": table.room.game.counters["terrorist"],
        "made": made,
        "facts": len(first.view("terrorist").facts),
        "stops": told[: len(stops)],
    }


def stops_from(first: Table) -> list[Stop]:
    """All ways of one length to one city lead to the same game."""
    stops, places = [Stop(first, 0)], dict[tuple[int, int], int]()
    for stop in stops:
        for action in stop.table.game.legal_actions("bt"):
            if action.verb != DRIVE:
                continue
            tried = stop.table.game.copy()
            tried.play(action, "bt")
            if not is_unseen(move := tried.recorded_move(tried.move_count - 1)):
                continue
            if (place := (stop.depth, action.city)) not in places:
                places[place] = len(stops)
                stops.append(Stop(stop.table.draft(), stop.depth + 1))
                stops[-1].table.play("bt", str(action), by_person=True)
            stop.drives[str(action)] = {"stop": places[place], "facts": move["facts"]}
    return stops
