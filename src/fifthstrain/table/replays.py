"""Records, made ready to be watched or played on. These are jobs for a worker process."""

from typing import Any, cast

from pydantic_core import to_json

from fifthstrain.game import checks
from fifthstrain.game.describe import fact_json, table_json
from fifthstrain.game.game import Game, replay
from fifthstrain.game.outcome import WINNERS
from fifthstrain.game.record import Record, decode_record, read_record
from fifthstrain.game.shapes import OutcomeJson
from fifthstrain.knowledge.hindsight import reshuffled, trail
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.table.shapes import ReplayJson, SetupJson


def watch(content: bytes) -> bytes:
    """A `ReplayJson`. It comes from the stored facts, so a move need not be legal any more."""
    record = read_record(decode_record(content))
    players = noted(record, "players", dict) or noted(record, "bots", dict)
    take_backs = noted(record, "take_backs", list)
    shown: ReplayJson = {
        "setup": cast(SetupJson, record.setup.to_json()) if record.setup else None,
        "opening": table_json(record.opening),
        "facts": [fact_json(fact) for fact in record.facts],
        "moves": [
            {
                "seat": move.seat,
                "action": printable(move.action),
                "facts": [fact_json(fact) for fact in move.facts],
                "could_be": {city: round(chance, 4) for city, chance in could_be.items()},
            }
            for move, could_be in zip(record.moves, trail(record), strict=True)
        ],
        "outcome": outcome_of(record),
        "players": {seat: printable(players[seat]) for seat in SEAT_IDS if seat in players},
        "take_backs": [n for n in take_backs if type(n) is int and 0 <= n <= len(record.moves)],
    }
    return to_json(shown)


def noted(record: Record, key: str, kind: type) -> Any:
    """Notes are free for anybody, so one of another shape is not ours, and no damage."""
    note = record.notes.get(key)
    return note if isinstance(note, kind) else kind()


def printable(text: object) -> str:
    return "".join(filter(str.isprintable, str(text)[:200]))


def outcome_of(record: Record) -> OutcomeJson | None:
    if record.outcome:
        return record.outcome.to_json()
    winner = noted(record, "conceded_to", str)
    return {"winner": winner, "reason": "conceded"} if winner in WINNERS else None


def resume(content: bytes, moves: int, reshuffle: bool) -> Game:
    record = read_record(decode_record(content))
    game = replay(record, checks.whole_number(moves, "the number of moves", 0, len(record.moves)))
    return reshuffled(game) if reshuffle and not game.outcome else game
