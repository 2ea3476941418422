"""Tables from small positions, for tests that need no server."""

from fifthstrain import Game
from fifthstrain.table import moves, opening, seating
from fifthstrain.table.room import Seat

PLAYER_DECK = ["lima", "essen", "milan", "madrid", "osaka", "manila", "taipei", "sydney"]
INFECTION_DECK = ["tokyo", "lagos", "delhi", "bogota", "moscow", "riyadh", "kolkata", "jakarta"]


def position(p1=(), p2=(), *, him="seoul", his_hand=("cairo",), roles=(), cities=(), **changes):
    roles, cities = roles or ("scientist", "medic"), cities or ("atlanta", "atlanta")
    return {
        "challenges": ["bio-terrorist"],
        "house_rules": [],
        "closed_hands": False,
        "team": [
            {"role": role, "city": city, "hand": list(hand), "stored": None, "samples": {}}
            for role, city, hand in zip(roles, cities, (p1, p2), strict=True)
        ],
        "terrorist": {"status": "free", "city": him, "hand": list(his_hand)},
        "cubes": {"atlanta": {"blue": 2}, "santiago": {"purple": 1}},
        "stations": ["atlanta"],
        "cured": [],
        "outbreaks": 0,
        "epidemics": 0,
        "player_deck": PLAYER_DECK,
        "player_discard": [],
        "infection_deck": INFECTION_DECK,
        "infection_discard": ["khartoum"],
        "strain": None,
        "effects": [],
        "active": "p1",
        "phase": "actions",
        "actions_left": 4,
    } | changes


def his_turn(*hands, **changes):
    return position(*hands, phase="terrorist", actions_left=2, **changes)


def table_at(start, p1="Ada", p2="Ben", bt="Eve"):
    """A table and its people. A name in lower case is a bot's; Ada is the host."""
    game = Game.from_position(start, 1)
    table, _ = opening.open_table(game, "Ada", {}, {})
    people = {"Ada": table.room.people[0]}
    for seat, name in {"p1": p1, "p2": p2, "bt": bt}.items():
        if name.islower():
            table.room.seats[seat] = Seat(bot=name)
            continue
        if name not in people:
            people[name] = seating.join(table, name, [p.id for p in people.values()])[0]
        seating.sit(table, people[name], seat)
    seating.start(table, people["Ada"])
    return table, *people.values()


def play(table, *steps, seat=None):
    """As the seat's holder, one command for each step."""
    for step in steps:
        mover = seat or table.game.to_move
        moves.play(table, table.room.holder(mover), mover, [step])


def run_on(table):
    """Let all pauses go by."""
    while table.view("public").to_json()["table"]["phase"] in ("infect", "intensify", "epidemic"):
        table.play(table.game.to_move, "continue", by_person=False)


def played(table):
    return [move.action for move in table.history]
